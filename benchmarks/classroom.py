"""A class joining at once, beside as many bare one-widget pages on stock Voila; then one led question.

    uv run python benchmarks/classroom.py [--pupils 30] [--browsers 3]

All on loopback. A few visitors are browsers with an empty cache; the others fetch the page and the files that
it names, and speak its protocol. Each server has had one visitor before the clock starts. The pupils all
answer at once, and the teacher's page is in a browser.
"""

import argparse
import asyncio
import json
import logging
import os
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from classroom_bare import Rush, dial, load, measure_bare, new_page, rush
from playwright.async_api import Browser, Page, async_playwright
from tornado.httpclient import AsyncHTTPClient
from websockets.asyncio.client import ClientConnection

from tableside_widgets.classroom.limits import PUPILS

LESSON, SCENARIO = "wallachen/02-playing-a-trick", "follow-suit"
CARDS = ("EK", "G10", "G7", "HA")

# When the page first showed each number of answers.
NOTE_THE_COUNTS = """() => {
  window.counts = [];
  const look = () => {
    const n = parseInt(document.querySelector("[data-panel=turnout]")?.textContent);
    while (counts.length < n) counts.push(Date.now() / 1000);
  };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
SEND_THE_ANSWER = """(button) => {
  const sent = Date.now() / 1000;
  button.click();
  return sent;
}"""


class Hosted(NamedTuple):
    teacher_url: str
    pupils_url: str
    server: psutil.Process
    data: Path


class Caller:
    """A pupil without a browser."""

    socket: ClientConnection

    def __init__(self, held: AsyncExitStack) -> None:
        self._held, self.at = held, ""

    async def until(self, mark: str) -> None:
        while True:
            text = await self.socket.recv(decode=True)
            self.at = json.loads(text).get("at", self.at)
            if mark in text:
                return

    async def send(self, **click: Any) -> None:
        await self.socket.send(json.dumps({"at": self.at, **click}))

    async def join(self, url: str, name: str) -> None:
        await load(url)
        self.socket = await dial(url, "/socket", self._held)
        await self.send(role="pupil", token=secrets.token_hex(16), code=url.rpartition("/")[2], lang="en")
        await self.until("Your name")
        await self.send(do="join", values={"name": name})
        await self.until("Hello")
        await self.send(do="lang", lang="en")
        await self.until("You're in")

    async def pick(self, card: str) -> None:
        await self.until("Send my answer")

    async def answer(self, card: str) -> float:
        sent = time.time()
        await self.send(do="confirm", picked=[card])
        await self.until("Received")
        return sent


class Phone:
    def __init__(self, page: Page) -> None:
        self._page = page

    async def join(self, url: str, name: str) -> None:
        await self._page.goto(url)
        await self._page.locator("[data-id=name]").fill(name)
        await self._page.keyboard.press("Enter")
        await self._page.locator("main [data-id='lang:en']").click()
        await self._page.get_by_text("You're in").wait_for()

    async def pick(self, card: str) -> None:
        await self._page.locator(f"main [data-id={card}]").click()

    async def answer(self, card: str) -> float:
        sent: float = await self._page.locator("[data-id=confirm]").evaluate(SEND_THE_ANSWER)
        await self._page.get_by_text("Received").first.wait_for()
        return sent


@contextmanager
def hosted(data: Path) -> Iterator[Hosted]:
    tableside = shutil.which("tableside", path=Path(sys.executable).parent) or "tableside"
    command = [tableside, "class", "--no-browser", "--host=127.0.0.1", "--port=0", f"--data={data}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            urls = (
                line.split()[1] for line in process.stdout or () if line.startswith(("Teacher", "Pupils"))
            )
            yield Hosted(next(urls), next(urls), psutil.Process(process.pid), data)
        finally:
            process.kill()


async def lead(host: Hosted, desk: Page, pupils: dict[str, Caller | Phone], patience: float) -> list[float]:
    """Seconds from each answer to its being counted, if it was and is in the database as it was given."""
    await desk.locator("nav [data-id='tab:lead']").click()
    for menu, value in (("course", LESSON.partition("/")[0]), ("lesson", LESSON)):
        await desk.locator(f"select[data-id={menu}]").select_option(value)
    await desk.locator(f"[data-id='scenario:{SCENARIO}'][aria-pressed=true]").wait_for()
    await desk.evaluate(NOTE_THE_COUNTS)
    await desk.locator("[data-id=ask]").click()
    cards = {name: CARDS[n % len(CARDS)] for n, name in enumerate(pupils)}
    await asyncio.gather(*(pupil.pick(cards[name]) for name, pupil in pupils.items()))
    sent: dict[str, float] = {}

    async def answer(name: str) -> None:
        sent[name] = await pupils[name].answer(cards[name])

    with suppress(TimeoutError):
        async with asyncio.timeout(patience):
            await asyncio.gather(*map(answer, pupils), return_exceptions=True)
            await desk.wait_for_function(f"() => counts.length >= {len(sent)}")
    counted: list[float] = await desk.evaluate("counts")
    host.server.kill()
    with closing(sqlite3.connect(next(host.data.glob("*.sqlite")))) as db:
        # In the order of arrival, so the page has counted the nth row once it shows n.
        sql = "SELECT name, value FROM entries JOIN pupils ON pupil = id ORDER BY entries.rowid"
        rows = db.execute(sql).fetchall()
    return sorted(
        seen - sent[name]
        for (name, value), seen in zip(rows, counted, strict=False)
        if name in sent and json.loads(value) == [cards[name]]
    )


async def measure_class(browser: Browser, folder: Path, args: argparse.Namespace) -> tuple[Rush, list[float]]:
    with hosted(folder / "data") as host:
        async with AsyncExitStack() as held:
            desk = await new_page(browser, held, 1280)
            await desk.goto(host.teacher_url)
            await asyncio.wait_for(desk.locator("[data-id=code]").wait_for(), 120)
            pupils: dict[str, Caller | Phone] = {
                f"Pupil {n}": Phone(await new_page(browser, held)) if n < args.browsers else Caller(held)
                for n in range(args.pupils)
            }
            joining = [pupil.join(host.pupils_url, name) for name, pupil in pupils.items()]
            joined = await rush(joining, host.server, args.patience)
            if joined.failures:
                return joined, []
            return joined, await asyncio.wait_for(
                lead(host, desk, pupils, args.patience), 120 + args.patience
            )


def report(bare: Rush, ours: Rush, delays: list[float], pupils: int) -> None:
    print(f"{'':<24}{'bare':>9}{'class':>9}{'ratio':>7}  target")
    print(f"{'got in':<24}{pupils - len(bare.failures):>9}{pupils - len(ours.failures):>9}{'':>7}  all")
    for label, field in (("time until in (s)", "seconds"), ("server's memory (MB)", "megabytes")):
        theirs, mine = getattr(bare, field), getattr(ours, field)
        print(f"{label:<24}{theirs:>9.1f}{mine:>9.1f}{mine / theirs:>7.2f}  at most 1.5")
    print(f"{'processes':<24}{bare.processes:>9}{ours.processes:>9}")
    for side, result in (("bare", bare), ("class", ours)):
        for why, n in Counter(result.failures).items():
            print(f"{side}: {n} failed, and are not in its time: {why}")
    if delays:
        p50, p95, worst = (delays[ceil(share * len(delays)) - 1] * 1000 for share in (0.5, 0.95, 1))
        print(
            f"answer to teacher (ms): p50 {p50:.0f}, p95 {p95:.0f}, worst {worst:.0f}; target p95 below 1000"
        )
    print(f"answers counted, and in the database after kill -9: {len(delays)} of {pupils}")


async def run(args: argparse.Namespace) -> bool:
    # A visitor who is given up on is reported once, at the end.
    logging.getLogger("tornado").setLevel(logging.CRITICAL)
    AsyncHTTPClient.configure(None, max_clients=6 * args.pupils)
    async with async_playwright() as playwright:
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        only_loopback = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        browser = await playwright.chromium.launch(executable_path=chromium, args=only_loopback)
        with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
            ours, delays = await measure_class(browser, Path(first), args)
            bare = await measure_bare(browser, Path(second), args.pupils, args.browsers, args.patience)
    print(f"{args.pupils} pupils at once, {args.browsers} of them in browsers, on {os.cpu_count()} cores")
    report(bare, ours, delays, args.pupils)
    return bool(len(delays) == args.pupils)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--browsers", type=int, default=3)
    parser.add_argument("--patience", type=float, default=300, help="seconds before a visitor has failed")
    args = parser.parse_args()
    if not 0 <= args.browsers <= args.pupils or not 1 <= args.pupils <= PUPILS:
        parser.error(f"--pupils is from 1 to {PUPILS}, and --browsers from 0 to --pupils")
    sys.exit(not asyncio.run(run(args)))


if __name__ == "__main__":
    main()
