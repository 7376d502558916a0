"""Endings with chosen cards in chosen hands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from random import Random

from tableside.cards.dealing import shuffled
from tableside.cards.pack import Cards
from tableside.kqj.combinations import SEQUENCE_ORDER
from tableside.kqj.game import GAME
from tableside.kqj.tasks import in_play
from tableside.kqj.terms import PACK, SEATS, TRICKS
from tableside.practice.card_drills import Positions
from tableside.state import State

# What was won before the ending began is beside the point in most drills.
UNSCORED = "points card-points"


def any_suit(rng: Random) -> str:
    return rng.choice(list(PACK.suits))


def of_suit(suit: str, ranks: Iterable[str]) -> Cards:
    return PACK.of(suit + rank for rank in ranks)


def carre(rank: str) -> Cards:
    return PACK.of(suit + rank for suit in PACK.suits)


def run(suit: str, length: int, rng: Random) -> Cards:
    low = rng.randint(0, len(SEQUENCE_ORDER) - length)
    return of_suit(suit, SEQUENCE_ORDER[low : low + length])


def ending(
    rng: Random,
    size: int,
    mode: str,
    held: Mapping[int, Cards] | None = None,
    *,
    pool: Cards = PACK.all,
    leader: int | None = None,
) -> State:
    """Hands that hold `held`, filled up from the `pool`. The taker is of seat 0's team."""
    held = held or {}
    rest = iter(shuffled(pool - sum(held.values()), rng))
    hands = [list(held.get(seat, ())) for seat in SEATS]
    hands = [hand + [next(rest) for _ in range(size - len(hand))] for hand in hands]
    lead = rng.choice(SEATS) if leader is None else leader
    tricks = (TRICKS - size + rng.randint(0, 1)) // 2
    return GAME.position(hands, mode, leader=lead, declarer=rng.choice(SEATS[::2]), tricks=tricks)


def play_on(state: State, rng: Random, until: Callable[[State], bool] = lambda state: False) -> State:
    """Cards at random, with nothing shown or announced, until that holds or the deal is over."""
    while isinstance(state.turn, int) and not until(state):
        state = state.advance(rng.choice([move for move in state.legal() if move in PACK.by_name]))
    return state


def to_seat(state: State, seat: int, rng: Random) -> State:
    return play_on(state, rng, lambda now: now.turn == seat)


def to_next_trick(state: State, rng: Random) -> State:
    done = len(in_play(state).play.done)
    return play_on(state, rng, lambda now: len(in_play(now).play.done) > done)


def where(positions: Positions, test: Callable[[State], object]) -> Positions:
    return lambda rng: filter(test, positions(rng))
