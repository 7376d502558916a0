"""Exact odds, as pure functions of the dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from tableside.tallyup.dice import SIDES, Die, Face, points, stars

Outcome = Literal["score", "circle", "bust", "tally-up"]


def outcome(main: tuple[Face, ...]) -> Outcome:
    """What a main roll is. A circle scores too."""
    if stars(main) > 1:
        return "bust" if stars(main) == 2 else "tally-up"
    return "circle" if any(face.circled for face in main) else "score"


def is_bonus_bust(main: Iterable[Face], bonus: Iterable[Face]) -> bool:
    return stars(main) + stars(bonus) > 1


@lru_cache(maxsize=256)
def throws(dice: tuple[Die, ...]) -> Mapping[tuple[Face, ...], Fraction]:
    """Every way that the dice can land, with its chance."""
    ways = Counter(product(*(die.faces for die in dice)))
    return {faces: Fraction(n, SIDES ** len(dice)) for faces, n in ways.items()}


class Odds(NamedTuple):
    """The chances of one main roll. `scores` includes `circle`; `points` is the mean, a bust counting 0."""

    scores: Fraction
    bust: Fraction
    tally_up: Fraction
    circle: Fraction
    points: Fraction


@lru_cache(maxsize=256)
def odds(dice: tuple[Die, ...]) -> Odds:
    def chance(*wanted: Outcome) -> Fraction:
        return sum((p for faces, p in throws(dice).items() if outcome(faces) in wanted), Fraction())

    mean = sum((p * points(faces) for faces, p in throws(dice).items() if stars(faces) < 2), Fraction())
    return Odds(chance("score", "circle"), chance("bust"), chance("tally-up"), chance("circle"), mean)
