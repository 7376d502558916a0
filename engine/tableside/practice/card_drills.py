"""What the drills of every card game start from: small endings, and tricks played in them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from random import Random

from tableside.cards.dealing import Dealt, Rows, shuffled
from tableside.cards.pack import Card
from tableside.cards.tasks import card_play
from tableside.state import State

Ending = Callable[[Random], State]
Positions = Callable[[Random], Iterator[State]]


def small_hands(cards: Iterable[Card], seats: int, size: int, rng: Random) -> Rows:
    return Dealt.cut(shuffled(cards, rng), seats, size).hands


def with_cards_played(state: State, count: int, rng: Random) -> State:
    """After so many allowed cards, picked at random."""
    for _ in range(count):
        state = state.advance(rng.choice([move for move in state.legal() if isinstance(move, Card)]))
    return state


def mid_trick(ending: Ending) -> Positions:
    """An ending in which a card has been led and somebody has yet to play."""

    def positions(rng: Random) -> Iterator[State]:
        state = ending(rng)
        yield with_cards_played(state, rng.randrange(1, _seats(state)), rng)

    return positions


def finished_trick(ending: Ending) -> Positions:
    """An ending whose first trick lies complete on the table."""

    def positions(rng: Random) -> Iterator[State]:
        state = ending(rng)
        yield with_cards_played(state, _seats(state), rng)

    return positions


def _seats(state: State) -> int:
    play = card_play(state)
    assert play is not None
    return len(play.trick.seats)
