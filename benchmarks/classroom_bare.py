"""The baseline of classroom.py: many visitors at once to a bare one-widget page on stock Voila."""

import asyncio
import json
import re
import sys
import uuid
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import psutil
from pages import BARE_NOTEBOOK, served
from playwright.async_api import Browser, Page
from tornado.httpclient import AsyncHTTPClient
from websockets.asyncio.client import ClientConnection, connect


class Rush(NamedTuple):
    """`seconds` is until the last that got in; `failures` says why each of the others did not."""

    seconds: float
    megabytes: float
    processes: int
    failures: list[str]


async def rush(arrivals: Sequence[Awaitable[object]], server: psutil.Process, patience: float) -> Rush:
    # The kernel of the visit that warmed the server up is not counted.
    earlier, start = set(server.children(recursive=True)), perf_counter()

    async def timed(arrival: Awaitable[object]) -> float:
        await asyncio.wait_for(arrival, patience)
        return perf_counter() - start

    ends = await asyncio.gather(*map(timed, arrivals), return_exceptions=True)
    sizes = []
    for process in {server, *server.children(recursive=True)} - earlier:
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            # Proportional, where the system tells it: what processes share is counted once.
            sizes.append(getattr(memory, "pss", memory.uss))
    seconds = max((end for end in ends if isinstance(end, float)), default=float("nan"))
    failures = [
        f"not in after {patience:g} s" if isinstance(end, TimeoutError) else repr(end)[:90]
        for end in ends
        if isinstance(end, BaseException)
    ]
    return Rush(seconds, sum(sizes) / 1e6, len(sizes), failures)


async def new_page(browser: Browser, held: AsyncExitStack, width: int = 390) -> Page:
    context = await held.enter_async_context(
        await browser.new_context(viewport={"width": width, "height": 800})
    )
    context.set_default_timeout(0)
    return await context.new_page()


async def load(url: str) -> str:
    """A page, after fetching the scripts and styles that it names on its own server."""

    async def get(address: str) -> bytes:
        return (await AsyncHTTPClient().fetch(address, connect_timeout=0, request_timeout=0)).body

    html = (await get(url)).decode()
    named = {urljoin(url, name) for name in re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', html)}
    await asyncio.gather(*(get(each) for each in named if urlsplit(each).netloc == urlsplit(url).netloc))
    return html


async def dial(url: str, path: str, held: AsyncExitStack, cookie: str = "") -> ClientConnection:
    calling = connect(
        f"ws://{urlsplit(url).netloc}{path}",
        additional_headers={"Cookie": cookie} if cookie else None,
        proxy=None,
        open_timeout=None,
        ping_interval=None,
        close_timeout=0.1,
        max_size=None,
        max_queue=None,
    )
    return await held.enter_async_context(calling)


async def bare_by_protocol(url: str, held: AsyncExitStack) -> None:
    """Does what Voila's script does: joins the page's kernel and asks it for the widgets' state."""
    html = await load(url)
    kernel = re.search(r'"kernelId": "([\w-]+)"', html)
    if not kernel or "application/vnd.jupyter.widget-view+json" not in html:
        raise RuntimeError("the page came without its widget")
    session, comm = uuid.uuid4().hex, uuid.uuid4().hex
    socket = await dial(url, f"/api/kernels/{kernel[1]}/channels?session_id={session}", held)
    for kind, content in (
        ("comm_open", {"target_name": "jupyter.widget.control", "data": {}}),
        ("comm_msg", {"data": {"method": "request_states"}}),
    ):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}}
        await socket.send(json.dumps(message | {"channel": "shell", "content": content | {"comm_id": comm}}))
    while b'"update_states"' not in await socket.recv(decode=False):
        pass


async def bare_in_browser(url: str, page: Page) -> None:
    # Stock Voila links two style sheets on a CDN. Refused at once, they cost it nothing.
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send("Network.setBlockedURLs", {"urls": ["https://*"]})
    await page.goto(url)
    await page.locator(".ts [data-id]").wait_for()


async def measure_bare(browser: Browser, folder: Path, visitors: int, browsers: int, patience: float) -> Rush:
    (folder / "bare.ipynb").write_text(json.dumps(BARE_NOTEBOOK))
    command = [sys.executable, "-m", "voila", str(folder), "--Voila.ip=127.0.0.1"]
    with served([*command, f"--Voila.connection_dir_root={folder}"], "bare.ipynb") as voila:
        try:
            async with AsyncExitStack() as held:
                await asyncio.wait_for(bare_by_protocol(voila.url, held), 120)
                pages = [await new_page(browser, held) for _ in range(browsers)]
                visits = [bare_in_browser(voila.url, page) for page in pages]
                visits += [bare_by_protocol(voila.url, held) for _ in range(visitors - browsers)]
                return await rush(visits, voila.server, patience)
        finally:
            # Swamped, it would not stop when asked; suspended, it starts no more kernels.
            with suppress(psutil.NoSuchProcess):
                voila.server.suspend()
                for process in [*voila.server.children(recursive=True), voila.server]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
