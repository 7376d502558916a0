"""The strong bot plays to win the race: it tries each move with the same dice, and compares its chances."""

from __future__ import annotations

import math
import time
from random import Random
from statistics import fmean

from tableside.analysis.noise import assured_gain
from tableside.bots import Advice, because
from tableside.errors import InputError
from tableside.tallyup.bot import basic
from tableside.tallyup.race import Race
from tableside.tallyup.table import DicePhase, Table
from tableside.view import View

# The work is planned by the rolls that a slow machine makes in a second, so that a seed repeats the move.
_ROLLS_A_SECOND, _ROLLS_TO_SET_UP = 150_000, 10
_RESERVE = 0.15
_FEWEST_SAMPLES, _MOST_SAMPLES = 4, 4000
# After each batch, moves that trail the leader by so many standard errors are dropped.
_BATCH, _HOPELESS = 24, 2.5
# Further than this from the target, a lead of `_SPREAD` multiplies the odds of winning by about e.
_NEAR_THE_FINISH, _SPREAD = 600, 900

Chances = dict[str, list[float]]


def strong(view: View, rng: Random, seconds: float) -> Advice:
    usual = basic(view, rng)
    try:
        chances = _raced(view, usual.move, rng, seconds * (1 - _RESERVE))
    except InputError:
        # Edited dice may never end the game.
        return usual
    best, old = _leader(chances), chances[usual.move]
    if len(old) < _FEWEST_SAMPLES or not _is_ahead(chances[best], old, 1):
        return usual
    return because(best, "wins-more", n=len(old), chance=100 * fmean(chances[best]), usual=100 * fmean(old))


def _leader(chances: Chances) -> str:
    return max(chances, key=lambda move: sum(chances[move]))


def _is_ahead(one: list[float], other: list[float], errors: float) -> bool:
    return assured_gain([a - b for a, b in zip(one, other, strict=True)], errors) > 0


def _raced(view: View, usual: str, rng: Random, seconds: float) -> Chances:
    """The moves still in the running, and the usual one, each with its chance of winning in each sample."""
    phase, deadline = view.phase, time.monotonic() + seconds
    assert isinstance(phase, DicePhase)
    rolls = seconds * _ROLLS_A_SECOND * 8 / (5 + view.players)
    chances: Chances = {move: [] for move in view.legal()}
    for done in range(1, _MOST_SAMPLES + 1):
        luck = rng.getrandbits(62)
        for move, tried in chances.items():
            race = Race(phase, luck)
            race.end_round(move)
            tried.append(_chance(race, phase.table, view.seat))
            rolls -= race.rolls + _ROLLS_TO_SET_UP
        if done % _BATCH == 0:
            best = chances[_leader(chances)]
            hopeless = {move for move, tried in chances.items() if _is_ahead(best, tried, _HOPELESS)}
            is_settled = len(hopeless) == len(chances) - 1
            chances = {move: each for move, each in chances.items() if move == usual or move not in hopeless}
            if is_settled:
                break
        if rolls < 0 or time.monotonic() > deadline:
            break
    return chances


def _chance(race: Race, table: Table, seat: int) -> float:
    """Far from the finish the later rounds are mostly noise, so the scores stand in for them."""
    options, best = table.options, max(race.scores)
    if options["one_lap"] or options["dice"] or options["target"] - best < _NEAR_THE_FINISH:
        return race.winner() == seat
    odds = [math.exp((score - best) / _SPREAD) for score in race.scores]
    return odds[seat] / sum(odds)
