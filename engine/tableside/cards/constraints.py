"""Deals under constraints."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, islice
from random import Random
from typing import TYPE_CHECKING, Any

from tableside.cards.dealing import Dealt, seeded, shuffled
from tableside.cards.fitting import Fitting, TooIntricate
from tableside.cards.pack import Card
from tableside.cards.wishes import Wish, place_name, read_wishes
from tableside.errors import InputError, quoted
from tableside.state import State

if TYPE_CHECKING:
    from tableside.cards.game import CardGame

_MOST_TRIES = 5000
_TRIAL_DEALS = 5


class Dealing:
    """A function from an rng to a deal. Every deal that fits is as likely as any other."""

    def __init__(self, game: CardGame, where: object, keywords: Mapping[str, Any]) -> None:
        self._game, self._where, self._keywords = game, where, dict(keywords)
        game.deal(**keywords)
        self._sieve = _sieve(game, tuple(read_wishes(game, where)))

    def __call__(self, rng: Random) -> State:
        cards: dict[str, Any] = self._sieve.draw(seeded(rng)).keywords
        return self._game.deal(**cards, **self._keywords)

    def __repr__(self) -> str:
        return f"<{self._game.name} deals where {_reading(self._game, self._sieve.wishes)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealing, (self._game, self._where, self._keywords)


def _reading(game: CardGame, wishes: Sequence[Wish]) -> str:
    return "; ".join(
        f"{place_name(game, place)} holds " + " and ".join(wish.reading() for wish in own)
        for place, own in groupby(wishes, lambda wish: wish.place)
    )


class _Sieve:
    """Deals to fit the places with the rarest wishes, and deals again until any others fit too."""

    def __init__(self, game: CardGame, wishes: Sequence[Wish]) -> None:
        self.game, self.wishes = game, wishes
        stock = len(game.pack.all) - game.seats * game.hand_size
        self._sizes = [game.hand_size] * game.seats + ([1, stock - 1] if game.turns_card else [stock])
        for wish in wishes:
            self._check(wish)
        places = sorted({wish.place for wish in wishes})
        places.sort(key=lambda place: self._fitted([wish for wish in wishes if wish.place == place]).chance)
        with suppress(TooIntricate):
            for count in range(1, len(places) + 1):
                self._fitting = self._fitted([wish for wish in wishes if wish.place in places[:count]])
                self._unfitted = [wish for wish in wishes if wish.place in places[count:]]
        rng = Random(0)
        found = filter(None, (self._tried(rng) for _ in range(_MOST_TRIES)))
        if self._unfitted and len(list(islice(found, _TRIAL_DEALS))) < _TRIAL_DEALS:
            raise InputError("where: no deal fits all of this, or too few to find; leave out a seat's wishes")

    def _check(self, wish: Wish) -> None:
        game, size = self.game, self._sizes[wish.place]
        asked = _reading(game, [wish])
        if wish.low > len(wish.cards):
            raise InputError(f"where: '{asked}' cannot be: the pack has only {len(wish.cards)}")
        if wish.low > size:
            raise InputError(f"where: '{asked}' cannot be: it is dealt only {size}")
        most = {each.place: each for each in self.wishes if each.cards == wish.cards}.values()
        if sum(each.low for each in most) > len(wish.cards):
            asked = _reading(game, list(most))
            raise InputError(f"where: '{asked}' cannot be: the pack has only {len(wish.cards)}")

    def _fitted(self, wishes: list[Wish]) -> Fitting:
        fitting = Fitting(self.game.pack.all, self._sizes, wishes)
        if fitting.chance:
            return fitting
        for wish in list(wishes):
            fewer = [each for each in wishes if each is not wish]
            with suppress(TooIntricate):
                wishes = wishes if Fitting(self.game.pack.all, self._sizes, fewer).chance else fewer
        raise InputError(
            f"where: no deal of {self.game.hand_size} cards each fits '{_reading(self.game, wishes)}'"
        )

    def _tried(self, rng: Random) -> list[list[Card]] | None:
        rows = self._fitting.draw(rng)
        counts = (sum(card in wish.cards for card in rows[wish.place]) for wish in self._unfitted)
        fits = all(wish.low <= n <= wish.high for wish, n in zip(self._unfitted, counts, strict=True))
        return rows if fits else None

    def draw(self, rng: Random) -> Dealt:
        while (rows := self._tried(rng)) is None:
            pass
        cards = [card for row in rows for card in shuffled(row, rng)]
        return Dealt.cut(cards, self.game.seats, self.game.hand_size)


@lru_cache(maxsize=8)
def _sieve(game: CardGame, wishes: tuple[Wish, ...]) -> _Sieve:
    try:
        return _Sieve(game, wishes)
    except TooIntricate:
        raise InputError(f"where: too many wishes for one seat in {quoted(_reading(game, wishes))}") from None
