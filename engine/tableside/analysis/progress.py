"""A line that tells how far long work has got."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tableside.errors import InputError, quoted

# Told how much is done, and of how much.
Report = Callable[[int, int], object]

_QUIET_SECONDS = 2
_EVERY = 0.3


@contextmanager
def reporting(progress: bool | Report) -> Iterator[Report]:
    """`progress` is a function to tell, or whether to write to standard error once the work proves long."""
    if callable(progress):
        yield progress
        return
    if not isinstance(progress, bool):
        raise InputError(f"progress must be True, False or a function (done, total), not {quoted(progress)}")
    began = time.monotonic()
    due, written = began + _QUIET_SECONDS, ""

    def report(done: int, total: int) -> None:
        nonlocal due, written
        now = time.monotonic()
        if progress and now >= due and done:
            left = (now - began) * (total - done) / done
            due, written = (
                now + _EVERY,
                f"{done:,} of {total:,} games, about {left:,.0f} s to go".ljust(len(written)),
            )
            print(f"\r{written}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if written:
            print(f"\r{' ' * len(written)}\r", end="", file=sys.stderr, flush=True)
