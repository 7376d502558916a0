"""Which card beats which, and the tricks of a deal as they are played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tableside.cards.pack import Card, Cards, Hands, Pack, only_own


class Order:
    """The ranking of a pack under some trumps. `ranks` overrides the pack's order for some suits."""

    def __init__(
        self, pack: Pack, trump: str | None = None, ranks: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.pack = pack
        self.trump = trump
        self.trumps = pack.suits[trump] if trump else pack.none
        self.ranks = {suit: tuple(order) for suit, order in {**pack.ranks, **(ranks or {})}.items()}
        self._identity = (pack.game, trump, tuple(self.ranks.values()))
        # Each card's place in its suit, 0 being the highest, and all that beat it when it is winning.
        self.place = {card: self.ranks[card.suit].index(card.rank) for card in pack.all}
        self.beaters: dict[Card, Cards] = {}
        for suit, cards in pack.suits.items():
            higher = self.trumps if suit != trump else pack.none
            for card in sorted(cards, key=self.place.__getitem__):
                self.beaters[card] = higher
                higher |= card.bit

    def strength(self, card: Card) -> tuple[bool, int]:
        """A key that sorts cards from the cheapest to the dearest, trumps last."""
        return card.suit == self.trump, len(self.ranks[card.suit]) - self.place[card]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Order) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return Order, (self.pack, self.trump, self.ranks)


def starting_with(seats: tuple[int, ...], leader: int) -> tuple[int, ...]:
    at = seats.index(leader)
    return seats[at:] + seats[:at]


# Tricks and plays never change, but are not frozen: that would add a quarter to the cost of a move.
@dataclass(slots=True, unsafe_hash=True)
class Trick:
    order: Order
    # In their order of play, from the leader.
    seats: tuple[int, ...]
    cards: tuple[Card, ...] = ()
    # The index of the card that is winning.
    top: int = 0

    @property
    def best(self) -> Card:
        return self.cards[self.top]

    @property
    def winner(self) -> int:
        return self.seats[self.top]

    @property
    def led(self) -> Cards:
        """The whole suit that was led."""
        return self.order.pack.suits[self.cards[0].suit]

    @property
    def beaters(self) -> Cards:
        return self.order.beaters[self.cards[self.top]]

    def with_card(self, card: Card) -> Trick:
        order, cards, top = self.order, self.cards, self.top
        if cards and card.bit & +order.beaters[cards[top]]:
            top = len(cards)
        return Trick(order, self.seats, cards + (card,), top)  # noqa: RUF005

    def before(self, count: int) -> Trick:
        """The trick as it lay when it held this many cards."""
        trick = Trick(self.order, self.seats)
        for card in self.cards[:count]:
            trick = trick.with_card(card)
        return trick


@dataclass(slots=True, unsafe_hash=True)
class Play:
    """The card play of a deal: the hands, the trick on the table and those finished."""

    hands: Hands
    trick: Trick
    done: tuple[Trick, ...] = ()

    @property
    def turn(self) -> int:
        trick = self.trick
        return trick.seats[len(trick.cards)]

    @property
    def hand(self) -> Cards:
        trick = self.trick
        return self.hands[trick.seats[len(trick.cards)]]

    @property
    def over(self) -> bool:
        trick = self.trick
        return not trick.cards and not len(self.hands[trick.seats[0]])

    def with_card(self, card: Card) -> Play:
        before, done, hands = self.trick, self.done, [*self.hands]
        seats, played, trick = before.seats, len(before.cards), before.with_card(card)
        seat = seats[played]
        hands[seat] = card.pack.set(hands[seat] ^ card.bit)
        if played + 1 == len(seats):
            done += (trick,)
            top = trick.top
            trick = Trick(trick.order, seats[top:] + seats[:top])
        return Play(tuple(hands), trick, done)

    def won_by(self, *seats: int) -> list[Trick]:
        return [trick for trick in self.done if trick.winner in seats]

    def masked(self, seat: int) -> Play:
        return replace(self, hands=only_own(self.hands, seat))
