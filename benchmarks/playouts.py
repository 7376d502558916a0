"""Random playouts beside OpenSpiel's C++ rollouts: `uv run --group bench python benchmarks/playouts.py`.

Both sides start at a first lead and score every game. Ours are timed through `ts.simulate`, table and all.
"""

from __future__ import annotations

import argparse
import statistics
import time
from random import Random
from typing import Any

import pyspiel
from engine import skat, wallachen_at_six
from solver import first_lead

import tableside as ts

ROLLOUTS = 10_000


def tarok(game: Any, rng: Random) -> Any:
    """A contract with partners, in which every trick is played."""
    while True:
        state = game.new_initial_state()
        while not state.is_terminal() and state.current_game_phase() != pyspiel.TarokGamePhase.TRICKS_PLAYING:
            state.apply_action(rng.choice(state.legal_actions()[:2]))
        if not state.is_terminal() and state.selected_contract().name in ("THREE", "TWO", "ONE"):
            return state


def rollouts_a_second(game: Any, state: Any, seed: int) -> float:
    """A search of one simulation evaluates the root and nothing else, all in C++."""
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed), 2, 1, 100, False, seed, False)
    began = time.process_time()
    root = bot.mcts_search(state)
    return float(root.explore_count * ROLLOUTS / (time.process_time() - began))


def playouts_a_second(state: ts.State, n: int, seed: int) -> float:
    began = time.process_time()
    table = ts.simulate(state, n, policy="random", seed=seed, progress=False)
    return len(table) / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="each on new deals")
    parser.add_argument("--games", type=int, default=500_000, help="of ours in each round")
    args, rng = parser.parse_args(), Random(1)
    ts.simulate(wallachen_at_six(rng), 10, policy="random", progress=False)
    for name, ready, peer, peer_ready, target in (
        ("wallachen", wallachen_at_six, pyspiel.load_game("skat"), skat, 20),
        (
            "tarokk",
            lambda rng: first_lead(ts.tarokk, rng),
            pyspiel.load_game("tarok", {"players": 4, "rng_seed": 1}),
            tarok,
            10,
        ),
    ):
        # Taking turns spreads a busy machine's noise over both.
        rounds = [
            (
                playouts_a_second(ready(rng), args.games, at),
                rollouts_a_second(peer, peer_ready(peer, rng), at),
            )
            for at in range(args.rounds)
        ]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        ratios = [one / other for one, other in rounds]
        print(f"{name} {ours:,.0f} a second; OpenSpiel {peer.get_type().short_name} {theirs:,.0f}")
        spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
        print(f"Ratio {statistics.median(ratios):.1f} (rounds from {spread}; the target is {target})")


if __name__ == "__main__":
    main()
