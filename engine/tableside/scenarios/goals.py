"""A teacher's Python function as a scenario's goal."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from difflib import get_close_matches
from inspect import Parameter, signature

from tableside.errors import InputError, quoted
from tableside.state import State


class GoalError(InputError):
    """The teacher's function raised, or returned something that is no verdict."""


class PythonGoal:
    """True reaches the goal. Anything else leaves it open, so that a plain comparison waits for the end.

    Only a function that returns None at the start is taken to mean "missed" by False.
    """

    def __init__(self, function: Callable[..., object], start: State, seat: int) -> None:
        self._function = function
        self.name = str(getattr(function, "__name__", "goal")).strip("<>")
        try:
            taken = signature(function)
            needed = [each for each in taken.parameters.values() if each.default is Parameter.empty]
            self._takes = 2 if len(needed) == 2 else 1
            taken.bind(*[None] * self._takes)
        except (TypeError, ValueError):
            raise GoalError(f"the goal must take the state, as in def {self.name}(state):") from None
        at_first = self._asked(start, seat)
        if at_first:
            raise GoalError(
                f"{self.name}() returns True before the learner has moved; "
                "to judge at the end, write: return state.over and ..."
            )
        self._can_miss = at_first is None

    def __call__(self, first: State, now: State, seat: int) -> bool | None:
        said = self._asked(now, seat)
        return said if said or self._can_miss else None

    def _asked(self, state: State, seat: int) -> bool | None:
        try:
            said = self._function(*(state, seat)[: self._takes])
        except (Exception, SystemExit) as error:
            own = traceback.extract_tb(error.__traceback__)[1:2]
            first = getattr(getattr(self._function, "__code__", None), "co_firstlineno", None)
            line = f" in its line {(own[0].lineno or first) - first + 1}" if own and first else ""
            raise GoalError(
                f"{self.name}() raised {type(error).__name__}{line}, {_when(state)}: {described(error)}"
            ) from error
        # NumPy's flags are no bools.
        if said is not None and type(said).__name__ not in ("bool", "bool_"):
            raise GoalError(
                f"{self.name}() returned {quoted(said)} {_when(state)}; "
                "return True or False, as in: return state.scores[0] > 0"
            )
        return None if said is None else bool(said)


def described(error: BaseException) -> str:
    """With the nearest name, for a misspelt attribute."""
    if isinstance(error, AttributeError) and error.name:
        near = get_close_matches(error.name, [name for name in dir(error.obj) if name[0] != "_"], n=1)
        return f"{error}; did you mean {near[0]!r}?" if near else str(error)
    return str(error)


def _when(state: State) -> str:
    # Earlier moves may hold cards that the learner must not see.
    return f"after move {len(state.moves)}" if state.moves else "before any move"
