"""Memory a learner on JupyterHub, beside a bare one-widget page on a stock user's server of the same hub.

    npm install && uv run python benchmarks/hub.py [--learners 2]

For each kind of page, that many users each get a server and fetch the page, which runs every cell in a
kernel. No browser draws it. A figure is the proportional set size of their servers and kernels, divided by
their number. Every user starts with an empty cache for numba, as on a new hub.
"""

import argparse
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from pages import BARE_NOTEBOOK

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
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.services.append({{"name": "visitor", "api_token": {token!r}}})
c.JupyterHub.load_roles.append(
    {{"name": "visitor", "services": ["visitor"], "scopes": ["servers", "access:servers"]}}
)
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
        self.folder, self.token = folder, secrets.token_hex()
        with ExitStack() as held:
            taken = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
            ports = [each.getsockname()[1] for each in taken]
        self.url = f"http://127.0.0.1:{ports[0]}"
        (folder / "jupyterhub_config.py").write_text(SETTINGS.format(*ports, token=self.token))
        (folder / "users.txt").write_text("\n".join(users))
        strong = json.loads(json.dumps(BARE_NOTEBOOK))
        strong["cells"][0]["source"] = STRONG
        for user in users:
            (root := folder / user / "tableside").mkdir(parents=True)
            (root / "bare.ipynb").write_text(json.dumps(BARE_NOTEBOOK))
            (root / "strong.ipynb").write_text(json.dumps(strong))

    def ask(self, method: str, path: str) -> str:
        request = Request(self.url + path, method=method, headers={"Authorization": f"token {self.token}"})
        with build_opener(ProxyHandler({})).open(request, timeout=900) as answer:
            return str(answer.read().decode())

    def visit(self, user: str, path: str) -> None:
        self.ask("POST", f"/hub/api/users/{user}/server")
        # This answer ends once the server is ready.
        self.ask("GET", f"/hub/api/users/{user}/server/progress")
        page = self.ask("GET", f"/user/{user}/voila/render/{path}")
        if "model_id" not in page or "page-failed" in page:
            sys.exit(f"{path} came without its widgets")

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


def measure(hub: Hub, root: psutil.Process, users: list[str], path: str) -> tuple[float, float, bool]:
    """Megabytes a user for the server and for the kernel, and whether that has loaded numba."""
    earlier = set(root.children())
    with ThreadPoolExecutor(len(users)) as pool:
        list(pool.map(lambda user: hub.visit(user, path), users))
    servers = list(set(root.children()) - earlier)
    kernels = [kernel for server in servers for kernel in server.children()]
    if not len(servers) == len(kernels) == len(users):
        sys.exit(f"{path}: {len(servers)} servers and {len(kernels)} kernels for {len(users)} users")
    numba = any("llvmlite" in part.path for part in kernels[0].memory_maps())
    found = megabytes(servers) / len(users), megabytes(kernels) / len(users), numba
    for user in users:
        hub.ask("DELETE", f"/hub/api/users/{user}/server")
    psutil.wait_procs(servers + kernels, timeout=60)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=2)
    count = parser.parse_args().learners
    users = {kind: [f"{kind}{number}" for number in range(count)] for kind in PAGES}
    with tempfile.TemporaryDirectory() as folder:
        hub = Hub(Path(folder), [user for group in users.values() for user in group])
        with hub.running() as root:
            print(f"hub, proxy and culler: {megabytes([root, *root.children(recursive=True)]):.0f} MB")
            print(f"{f'MB each, of {count}':<16}{'server':>8}{'kernel':>8}{'both':>8}{'ratio':>8}")
            bare = 0.0
            for kind, path in PAGES.items():
                server, kernel, numba = measure(hub, root, users[kind], path)
                both = server + kernel
                bare = bare or both
                name = f"{kind}, numba" if numba else kind
                print(f"{name:<16}{server:>8.0f}{kernel:>8.0f}{both:>8.0f}{both / bare:>8.2f}", flush=True)


if __name__ == "__main__":
    main()
