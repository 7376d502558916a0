"""Sequences and carrés: what they are, and what they are worth."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tableside.cards.pack import Cards
from tableside.kqj.terms import PACK, PLAIN_ORDER
from tableside.rules import Ruling, allow, refuse
from tableside.words import Phrase, phrase

SEQUENCE_ORDER = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "H", "A")
SEQUENCE_VALUES = {3: 20, 4: 50, 5: 100, 6: 200}
_CARRE_VALUES = {"9": 270, "8": 220, "7": 140, "6": 0, "5": 0, "4": 0}
_USUAL_CARRE = 100


class Combination(NamedTuple):
    cards: Cards
    value: int
    # Its rank if it is a carré.
    carre: str = ""

    @property
    def rule(self) -> str:
        return "carres" if self.carre else "sequences"

    @property
    def move(self) -> str:
        return "show:" + ",".join(self.cards)

    @property
    def name(self) -> Phrase:
        if self.carre:
            return phrase("combination.carre", rank=phrase(f"rank.{self.carre}"))
        return phrase(f"combination.{len(self.cards)}")


def _every_combination() -> Iterator[Combination]:
    for rank in PLAIN_ORDER:
        yield Combination(
            PACK.of(suit + rank for suit in PACK.suits), _CARRE_VALUES.get(rank, _USUAL_CARRE), rank
        )
    for length, value in reversed(SEQUENCE_VALUES.items()):
        for suit in PACK.suits:
            for low in range(len(SEQUENCE_ORDER) - length + 1):
                yield Combination(PACK.of(suit + rank for rank in SEQUENCE_ORDER[low : low + length]), value)


COMBINATIONS = {each.cards: each for each in _every_combination()}


def combinations_in(hand: Cards) -> list[Combination]:
    absent = ~hand
    return [each for cards, each in COMBINATIONS.items() if not +cards & absent]


def value_of(shown: list[Combination]) -> int:
    return sum(each.value for each in shown)


def best_set(cards: Cards) -> list[Combination]:
    """The combinations that are worth the most together, no card being used twice."""
    sets = ([each, *best_set(cards - each.cards)] for each in combinations_in(cards) if each.value)
    # Between equals, four Heroes bring a peek.
    return max(
        sets, key=lambda shown: (value_of(shown), any(each.carre == "H" for each in shown)), default=[]
    )


def judge_shape(cards: Cards) -> Ruling:
    """Whether some cards make a combination, and if not, what they come nearest to."""
    if cards in COMBINATIONS:
        return allow(COMBINATIONS[cards].rule)
    if len({card.rank for card in cards}) == 1 and len(cards) > 1:
        return refuse("carres")
    if len({card.suit for card in cards}) == 1 and len(cards) in SEQUENCE_VALUES:
        return refuse("sequence-order", cards=cards)
    return refuse("sequences")
