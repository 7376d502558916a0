"""Strong over basic and basic over random, on duplicate deals: `uv run python benchmarks/bots.py GAME`."""

from __future__ import annotations

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from unittest.mock import patch

import tableside as ts
from tableside.analysis.analyst import analyst_of
from tableside.analysis.estimating import mean_interval
from tableside.bots import Bot
from tableside.tallyup.table import DicePhase

# Each game's start from a seed, and the seats that the challenger takes in turn.
GAMES: dict[str, tuple[Callable[[int], ts.State], list[list[int]]]] = {
    "tallyup": (lambda seed: ts.tallyup.match(), [[0], [1], [2]]),
    "wallachen": (lambda seed: ts.wallachen.deal(seed=seed), [[0], [1], [2]]),
    "kqj": (lambda seed: ts.kqj.deal(seed=seed), [[0, 2, 4], [1, 3, 5]]),
    "tarokk": (lambda seed: ts.tarokk.deal(seed=seed), [[0], [1], [2], [3]]),
}


def played(state: ts.State, bots: Sequence[Bot], seed: int, thoughts: list[float]) -> ts.State:
    """Luck is drawn by round and seat, so that a different choice leaves the later dice as they were."""
    drawn: Counter[object] = Counter()
    while (turn := state.turn) is not None:
        place = state.phase.table.played if isinstance(state.phase, DicePhase) else 0, turn
        drawn[place] += 1
        rng = Random(f"{seed} {place} {drawn[place]}")
        if isinstance(turn, int):
            view, began = state.view(turn), time.process_time()
            state = state.play(bots[turn].choose(view, rng))
            thoughts.append(time.process_time() - began)
        else:
            state = state.draw(rng)
    return state


def lead(end: ts.State, side: list[int]) -> float:
    """A side's score less the mean of the other seats'."""
    return end.scores[side[0]] - statistics.fmean(s for seat, s in enumerate(end.scores) if seat not in side)


def has_won(end: ts.State, side: list[int]) -> bool:
    """Nobody scored more, and somebody scored less."""
    return end.scores[side[0]] == max(end.scores) > min(end.scores)


class Contracts:
    """How often one level declared each contract, and made it."""

    def __init__(self) -> None:
        self.bid: Counter[str] = Counter()
        self.made: Counter[str] = Counter()

    def add(self, end: ts.State, side: list[int]) -> None:
        facts = analyst_of(end.game).facts(end.phase)
        if facts.get("declarer") in side:
            self.bid[facts["contract"]] += 1
            self.made[facts["contract"]] += bool(facts["made"])

    def __str__(self) -> str:
        return ", ".join(f"{name} {n} ({self.made[name]})" for name, n in self.bid.most_common())


def duel(game: str, level: str, other: str, seeds: range, seconds: float, until: float) -> None:
    """Each side in turn is the challenger, and is compared with itself at a table of the other level."""
    (deal, sides), title = GAMES[game], f"{game}, {level} over {other}"
    challenger, holder = ts.bot(game, level, seconds=seconds), ts.bot(game, other)
    contracts, seats = {level: Contracts(), other: Contracts()}, range(deal(0).players)
    leads, wins, thoughts = list[float](), list[float](), list[float]()
    # The first thoughts load the kernel.
    played(deal(0), [challenger if seat in sides[0] else holder for seat in seats], 0, [])
    for done, seed in enumerate(seeds, 1):
        plain, pairs = played(deal(seed), [holder for _ in seats], seed, []), []
        for side in sides:
            bots = [challenger if seat in side else holder for seat in seats]
            end = played(deal(seed), bots, seed, thoughts)
            pairs.append((lead(end, side) - lead(plain, side), has_won(end, side) - has_won(plain, side)))
            contracts[level].add(end, side)
            contracts[other].add(plain, side)
        # The rotations of one deal are not independent, so the deal is the unit.
        leads.append(statistics.fmean(gain for gain, _ in pairs))
        wins.append(100 * statistics.fmean(won for _, won in pairs))
        is_last = done == len(seeds) or (done > 1 and time.time() > until)
        if done % 20 == 0 or is_last:
            lead_is, won_is = (
                "{:+.2f} ({:+.2f} to {:+.2f})".format(*mean_interval(x)) for x in (leads, wins)
            )
            print(f"{title}, {done} deals: lead {lead_is}, won in 100 {won_is}", flush=True)
        if is_last:
            break
    print(f"  longest thought: {max(thoughts):.2f} s")
    for name, counted in contracts.items():
        if counted.bid:
            print(f"  {name} bid (made): {counted}", flush=True)


# The bots think by process time here, so that a busy machine gives the figures of an idle one.
@patch("time.monotonic", time.process_time)
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=100, help="for strong over basic")
    parser.add_argument("--random-deals", type=int, default=200, help="for basic over random")
    parser.add_argument("--seconds", type=float, default=1, help="the strong bot's time for a move")
    parser.add_argument("--seed", type=int, default=1, help="of the first deal")
    parser.add_argument("--minutes", type=float, default=60, help="stop early after so long")
    given = parser.parse_args()
    until = time.time() + 60 * given.minutes
    for level, other, deals in (("basic", "random", given.random_deals), ("strong", "basic", given.deals)):
        if deals > 1:
            duel(given.game, level, other, range(given.seed, given.seed + deals), given.seconds, until)


if __name__ == "__main__":
    main()
