"""A card play as a game describes it to the kernel, and the way there and back."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from tableside.analysis import kernel
from tableside.analysis.kernel import Ints
from tableside.cards.pack import Card, Cards
from tableside.cards.tricks import Order, Play


@cache
def _ranked(order: Order) -> tuple[tuple[Card, ...], dict[Card, int], list[int]]:
    """The cards in the kernel's order, each one's place in it, and the mask of each one's suit."""
    suits = list(order.pack.suits)
    cards = tuple(sorted(order.pack.all, key=lambda card: (suits.index(card.suit), order.place[card])))
    index = {card: at for at, card in enumerate(cards)}
    return cards, index, [sum(1 << index[each] for each in order.pack.suits[card.suit]) for card in cards]


@dataclass(frozen=True, kw_only=True)
class Contest:
    play: Play
    # The seats whose gain is counted. They want it high, unless it is a `misere`.
    scoring: Collection[int]
    misere: bool = False
    # A trick won by one of these ends the deal.
    stopping: Collection[int] = ()
    # What is gained for a trick, for the last one, and for each card in it.
    per_trick: int = 0
    last_trick: int = 0
    worth: Mapping[Card, int] = field(default_factory=dict)
    trump_by_lead: bool = False
    # When one of these is led, whoever can beat the best card must.
    beat: Iterable[Card] = ()
    # With teams by seat number: trump only to beat an opponent. With none, trump always.
    teams: int = 0
    # A card that each of some seats may play only when it has no other.
    keep: Mapping[int, Card] = field(default_factory=dict)
    # A playout reports whether these all fell in one trick.
    watch: Iterable[Card] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return _ranked(self.play.trick.order)[0]

    def mask(self, cards: Iterable[Card] | Cards) -> int:
        index = _ranked(self.play.trick.order)[1]
        return sum([1 << index[card] for card in cards])

    @cached_property
    def problem(self) -> Ints:
        """Seats count from the trick's leader, and its cards go back in their hands, to be laid again."""
        trick, k = self.play.trick, kernel
        cards, index, suits = _ranked(trick.order)
        p = [0] * k.SIZE
        for at, seat in enumerate(trick.seats):
            p[k.HANDS + at] = self.mask((*self.play.hands[seat], *trick.cards[at : at + 1]))
            p[k.KEEP + at] = self.mask([self.keep[seat]]) if seat in self.keep else 0
            p[k.TEAM + at] = seat % (self.teams or 1)
            p[k.SCORING] |= (seat in self.scoring) << at
            p[k.RAISING] |= ((seat in self.scoring) != self.misere) << at
            p[k.STOPPING] |= (seat in self.stopping) << at
        p[k.SEATS], p[k.LAID] = len(trick.seats), len(trick.cards)
        p[k.TRUMPS], p[k.TRUMP_BY_LEAD] = self.mask(trick.order.trumps), self.trump_by_lead
        p[k.BEAT], p[k.SPARE_MATE], p[k.WATCH] = self.mask(self.beat), bool(self.teams), self.mask(self.watch)
        p[k.PER_TRICK], p[k.LAST_TRICK] = self.per_trick, self.last_trick
        p[k.TRICK : k.TRICK + len(trick.cards)] = [index[card] for card in trick.cards]
        p[k.SUIT : k.SUIT + len(suits)] = suits
        if self.worth:
            p[k.WORTH : k.WORTH + len(cards)] = [self.worth[card] for card in cards]
        return np.array(p, dtype=np.int64)

    def playouts(self, seed: int, first: int, n: int, *, noise: int = 0, lines: int = 0) -> tuple[Ints, Ints]:
        """Reports on games `first` to `first + n`, and the cards of the first `lines` of them."""
        reports = np.empty((n, kernel.REPORT), dtype=np.int64)
        played = np.full((lines, kernel.MOST_PLIES), -1, dtype=np.int64)
        kernel.play_out(self.problem, seed, first, noise, reports, played, np.empty(6, dtype=np.int64))
        return reports, played

    def line(self, seed: int, game: int = 0, *, noise: int = 0) -> list[Card]:
        """The cards still to be played in one playout."""
        played, cards = self.playouts(seed, game, 1, noise=noise, lines=1)[1][0].tolist(), self.cards
        return [cards[at] for at in played[len(self.play.trick.cards) :] if at >= 0]
