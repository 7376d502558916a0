"""Who sits where: a list of tables, each a list of pupils' ids, with None for a bot."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from tableside.errors import InputError, quoted
from tableside_widgets.classroom.room import Room

from .terms import Terms

Seats = list[int | None]
# Seconds away before a bot stands in: longer than a reload or a hiccup of the Wi-Fi.
GRACE = 20


def in_the_room(room: Room) -> list[int]:
    return [pupil.id for pupil in room.present if pupil.lang]


def spread(pupils: Sequence[int], terms: Terms) -> list[Seats]:
    """As few tables as will do, filled evenly."""
    count = -(-len(pupils) // terms.people)
    cuts = [-(-len(pupils) * n // count) for n in range(count + 1)] if count else []
    groups = [pupils[first:end] for first, end in pairwise(cuts)]
    return [[*group, *[None] * (terms.seats - len(group))] for group in groups]


def company(seats: Seats) -> int:
    return len(seats) - seats.count(None)


def read_seating(given: object, terms: Terms, known: Collection[int]) -> list[Seats]:
    if not isinstance(given, list) or not all(isinstance(each, list) for each in given):
        raise InputError(f"seating must be a list of tables, each a list of pupils, not {quoted(given)}")
    if any(len(seats) > terms.seats for seats in given):
        raise InputError(f"seating: a table has only {terms.seats} seats")
    seated = [pupil for seats in given for pupil in seats if pupil is not None]
    for pupil in seated:
        if type(pupil) is not int or pupil not in known:
            raise InputError(f"seating: there is no pupil {quoted(pupil)}")
        if seated.count(pupil) > 1:
            raise InputError(f"seating: pupil {pupil} has two seats")
    return [[*seats, *[None] * (terms.seats - len(seats))] for seats in given if company(seats)]
