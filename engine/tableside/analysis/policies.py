"""Who chooses the moves of a simulated game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from inspect import signature
from random import Random
from typing import Any

from tableside.bots import Bot, bot
from tableside.errors import InputError, quoted
from tableside.game import Game
from tableside.state import State
from tableside.view import View

# From a state to the next, for the seat to move.
Mover = Callable[[State, int, Random], State]


def at_random(state: State, seat: int, rng: Random) -> State:
    return state.advance(rng.choice(state.legal()))


def by_rules_of_thumb(state: State, seat: int, rng: Random) -> State:
    """The basic bots read no events, and telling them would take most of the time."""
    legal = state.legal() if state.phase.stage == "play" else ()
    if len(legal) == 1:
        return state.advance(legal[0])
    view = View(state.start, state.phase.masked(seat), seat, ())
    return state.advance(state.game.bots["basic"](view, rng).move)


def _mover(game: Game, policy: object) -> Mover:
    if isinstance(policy, str):
        chosen = bot(game, policy)
        return {"random": at_random, "basic": by_rules_of_thumb}.get(policy) or _mover(game, chosen)
    choose: Any = policy.choose if isinstance(policy, Bot) else policy
    if _takes(choose, 2):
        return lambda state, seat, rng: _played(state, choose(state.view(seat), rng))
    if _takes(choose, 1):
        return lambda state, seat, rng: _played(state, choose(state.view(seat)))
    raise InputError(
        f"a policy is 'basic', 'random', a bot, or a function of a view and an rng, not {quoted(policy)}"
    )


def _takes(function: Any, arguments: int) -> bool:
    try:
        signature(function).bind(*range(arguments))
    except (TypeError, ValueError):
        return False
    return True


def _played(state: State, move: object) -> State:
    then = state.play(move) if isinstance(move, str) else state
    if then.before is not state:
        raise InputError(f"the policy must return one move, such as view.legal()[0], not {quoted(move)}")
    return then


def movers(game: Game, policy: object, players: int) -> list[Mover]:
    """One policy for everyone, or a list with one a seat."""
    if isinstance(policy, str) or not isinstance(policy, Sequence):
        return [_mover(game, policy)] * players
    if len(policy) != players:
        raise InputError(f"policy: expected one for each of {players} seats, found {len(policy)}")
    return [_mover(game, each) for each in policy]
