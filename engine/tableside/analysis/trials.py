"""Trying each legal move in the same sampled deals."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import NamedTuple

from numba.core.event import TimingListener, install_listener

from tableside.analysis.analyst import Analyst, analyst_of
from tableside.analysis.policies import by_rules_of_thumb
from tableside.analysis.solving import perfect_line
from tableside.analysis.worlds import Worlds
from tableside.phase import CHANCE, Phase
from tableside.state import State
from tableside.view import View

_FEWEST_SAMPLES, _MOST_SAMPLES = 2, 1000
# The share of the time that is planned for; the rest is the margin for a busy machine.
_PLANNED = 0.8
# Unless all can have plenty of samples, each round keeps one move in so many, down to a few finalists.
_PLENTY, _THINNING, _FINALISTS = 100, 3, 12
# How far a playout strays from the kernel's rules of thumb.
_NOISE = 6


class Trial(NamedTuple):
    score: int
    made: bool | None
    declares: bool
    margin: int


Results = dict[str, list[Trial]]


def merit(tried: Sequence[Trial]) -> tuple[int, int]:
    """What ranks moves that have met the same samples."""
    return sum(each.score for each in tried), sum(each.margin for each in tried)


def played_out(world: State, move: str, analyst: Analyst, rng: Random) -> Phase:
    """The end of a deal after a move: calls by the basic bots, cards by the kernel."""
    state = world.advance(move)
    while (turn := state.turn) is not None:
        contest = analyst.contest(state.phase) if analyst.only_cards(state.phase) else None
        if contest is None:
            state = state.draw(rng) if turn == CHANCE else by_rules_of_thumb(state, turn, rng)
            continue
        is_small = world.phase.stage == "play" and len(contest.play.hand) <= analyst.solved_from
        exact = is_small and not contest.trump_by_lead and contest.teams < 3
        return analyst.after_cards(
            state.phase, perfect_line(contest) if exact else contest.line(rng.getrandbits(62), noise=_NOISE)
        )
    return state.phase


class _Bench:
    """Every move meets the same samples and the same luck, so any two lists of results pair up by `zip`."""

    def __init__(self, view: View, moves: Sequence[str], rng: Random) -> None:
        self._seat, self._analyst, self._worlds, self._rng = (
            view.seat,
            analyst_of(view.game),
            Worlds(view),
            rng,
        )
        self.results: Results = {move: [] for move in moves}

    def sample(self, moves: Sequence[str], is_late: Callable[[], bool] = lambda: False) -> bool:
        """Try the moves in one more deal. If time runs out on the way, none of it counts."""
        analyst, world, luck = self._analyst, self._worlds(self._rng), self._rng.getrandbits(62)
        seat, tried = self._seat, []
        for move in moves:
            if len(self.results[move]) >= _FEWEST_SAMPLES and is_late():
                return False
            ended = played_out(world, move, analyst, Random(luck))
            declares, margin = analyst.declares(ended, seat), analyst.margin(ended, seat)
            tried.append(Trial(ended.scores[seat], analyst.made(ended), declares, margin))
        for move, trial in zip(moves, tried, strict=True):
            self.results[move].append(trial)
        return True


def trials(view: View, moves: Sequence[str], samples: int, rng: Random) -> Results:
    """Each move in the same `samples` deals, however long that takes."""
    bench = _Bench(view, moves, rng)
    for _ in range(samples):
        bench.sample(moves)
    return bench.results


def plan(view: View, moves: int, seconds: float) -> list[tuple[int, int]]:
    """The rounds that fit the time: for each, how many moves are still in, and how many samples they get."""
    analyst, budget = analyst_of(view.game), seconds * _PLANNED * 1000

    def cost(field: int) -> float:
        return analyst.sample_cost + field * analyst.cost(view.phase.inner)

    fields = [moves]
    while fields[-1] > _FINALISTS and budget / cost(moves) < _PLENTY:
        fields.append(math.ceil(fields[-1] / _THINNING))
    rounds: list[tuple[int, int]] = []
    for done, field in enumerate(fields):
        share = int(budget / (len(fields) - done) / cost(field))
        samples = min(max(share, 0 if done else _FEWEST_SAMPLES), _MOST_SAMPLES)
        rounds.append((field, samples))
        budget -= samples * cost(field)
    return rounds


def trials_within(
    view: View,
    moves: Sequence[str],
    seconds: float,
    rng: Random,
    keep: Collection[str] = (),
    spent: float = 0,
) -> Results:
    """As many trials as the time allows, and two at least. Of many moves the worse are dropped on the way.

    The basic bot's move and those to `keep` stay to the end. The clock only cuts the plan short on a
    machine too slow for it, and stands still while the kernel compiles. Seconds already `spent` count
    on the clock and not in the plan.
    """
    deadline = time.monotonic() + seconds - spent
    compiling = TimingListener()  # type: ignore[no-untyped-call]

    def is_late() -> bool:
        return bool(time.monotonic() > deadline + (compiling.duration if compiling.done else 0))

    bench, field = _Bench(view, moves, rng), list(moves)
    kept = {*keep, view.game.bots["basic"](view, rng).move} if len(moves) > _FINALISTS else set()
    with install_listener("numba:compile", compiling):
        for size, samples in plan(view, len(moves), seconds):
            field.sort(key=lambda move: (move in kept, merit(bench.results[move])), reverse=True)
            del field[max(size, len(kept)) :]
            if not all(bench.sample(field, is_late) for _ in range(samples)):
                break
    return bench.results
