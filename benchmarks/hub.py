"""Memory a learner on JupyterHub, beside a bare one-widget page on a stock user's server of the same hub.

    npm install && uv run python benchmarks/hub.py [--learners 3]

For each kind of page, that many users open it in Chromium and stay. A figure is the proportional set size of
their servers and kernels, divided by their number. Every user starts with an empty cache for numba.
"""

import argparse
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
from pages import BARE_NOTEBOOK
from playwright.sync_api import Browser, sync_playwright

PAGES = {
    "bare": "bare.ipynb",
    "lesson": "lessons/wallachen/en/02-playing-a-trick.ipynb",
    "lab": "lessons/wallachen/en/lab.ipynb",
    "strong": "strong.ipynb",
}

# Free play's table, in a kernel in which the strong bot has played a few cards.
STRONG = """\
import random
import tableside as ts
from tableside_widgets import FreePlay

state = ts.wallachen.deal(seed=1).play("keep keep keep pass play pass")
bot, rng = ts.bot(ts.wallachen, "strong"), random.Random(1)
for _ in range(10):
    state = state.play(bot.choose(state.view(state.turn), rng))
FreePlay("wallachen")"""

SETTINGS = """
import os, sys
from tableside_widgets.hub import configure

configure(c, users="users.txt")
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.allow_all = False
c.DummyAuthenticator.password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = os.path.abspath("{{username}}")
c.Spawner.args = ["--allow-root"]
c.Spawner.environment = {{"NUMBA_CACHE_DIR": lambda spawner: spawner.home_dir}}

def stock_for_the_peer(spawner):
    if spawner.user.name.startswith("bare"):
        spawner.cmd = [sys.executable, "-m", "jupyterhub.singleuser"]
        spawner.notebook_dir = "~/tableside"

c.Spawner.pre_spawn_hook = stock_for_the_peer
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
"""


class Hub:
    def __init__(self, folder: Path, users: list[str]) -> None:
        self.folder, self.password = folder, secrets.token_hex()
        with ExitStack() as held:
            taken = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
            ports = [each.getsockname()[1] for each in taken]
        self.url = f"http://127.0.0.1:{ports[0]}"
        (folder / "jupyterhub_config.py").write_text(SETTINGS.format(*ports, password=self.password))
        (folder / "users.txt").write_text("\n".join(users))
        strong = json.loads(json.dumps(BARE_NOTEBOOK))
        strong["cells"][0]["source"] = STRONG
        for user in users:
            (root := folder / user / "tableside").mkdir(parents=True)
            (root / "bare.ipynb").write_text(json.dumps(BARE_NOTEBOOK))
            (root / "strong.ipynb").write_text(json.dumps(strong))

    @contextmanager
    def running(self) -> Iterator[psutil.Process]:
        path = f"{Path(__file__).resolve().parents[1] / 'node_modules/.bin'}{os.pathsep}{os.environ['PATH']}"
        command, log = [sys.executable, "-m", "jupyterhub"], self.folder / "log"
        with log.open("w") as out:
            hub = subprocess.Popen(
                command, cwd=self.folder, env=os.environ | {"PATH": path}, stdout=out, stderr=out
            )
        try:
            while "is now running" not in log.read_text():
                if hub.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.2)
            yield psutil.Process(hub.pid)
        finally:
            hub.terminate()
            hub.wait()


def megabytes(processes: list[psutil.Process]) -> float:
    return sum(process.memory_full_info().pss for process in processes) / 1e6


def measure(browser: Browser, hub: Hub, root: psutil.Process, users: list[str], path: str) -> list[float]:
    """Megabytes a user: the server's, then the kernel's."""
    earlier = set(root.children())
    with ExitStack() as held:
        pages = [held.enter_context(browser.new_context()).new_page() for _ in users]
        for page, user in zip(pages, users, strict=True):
            page.set_default_timeout(600_000)
            # Stock Voila links two style sheets on a CDN.
            devtools = page.context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.setBlockedURLs", {"urls": ["https://*"]})
            page.goto(f"{hub.url}/hub/user-redirect/voila/render/{path}")
            page.get_by_label("Username").fill(user)
            page.get_by_label("Password").fill(hub.password)
            page.get_by_role("button", name="Sign in").click()
        for page in pages:
            page.locator(".ts [data-id], .page-failed").first.wait_for(state="attached")
            if page.locator(".page-failed").count():
                sys.exit(f"{path}: {page.locator('.page-failed').first.inner_text()}")
        servers = list(set(root.children()) - earlier)
        kernels = [kernel for server in servers for kernel in server.children(recursive=True)]
        if not len(servers) == len(kernels) == len(users):
            sys.exit(f"{path}: {len(servers)} servers and {len(kernels)} kernels for {len(users)} users")
        sizes = [megabytes(servers) / len(users), megabytes(kernels) / len(users)]
        for page in pages:
            page.goto(f"{hub.url}/hub/logout")
    psutil.wait_procs(servers + kernels, timeout=60)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=3)
    count = parser.parse_args().learners
    users = {kind: [f"{kind}{number}" for number in range(count)] for kind in PAGES}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        hub = Hub(Path(folder), [user for group in users.values() for user in group])
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=chromium)
        with hub.running() as root:
            print(f"hub, proxy and culler: {megabytes([root, *root.children(recursive=True)]):.0f} MB")
            print(f"{f'MB each, of {count}':<16}{'server':>8}{'kernel':>8}{'both':>8}{'ratio':>8}")
            bare = 0.0
            for kind, path in PAGES.items():
                server, kernel = measure(browser, hub, root, users[kind], path)
                both = server + kernel
                bare = bare or both
                print(f"{kind:<16}{server:>8.0f}{kernel:>8.0f}{both:>8.0f}{both / bare:>8.2f}", flush=True)


if __name__ == "__main__":
    main()
