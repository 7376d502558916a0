"""`ts.solve` beside the bridge solver DDS: `uv run --group bench python benchmarks/solver.py`.

Both value every legal lead from hands of ten cards. Then it finds how far KQJ and Tarokk get in a second.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

import tableside as ts

TARGET = 3
BRIDGE_RANKS = "AKQJT98765432"


def first_lead(game: Any, rng: Random) -> ts.State:
    """A deal as the basic bots bid it."""
    bot = ts.bot(game)
    while True:
        state: ts.State = game.deal(seed=rng)
        while isinstance(state.turn, int) and state.phase.stage != "play":
            state = state.play(bot.choose(state.view(state.turn), rng))
        if not state.over:
            return state


def bridge_ending(rng: Random) -> Deal:
    """Ten cards each from a whole pack, in any of the five strains."""
    cards = rng.sample(range(52), 40)
    hands = [sorted(cards[seat::4]) for seat in range(4)]
    holdings = (
        ".".join("".join(BRIDGE_RANKS[card % 13] for card in hand if card // 13 == suit) for suit in range(4))
        for hand in hands
    )
    return Deal("N:" + " ".join(holdings), first=Player.north, trump=rng.choice(list(Denom)))


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def beside_dds(deals: int, rng: Random) -> None:
    # Taking turns spreads a busy machine's noise over both. The first pair only warms them up.
    pairs = [
        (
            milliseconds(partial(ts.solve, first_lead(ts.wallachen, rng))),
            milliseconds(partial(solve_board, bridge_ending(rng))),
        )
        for _ in range(deals + 1)
    ]
    ours, theirs = zip(*pairs[1:], strict=True)
    for name, times in (("Tableside wallachen", ours), ("DDS bridge", theirs)):
        tail = statistics.quantiles(times, n=10)[-1]
        print(f"{name:20} median {statistics.median(times):5.2f} ms, nine in ten within {tail:5.1f} ms")
    print(f"Ratio {statistics.median(ours) / statistics.median(theirs):.2f} (the target is at most {TARGET})")


def reach(game: Any, deals: int, rng: Random) -> None:
    """From the last trick backwards, until most deals take more than a second."""
    lines = []
    for _ in range(deals):
        states = [first_lead(game, rng)]
        while not states[-1].over:
            cards = [move for move in states[-1].legal() if ":" not in move]
            states.append(states[-1].play(rng.choice(cards)))
        lines.append(states)
    seats = lines[0][0].players
    for size in range(4, len(lines[0]) // seats + 1):
        times = []
        for states in lines:
            try:
                times.append(milliseconds(partial(ts.solve, states[-1 - size * seats], seconds=1)))
            except TimeoutError:
                times.append(float("inf"))
        solved, median = sum(each <= 1000 for each in times), statistics.median(times)
        typical = f"{median:.1f} ms" if median <= 1000 else "over a second"
        print(f"{lines[0][0].game.name:7} {size} cards each: {solved} of {deals} solved, median {typical}")
        if median > 1000:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="for each side of the comparison")
    parser.add_argument("--endings", type=int, default=11, help="of each size in KQJ and Tarokk")
    args = parser.parse_args()
    beside_dds(args.deals, Random(1))
    for game in (ts.kqj, ts.tarokk) if args.endings else ():
        reach(game, args.endings, Random(1))


if __name__ == "__main__":
    main()
