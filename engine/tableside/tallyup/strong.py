"""The strong bot plays to win the race: it runs the game to its end after each move, with the same dice."""

from __future__ import annotations

import time
from random import Random

from tableside.analysis.noise import assured_gain
from tableside.bots import Advice, because
from tableside.errors import InputError
from tableside.tallyup.bot import basic
from tableside.tallyup.race import Race
from tableside.tallyup.table import DicePhase
from tableside.view import View

# The work is planned by the rolls that a slow machine makes in a second, so that a seed repeats the move.
_ROLLS_A_SECOND, _ROLLS_TO_SET_UP = 80_000, 12
_RESERVE = 0.15
_FEWEST_SAMPLES, _MOST_SAMPLES = 4, 1000


def strong(view: View, rng: Random, seconds: float) -> Advice:
    usual = basic(view, rng)
    try:
        wins = _raced(view, rng, seconds * (1 - _RESERVE))
    except InputError:
        # Edited dice may never end the game.
        return usual
    best, n = max(wins, key=lambda move: sum(wins[move])), len(wins[usual.move])
    gains = [new - old for new, old in zip(wins[best], wins[usual.move], strict=True)]
    if n < _FEWEST_SAMPLES or assured_gain(gains, 1 if len(wins) == 2 else 2) <= 0:
        return usual
    return because(best, "wins-more", n=n, won=sum(wins[best]), usual=sum(wins[usual.move]))


def _raced(view: View, rng: Random, seconds: float) -> dict[str, list[bool]]:
    phase, deadline = view.phase, time.monotonic() + seconds
    assert isinstance(phase, DicePhase)
    rolls = seconds * _ROLLS_A_SECOND * 8 / (5 + view.players)
    wins: dict[str, list[bool]] = {move: [] for move in view.legal()}
    for _ in range(_MOST_SAMPLES):
        if rolls < 0 or time.monotonic() > deadline:
            break
        luck = rng.getrandbits(62)
        for move, won in wins.items():
            race = Race(phase, luck)
            race.end_round(move)
            won.append(race.winner() == view.seat)
            rolls -= race.rolls + _ROLLS_TO_SET_UP
    return wins
