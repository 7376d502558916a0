"""A scenario, and a go at one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from tableside.errors import IllegalMove
from tableside.notation import parts, tidy
from tableside.state import State
from tableside.tasks import Answer, Goal
from tableside.words import Phrase

Task = Literal["watch", "do", "choose", "count"]
T = TypeVar("T")

# A goal that is still open after this many moves is missed: some games can go on for ever.
_LONGEST = 120


def in_language(texts: Mapping[str, T], lang: str, otherwise: T) -> T:
    """One language is enough: what a scenario lacks comes from the first that it has."""
    return texts[lang] if lang in texts else next(iter(texts.values()), otherwise)


def scenario_id(typed: object) -> str:
    return tidy(str(typed)).lower()


def file_key(file: Path, name: str) -> str:
    """Of a resolved path."""
    return f"{file.parent.parent.name}/{file.stem}/{name}"


def inline_key(course: str, name: str) -> str:
    """A kernel does not know its notebook's name, so the ids of a course's cells share one space."""
    return f"{course}/inline/{name}"


def is_inline(key: str) -> bool:
    return key.split("/")[1] == "inline"


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    id: str
    # "course/file/id": what progress is kept under.
    key: str
    teaches: tuple[str, ...]
    state: State
    seat: int
    open: bool
    task: Task
    # The moves to watch, the goals to reach, or the one question to answer.
    asks: tuple[str, ...]
    # Badges, piles and boards to keep off the table, and rules to keep out of the log.
    hide: frozenset[str] = frozenset()
    script: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()
    prompt: Mapping[str, str] = field(default_factory=dict)
    # A drill has this in place of a prompt in each language.
    worded: Phrase | None = None
    hints: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    after: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    # The goals that are a teacher's own Python, by their names in `asks`.
    functions: Mapping[str, Goal] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<scenario {self.id!r}: show it with Lesson(...)>"

    @cached_property
    def answer(self) -> Answer:
        """The engine's answer to a `choose` or a `count`."""
        name, arguments = parts(self.asks[0])
        return self.state.game.questions[name].ask(self.state, self.seat, *arguments)

    @cached_property
    def _goals(self) -> list[tuple[Goal, list[str]]]:
        own, known = self.functions, self.state.game.goals
        return [
            (own[name], []) if name in own else (known[name], rest) for name, rest in map(parts, self.asks)
        ]

    def goals_reached(self, now: State) -> list[bool | None]:
        return [goal(self.state, now, self.seat, *arguments) for goal, arguments in self._goals]

    def begin(self) -> Go:
        return Go(self, self.state, self.script)


class Go(NamedTuple):
    """A `do` scenario some moves in."""

    scenario: Scenario
    state: State
    # What is left of the script.
    script: tuple[str, ...]
    own: tuple[str, ...] = ()
    length: int = 0

    @property
    def verdict(self) -> bool | None:
        """Whether the goal is reached; None while that is open."""
        reached = self.scenario.goals_reached(self.state)
        if all(reached):
            return True
        return False if False in reached or self.state.over or self.length >= _LONGEST else None

    @property
    def learner_to_move(self) -> bool:
        return self.state.turn == self.scenario.seat

    def play(self, move: str) -> Go:
        """After the learner's move."""
        state = self.state.play(move)
        return self._replace(state=state, own=(*self.own, state.moves[-1]), length=self.length + 1)

    def reply(self) -> Go:
        """After another seat or chance has made the first allowed move of the script, or the plain one."""
        for at, move in enumerate(self.script):
            try:
                state = self.state.play(move)
            except IllegalMove:
                continue
            return self._replace(
                state=state, script=self.script[:at] + self.script[at + 1 :], length=self.length + 1
            )
        return self._replace(state=self.state.play(self.state.phase.plain_move()), length=self.length + 1)

    def onwards(self) -> Go:
        """At the learner's next move, or at the verdict."""
        go = self
        while not go.learner_to_move and go.verdict is None:
            go = go.reply()
        return go
