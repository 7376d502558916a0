"""Wallachen's card play beside OpenSpiel's Skat: `uv run --group bench python benchmarks/engine.py`.

A decision is listing the legal moves and making one at random. Both games have three hands of ten cards;
dealing and bidding are done before the clock starts.
"""

from __future__ import annotations

import argparse
import platform
import statistics
import time
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import pyspiel

import tableside as ts

TARGET = 0.25
CARDS_PLAYED = 30


class Engine(NamedTuple):
    name: str
    # A new state with the first card still to be led.
    ready: Callable[[Random], Any]
    legal: Callable[[Any], Any]
    # Returns the new state, or None if it changed the one given.
    play: Callable[[Any, Any], Any]


def wallachen_at_six(rng: Random) -> ts.State:
    state = ts.wallachen.deal(seed=rng).play("keep keep keep play pass pass")
    return state.play(rng.choice(state.legal())).play("stay")


def skat(game: Any, rng: Random) -> Any:
    """A suit game or a grand; a null game may end early."""
    while True:
        state = game.new_initial_state()
        while not state.is_terminal() and "Phase: playing" not in str(state):
            state.apply_action(rng.choice(state.legal_actions()))
        if not state.is_terminal() and "Game Type: null" not in str(state):
            return state


def decisions_a_second(engine: Engine, deals: int, rng: Random) -> float:
    states = [engine.ready(rng) for _ in range(deals)]
    legal, play, choice, decisions = engine.legal, engine.play, rng.choice, 0
    began = time.process_time()
    while states:
        state = states.pop()
        while moves := legal(state):
            state = play(state, choice(moves)) or state
            decisions += 1
    seconds = time.process_time() - began
    if decisions < deals * CARDS_PLAYED:
        raise SystemExit(f"{engine.name}: some deals ended before the last card")
    return decisions / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--deals", type=int, default=300, help="for each engine in each round")
    args = parser.parse_args()
    game, rng = pyspiel.load_game("skat"), Random(1)
    engines = (
        Engine("Tableside wallachen", wallachen_at_six, ts.State.legal, ts.State.play),
        Engine(
            "OpenSpiel skat",
            lambda rng: skat(game, rng),
            pyspiel.State.legal_actions,
            pyspiel.State.apply_action,
        ),
    )
    # Taking turns spreads a busy machine's noise over both.
    rounds = [[decisions_a_second(engine, args.deals, rng) for engine in engines] for _ in range(args.rounds)]
    print(f"Python {platform.python_version()} on {platform.machine()}; medians of {args.rounds} rounds")
    for engine, rates in zip(engines, zip(*rounds, strict=True), strict=True):
        print(f"{engine.name:20} {statistics.median(rates):10,.0f} decisions a second")
    ratios = [ours / theirs for ours, theirs in rounds]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"Ratio {statistics.median(ratios):.2f} (rounds from {spread}; the target is {TARGET})")


if __name__ == "__main__":
    main()
