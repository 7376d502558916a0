"""The pack, what its cards are worth in each mode, and the terms on which a deal is played."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tableside.cards.pack import Card, Pack, suit_name
from tableside.cards.tricks import Order, starting_with
from tableside.options import Options
from tableside.phase import Phase
from tableside.words import Phrase, phrase

PLAIN_ORDER = ("A", "10", "H", "K", "Q", "J", "9", "8", "7", "6", "5", "4")
TRUMP_ORDER = ("9", "8", "7", "A", "10", "H", "K", "Q", "J", "6", "5", "4")
# Black and red by turns, as a hand is sorted.
PACK = Pack("kqj", dict.fromkeys("SHCD", PLAIN_ORDER))
SEATS = (0, 1, 2, 3, 4, 5)
TRICKS = 8
FIRST_PACKET = 5

# A deal's mode is one of these, or the trump suit.
NO_TRUMP, ALL_TRUMP = MODES = ("notrump", "alltrump")

_POINTS = {
    column: dict(zip(PLAIN_ORDER, points, strict=True))
    for column, points in {
        "plain": (12, 10, 7, 5, 4, 3, 2, 1, 0, 0, 0, 0),
        "trump": (12, 10, 7, 5, 4, 3, 27, 22, 14, 0, 0, 0),
        NO_TRUMP: (20, 17, 7, 5, 4, 3, 2, 1, 0, 0, 0, 0),
        ALL_TRUMP: (6, 5, 4, 3, 2, 1, 17, 14, 7, 0, 0, 0),
    }.items()
}


def rank_points(mode: str, suit: str) -> dict[str, int]:
    return _POINTS[mode if mode in MODES else "trump" if suit == mode else "plain"]


def points(mode: str, cards: Iterable[Card]) -> int:
    return sum(rank_points(mode, card.suit)[card.rank] for card in cards)


def ranks_as_trumps(mode: str, suit: str) -> bool:
    return mode in (suit, ALL_TRUMP)


@cache
def order_for(mode: str) -> Order:
    ranks = {suit: TRUMP_ORDER for suit in PACK.suits if ranks_as_trumps(mode, suit)}
    return Order(PACK, None if mode in MODES else mode, ranks)


def mode_name(mode: str) -> Phrase:
    return phrase(f"mode.{mode}") if mode in MODES else suit_name(mode)


def team_name(team: int) -> Phrase:
    return phrase(f"team.{team}")


class Terms(NamedTuple):
    """What the whole table knows about a deal."""

    options: Options
    dealer: int
    # What a tie left for the next team to win a deal.
    carry: int = 0
    taker: int | None = None
    mode: str = NO_TRUMP

    @property
    def from_forehand(self) -> tuple[int, ...]:
        return starting_with(SEATS, (self.dealer + 1) % len(SEATS))

    @property
    def teams(self) -> int:
        return int(self.options["teams"])

    def team_of(self, seat: int) -> int:
        return seat % self.teams


class DealPhase(Phase):
    __slots__ = ()
    terms: Terms

    @property
    def scores(self) -> tuple[int, ...]:
        return (0,) * len(SEATS)

    @property
    def carry(self) -> int:
        """What is carried into the next deal."""
        return self.terms.carry
