"""Looking back at a deal: which decisions cost most, judged on what the player could see."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from tableside.analysis.analyst import analyst_of
from tableside.bots import bot
from tableside.stages import Stage
from tableside.state import State
from tableside.view import View

_SHOWN, _MOST_RIVALS, _FINALISTS = 3, 24, 4
# Milliseconds, by the analyst's costs and not by the clock, so that a seed repeats a review.
_SIFTING, _CONFIRMING = (2500, 2000, 2000), 6000
_SAMPLES_TO_SIFT, _SAMPLES_TO_CONFIRM = (3, 80), (40, 600)
# Several finalists are tested, so a gap must clear a 99% interval: this many times the 95% one.
_CAUTION = 1.32


class Decision(NamedTuple):
    # The whole state is only for trying again: the judging reads the view.
    state: State
    view: View
    move: str
    others: tuple[str, ...]


class Mistake(NamedTuple):
    decision: Decision
    better: str
    # What the move cost on average, with its 95% interval: points, or if `in_wins` a chance of winning.
    cost: float
    low: float
    high: float
    samples: int
    in_wins: bool


def ends_a_deal(state: State) -> bool:
    """Whether the last move finished a deal, a round or the game."""
    return state.over or any(each.fact("row") for each in state.last_events())


def last_deal(state: State) -> list[State]:
    """The latest finished deal or round, state by state. A game that has no deals is whole once over."""
    whole, line = state.over and "deal" not in state.game.kinds, []
    at: State | None = state
    while at is not None and not ends_a_deal(at):
        at = at.before
    while at is not None:
        line.append(at)
        if len(line) > 1 and not whole and ends_a_deal(at):
            break
        at = at.before
    return line[::-1]


def decisions(line: Sequence[State], seats: Collection[int], stage: Stage | None = None) -> list[Decision]:
    """The moves of these seats that had an alternative, among those taught so far."""
    found = []
    for state, move in zip(line, line[-1].moves[len(line[0].moves) :], strict=False):
        seat = state.turn
        if isinstance(seat, int) and seat in seats and (not stage or state.phase.stage in stage.played):
            view = state.view(seat)
            taught = [each for each in view.legal() if not stage or stage.instead(view, each) == each]
            if others := tuple(each for each in taught if each != move):
                found.append(Decision(state, view, move, others))
    return found


def mistakes(made: Sequence[Decision], rng: Random) -> list[Mistake]:
    """The costliest few whose gap exceeds its noise, worst first.

    The best of many moves looks better than it is, so what the sifting finds is measured on fresh samples.
    """
    field = _sifted(made, rng)
    found = []
    for decision, better in field:
        samples = _affordable([(decision, 1)], _CONFIRMING / len(field), _SAMPLES_TO_CONFIRM)
        gaps, in_wins = _gaps(decision, [better], samples, rng)
        # Loaded here, like the kernel, so that only a review pays for NumPy and pandas.
        from tableside.analysis.estimating import mean_interval

        cost, low, high = mean_interval(gaps[better])
        if cost > _CAUTION * (cost - low):
            found.append(Mistake(decision, better, cost, low, high, samples, in_wins))
    return sorted(found, key=lambda each: -each.cost)[:_SHOWN]


def _sifted(made: Sequence[Decision], rng: Random) -> list[tuple[Decision, str]]:
    """The few decisions that look worst, each with the move that looks best. Each round drops the rest."""
    gaps: dict[tuple[int, str], list[float]] = {
        (at, move): [] for at, each in enumerate(made) for move in _rivals(each, rng)
    }
    field = list(gaps)
    for done, budget in enumerate(_SIFTING):
        if done:
            del field[max(len(field) // 3, 2 * _FINALISTS) :]
        rivals: dict[int, list[str]] = {}
        for at, move in field:
            rivals.setdefault(at, []).append(move)
        samples = _affordable([(made[at], len(rivals[at])) for at in rivals], budget, _SAMPLES_TO_SIFT)
        for at, moves in rivals.items():
            for move, more in _gaps(made[at], moves, samples, rng)[0].items():
                gaps[at, move] += more
        field.sort(key=lambda pair: -fmean(gaps[pair]))
    best: dict[int, str] = {}
    for at, move in field:
        if fmean(gaps[at, move]) > 0:
            best.setdefault(at, move)
    return [(made[at], move) for at, move in best.items()][:_FINALISTS]


def _rivals(decision: Decision, rng: Random) -> Sequence[str]:
    """Of very many moves, such as discards, the basic bot's and some others."""
    if len(decision.others) <= _MOST_RIVALS:
        return decision.others
    usual = bot(decision.view.game).choose(decision.view, rng)
    return [*(each for each in decision.others if each == usual), *rng.sample(decision.others, _MOST_RIVALS)]


def _affordable(work: Sequence[tuple[Decision, int]], budget: float, limits: tuple[int, int]) -> int:
    """How many samples fit, for decisions that each have so many rivals."""
    cost = 0.0
    for decision, rivals in work:
        analyst = analyst_of(decision.view.game)
        cost += analyst.sample_cost + (rivals + 1) * analyst.cost(decision.view.phase.inner)
    return min(max(int(budget / (cost or 1)), limits[0]), limits[1])


def _gaps(
    decision: Decision, rivals: Sequence[str], samples: int, rng: Random
) -> tuple[dict[str, list[float]], bool]:
    """How much more each rival brought than the move made, sample by sample, and whether that is in wins."""
    view, moves = decision.view, [decision.move, *rivals]
    worth = analyst_of(view.game).wins(view, moves, samples, rng)
    in_wins = worth is not None
    if worth is None:
        from tableside.analysis.trials import trials

        tried = trials(view, moves, samples, rng)
        worth = {move: [each.score for each in tried[move]] for move in moves}
    made = worth[decision.move]
    return {move: [new - old for new, old in zip(worth[move], made, strict=True)] for move in rivals}, in_wins
