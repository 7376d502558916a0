"""Run a class until it is stopped."""

from __future__ import annotations

import asyncio
import signal
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback

from tableside.errors import InputError
from tableside_widgets.serving.address import LOOPBACK, bind

from . import limits
from .addresses import origin
from .archive import Archive, default_folder
from .host import Host
from .library import Library
from .server import application


def run_class(lessons: Path, ip: str, port: int, data: Path | None, *, open_browser: bool) -> None:
    _allow_many_sockets()
    library = Library(lessons)
    for problem in library.problems:
        print(f"tableside: {problem}", file=sys.stderr)
    with closing(Archive(data or default_folder(), lessons)) as archive:
        asyncio.run(_serve(archive, library, ip, port, open_browser=open_browser))


async def _serve(archive: Archive, library: Library, ip: str, port: int, *, open_browser: bool) -> None:
    try:
        sockets = bind(ip, port)
    except (OSError, UnicodeError):
        raise InputError(f"--host {ip}: this machine has no such address; leave it out to use all") from None
    host = Host(archive, library, ip, sockets[0].getsockname()[1])
    server = HTTPServer(
        application(host), max_body_size=limits.MESSAGE_BYTES, idle_connection_timeout=30, body_timeout=120
    )
    server.add_sockets(sockets)
    for work, milliseconds in ((host.flush, 25), (host.tick, 250), (host.look_at_network, 3000)):
        PeriodicCallback(work, milliseconds).start()
    own = {"0.0.0.0": LOOPBACK, "": LOOPBACK, "::": "::1"}.get(ip, ip)
    teacher = f"{origin(own, host.port)}/teacher?key={archive.secret}"
    print(f"Teacher: {teacher}\nPupils: {host.pupils_url}")
    print(f"Keep the teacher's address to yourself. Classes are kept in {archive.folder}")
    print("Press Ctrl-C to stop.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(teacher,), daemon=True).start()
    stopped = asyncio.Event()
    with suppress(NotImplementedError):
        for sign in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(sign, stopped.set)
    try:
        await stopped.wait()
    finally:
        server.stop()
        host.room.store.close()


def _allow_many_sockets() -> None:
    """macOS starts a program with 256 files, fewer than a full class opens."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(8192, hard % 2**63)), hard))
