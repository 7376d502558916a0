"""A view: all that one seat may know."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from tableside.events import Event
from tableside.game import Start
from tableside.phase import Phase
from tableside.rules import Ruling, refuse
from tableside.standpoint import Standpoint
from tableside.words import plain

if TYPE_CHECKING:
    from tableside.state import State


class View(Standpoint):
    """It holds a masked phase and redacted events, and no way back to the state."""

    __slots__ = ("_events", "_seat")

    def __init__(self, start: Start, phase: Phase, seat: int, events: tuple[Event, ...]) -> None:
        self._start = start
        self._phase = phase
        self._seat = seat
        self._events = events

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def events(self) -> tuple[Event, ...]:
        return self._events

    def legal(self) -> tuple[str, ...]:
        """The seat's moves; none when it is not its turn."""
        return self._phase.legal() if self.turn == self._seat else ()

    def _judge(self, move: str) -> Ruling:
        return self._phase.judge(move) if self.turn == self._seat else refuse("wrong-phase", "not-your-turn")

    def sample(self, rng: Random) -> State:
        """A random whole state that gives this same view."""
        return self.game.imagine(self, rng)

    def to_dict(self) -> dict[str, Any]:
        """The view as plain JSON."""
        return {
            "game": self.game.name,
            "options": plain(self.options),
            "seat": self._seat,
            "turn": self.turn,
            "scores": list(self.scores),
            **self.layout().summary(self._seat),
            "legal": [str(move) for move in self.legal()],
            "events": [each.to_dict() for each in self._events],
        }

    def _identity(self) -> tuple[object, ...]:
        return self._start, self._seat, self._events, self._phase

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())
