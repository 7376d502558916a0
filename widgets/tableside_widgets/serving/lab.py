"""JupyterLab on a folder of lessons."""

from pathlib import Path

from jupyterlab.labapp import LabApp
from tornado.ioloop import IOLoop

from .address import LOOPBACK, announce, bind
from .pages import PromptConnection, home_page


def run_lab(folder: Path, port: int, *, open_browser: bool) -> None:
    """Returns once it is interrupted and its kernels are gone."""
    with bind(LOOPBACK, port)[0] as free:
        port = free.getsockname()[1]
    server = LabApp.initialize_server(
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={LOOPBACK}",
            f"--ServerApp.port={port}",
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            "--no-browser",
            "--log-level=ERROR",
            # Each of these would call another host.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
    server.web_app.settings["kernel_websocket_connection_class"] = PromptConnection
    # Its own banner would bury the one address that matters.
    server.no_browser_open_file = True
    home = home_page(folder, "en")
    url = (
        f"{server.connection_url}lab{f'/tree/{home}' if home else ''}?token={server.identity_provider.token}"
    )
    print(f"Your notebooks are in {folder}")
    # The server starts to listen in a callback that is already queued.
    IOLoop.current().add_callback(announce, "JupyterLab", url, open_browser=open_browser)
    server.start()
