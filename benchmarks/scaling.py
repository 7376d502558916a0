"""Time and memory from 100,000 random playouts to a million: `uv run python benchmarks/scaling.py`."""

from __future__ import annotations

import statistics
import time
import tracemalloc
from random import Random

import tableside as ts

SIZES = (100_000, 250_000, 500_000, 1_000_000)


def seconds(state: ts.State, n: int) -> float:
    began = time.process_time()
    ts.simulate(state, n, policy="random", seed=1, progress=False)
    return time.process_time() - began


def peak_bytes(state: ts.State, n: int) -> int:
    """In a run of its own, as tracing is slow. It sees NumPy's arrays, and the kernel allocates nothing."""
    tracemalloc.start()
    seconds(state, n)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    for game in (ts.wallachen, ts.tarokk):
        state, bot, rng = game.deal(seed=3), ts.bot(game), Random(1)
        while isinstance(state.turn, int) and state.phase.stage != "play":
            state = state.play(bot.choose(state.view(state.turn), rng))
        seconds(state, 10)
        for n in SIZES:
            took, peak = statistics.median(seconds(state, n) for _ in range(3)), peak_bytes(state, n)
            each = f"{took / n * 1e6:.2f} µs and {peak / n:.0f} bytes a game"
            print(f"{state.game.name:10} {n:9,} games: {took:5.3f} s, {peak / 1e6:4.0f} MB; {each}")


if __name__ == "__main__":
    main()
