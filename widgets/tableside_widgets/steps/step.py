"""What the four kinds of task share: hints, attempts and the frame around the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Literal

from tableside.events import Event
from tableside.scenarios.judging import attempt
from tableside.scenarios.scenario import Scenario, in_language
from tableside.state import State
from tableside.words import phrase
from tableside_widgets.scenes.look import Json, Look, action
from tableside_widgets.scenes.screen import Notice
from tableside_widgets.steps.house_rules import with_house_rules
from tableside_widgets.surface import Click
from tableside_widgets.wording import names_around, table_voice


class Step:
    icon: ClassVar[str]

    def __init__(
        self, scenario: Scenario, lang: str, record: Callable[[Json], None], *, one_try: bool = False
    ) -> None:
        self.scenario = scenario
        self.one_try = one_try
        self.voice = table_voice(
            scenario.state.game, lang, names_around(scenario.seat, scenario.state.players, lang)
        )
        self.ever_solved = False
        self._record = record
        self._hints = in_language(scenario.hints, lang, ())
        self.prompt = with_house_rules(in_language(scenario.prompt, lang, ""), scenario, self.voice)
        if scenario.worded:
            self.prompt = self.voice(scenario.worded)
            self._hints = tuple(self.voice(f"rule.{rule}.text") for rule in scenario.teaches)
        self._hints_taken = 0
        self.restart()

    def restart(self) -> None:
        self.status: Literal["open", "solved", "missed"] = "open"
        self.notice: Notice | None = None

    def clicked(self, click: Click) -> None:
        if click.get("do") == "retry":
            self._hints_taken = 0 if self.status == "solved" else self._hints_taken
            self.restart()
        elif click.get("do") == "hint":
            self._hints_taken = min(self._hints_taken + 1, len(self._hints) + 1)
        elif self.status == "open":
            self.act(click)

    def act(self, click: Click) -> None:
        raise NotImplementedError

    def screen(self) -> Json:
        raise NotImplementedError

    def solution(self) -> str:
        """The last hint."""
        raise NotImplementedError

    @property
    def guided(self) -> bool:
        """Whether the last hint has been taken, so that the table points the way."""
        return self._hints_taken > len(self._hints) and self.status == "open"

    def hints(self) -> list[str]:
        if self.status == "solved":
            return []
        return [*self._hints[: self._hints_taken], *([self.solution()] if self.guided else [])]

    def buttons(self) -> list[Json]:
        voice = self.voice
        if self.status != "open":
            label = voice("lesson.again" if self.status == "solved" else "lesson.retry")
            return [action("retry", label, "restart", primary=self.status == "missed")]
        last = self._hints_taken >= len(self._hints)
        return [
            action("hint", voice("lesson.solution" if last else "table.hint"), "hint", disabled=self.guided)
        ]

    def frame(self) -> Json:
        """The `task` of a screen."""
        return {
            "kind": self.voice(f"lesson.{self.scenario.task}"),
            "icon": self.icon,
            "prompt": self.prompt,
            "hints": self.hints(),
            "steps": [],
            "state": self.status,
            "buttons": self.buttons(),
        }

    def look(self, state: State) -> Look:
        scenario = self.scenario
        shown = state if scenario.open else state.view(scenario.seat)
        marks = dict(self.notice.marks) if self.notice else {}
        return Look(shown, self.voice, scenario.seat, hides=scenario.hide, marks=marks)

    def seen(self, events: Iterable[Event]) -> list[Event]:
        told = (each for each in events if each.move or each.rule not in self.scenario.hide)
        return [each if self.scenario.open else each.seen_by(self.scenario.seat) for each in told]

    def record(self, given: Sequence[str], *, right: bool, rules: Iterable[str] = ()) -> None:
        known = [rule for rule in rules if rule in self.scenario.state.game.rules]
        self._record(attempt(self.scenario, given, right=right, hints=self._hints_taken, rules=known))

    def succeed(
        self, given: Sequence[str], lines: Iterable[Event], marks: Sequence[tuple[str, str]] = ()
    ) -> None:
        self.status, self.ever_solved = "solved", True
        after = in_language(self.scenario.after, self.voice.lang, "")
        self.notice = Notice(
            "good", phrase(f"lesson.solved-{self.scenario.task}", after=after), "", self.seen(lines), marks
        )
        self.record(given, right=True)
