"""One main roll as the class sees it: three kinds of result, and the equally likely outcomes behind them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from tableside.tallyup.dice import SIDES, Die, Face, box, points
from tableside.tallyup.position import read_picked
from tableside.tallyup.throwing import odds, outcome
from tableside_widgets.scenes.look import Json

Dice = tuple[Die, ...]
# Which side of each die is up, from 0. Two sides with the same face are still two outcomes.
Sides = tuple[int, ...]

SIGNS = {"score": "●", "bust": "✕", "tally-up": "★"}
# One die of each risk, so that no two can be confused in the counting.
_USUAL = "red yellow blue"


def dice_of(spec: Json) -> Dice:
    return box().named(read_picked(spec.get("dice", _USUAL)))


def faces_of(dice: Dice, sides: Sequence[int]) -> tuple[Face, ...]:
    return tuple(die.faces[side] for die, side in zip(dice, sides, strict=True))


def result(faces: tuple[Face, ...]) -> str:
    kind = outcome(faces)
    return "score" if kind == "circle" else kind


def added(faces: tuple[Face, ...]) -> int:
    return points(faces) if result(faces) == "score" else 0


@cache
def outcomes(dice: Dice) -> dict[Sides, str]:
    """The result of each, with the first die changing slowest."""
    return {sides: result(faces_of(dice, sides)) for sides in product(range(SIDES), repeat=len(dice))}


@cache
def ways(dice: Dice) -> Counter[str]:
    return Counter(outcomes(dice).values())


def chance(dice: Dice, kind: str) -> float:
    return ways(dice)[kind] / len(outcomes(dice))


def staying(dice: Dice, total: int) -> Fraction:
    """What one more main roll does to a running total, on average. The Up die is left out."""
    return odds(dice).points - odds(dice).bust * total


def break_even(dice: Dice) -> Fraction:
    return odds(dice).points / odds(dice).bust
