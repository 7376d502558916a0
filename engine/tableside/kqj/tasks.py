"""What a KQJ scenario may ask, besides what every card game may."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tableside.cards import tasks
from tableside.errors import InputError
from tableside.events import event
from tableside.kqj.scoring import InPlay
from tableside.kqj.terms import MODES, points, ranks_as_trumps
from tableside.notation import whole_number
from tableside.state import State
from tableside.tasks import Answer, Goal, Question


def in_play(state: State) -> InPlay:
    phase = state.phase.inner
    if not isinstance(phase, InPlay):
        raise InputError("nobody has taken in this position")
    return phase


def winning_card(state: State, seat: int) -> Answer:
    """As in every card game, but saying so when the order of the ranks decides it."""
    mode, suit = in_play(state).terms.mode, tasks.shown_trick(state).best.suit
    rule = "trump-order" if ranks_as_trumps(mode, suit) else "plain-order"
    answer = tasks.winning_card_by_rank(state, seat, rule, f"outranks-{rule}")
    modes = [event("modes", f"ranks-{mode}")] if mode in MODES else []
    return replace(answer, working=[*modes, *answer.working], hides=answer.hides | {"points"})


def trick_points(state: State, seat: int) -> Answer:
    return tasks.trick_worth(state, partial(points, in_play(state).terms.mode))


def take_points(first: State, now: State, seat: int, least: str) -> bool | None:
    """The learner's team wins the next trick, with at least this many card points in it."""
    wanted, before = whole_number(least, "the number of points", 1, 236), in_play(first)
    terms = before.terms
    for trick in in_play(now).play.done[len(before.play.done) :]:
        ours = terms.team_of(trick.winner) == terms.team_of(seat)
        return ours and points(terms.mode, trick.cards) >= wanted
    return None


QUESTIONS = tasks.QUESTIONS | {
    "winning-card": Question("choose", winning_card),
    "trick-points": Question("count", trick_points),
}
GOALS: dict[str, Goal] = tasks.GOALS | {"trick-points": take_points}
