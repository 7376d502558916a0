"""What a KQJ scenario may ask, besides what every card game may."""

from __future__ import annotations

from dataclasses import replace

from tableside.cards import tasks
from tableside.errors import InputError
from tableside.events import event
from tableside.kqj.scoring import InPlay
from tableside.kqj.terms import PACK, points, ranks_as_trumps
from tableside.state import State
from tableside.tasks import Answer, Goal, Question


def in_play(state: State) -> InPlay:
    phase = state.phase.inner
    if not isinstance(phase, InPlay):
        raise InputError("nobody has taken in this position")
    return phase


def winning_card(state: State, seat: int) -> Answer:
    """As in every card game, but saying so when the order of the ranks decides it."""
    answer, trick = tasks.winning_card(state, seat), tasks.shown_trick(state)
    beaten = PACK.of(trick.cards) & PACK.suits[trick.best.suit] - trick.best.bit
    rule = "trump-order" if ranks_as_trumps(in_play(state).terms.mode, trick.best.suit) else "plain-order"
    ranks = [event(rule, f"outranks-{rule}", card=trick.best, cards=beaten)] if beaten else []
    return replace(answer, working=[*ranks, *answer.working], hides=answer.hides | {"points"})


def trick_points(state: State, seat: int) -> Answer:
    """What the trick on the table is worth."""
    mode, cards = in_play(state).terms.mode, tasks.shown_trick(state).cards
    working = [event("card-points", "card-worth", card=card, n=points(mode, [card])) for card in cards]
    return Answer(number=points(mode, cards), working=working, hides=frozenset({"points"}))


QUESTIONS = tasks.QUESTIONS | {
    "winning-card": Question("choose", winning_card),
    "trick-points": Question("count", trick_points),
}
GOALS: dict[str, Goal] = {**tasks.GOALS}
