"""Recipes for fresh exercises, by rule."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from tableside.cards.dealing import Dealt, shuffled
from tableside.practice.drills import Recipe, any_order, walk
from tableside.state import State
from tableside.wallachen.game import GAME
from tableside.wallachen.terms import PACK, SEATS


def _ending(rng: Random) -> State:
    size = rng.randint(3, 6)
    hands = Dealt.cut(shuffled(PACK.all, rng), len(SEATS), size).hands
    return GAME.position(hands=hands, trump=rng.choice(list(PACK.suits)), leader=rng.choice(SEATS))


def _mid_trick(rng: Random) -> Iterator[State]:
    state = _ending(rng)
    for _ in range(rng.randint(1, 2)):
        state = state.advance(rng.choice(state.legal()))
    yield state


def _auctions(rng: Random) -> list[State]:
    start = GAME.deal(seed=rng, dealer=rng.choice(SEATS)).play("keep keep keep")
    return any_order(takewhile(lambda state: state.phase.stage == "auction", walk(start, rng)), rng)


_CARDS = Recipe(_mid_trick, "legal-cards")
_CALLS = Recipe(_auctions, "legal-moves")

DRILLS = {
    "opening": [_CALLS],
    "overcall": [_CALLS],
    "hold": [_CALLS],
    "follow-suit": [_CARDS],
    "must-trump": [_CARDS],
    "free-discard": [_CARDS._replace(permits=True)],
    "must-beat": [_CARDS],
}
