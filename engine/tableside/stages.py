"""A stage of a course: the part of a game that a learner has met so far."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tableside.standpoint import Standpoint

WHOLE_GAME = "whole"


class Stage(NamedTuple):
    """The rules stay whole, so a game played at any stage has an ordinary record."""

    # The phases that people play; bots get through the others for everyone, at once.
    played: frozenset[str]
    # What bots do in place of a move that is not taught yet. Such moves are not offered to people.
    instead: Callable[[Standpoint, str], str]
    # The badges and boards to keep off the table.
    hides: frozenset[str]
