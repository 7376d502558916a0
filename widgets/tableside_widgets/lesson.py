"""The lesson widget: scenarios on a table, one step each."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tableside.errors import InputError, unknown
from tableside.scenarios.asking import listed
from tableside.scenarios.reading import read_scenarios
from tableside.scenarios.scenario import Scenario, scenario_id
from tableside_widgets.scenes.look import Json, action
from tableside_widgets.steps.answering import Choosing, Counting
from tableside_widgets.steps.doing import Doing
from tableside_widgets.steps.step import Step
from tableside_widgets.steps.watching import Watching
from tableside_widgets.surface import Click, Surface

STEPS: dict[str, type[Step]] = {"watch": Watching, "do": Doing, "choose": Choosing, "count": Counting}


def _chosen(first: object, rest: Sequence[object]) -> list[Scenario]:
    given = [each for some in (first, *rest) for each in listed(some)]
    if given and all(isinstance(each, Scenario) for each in given):
        return given
    if not isinstance(first, str | os.PathLike) or not all(isinstance(each, str | int) for each in given[1:]):
        raise InputError(
            "Lesson needs the path of a scenario file and ids, or scenarios made by ts.scenario(...)"
        )
    ids = [scenario_id(each) for each in given[1:]]
    known = {scenario.id: scenario for scenario in read_scenarios(Path(first), ids)}
    return [known[name] for name in ids or known]


class Lesson(Surface):
    """The scenarios of a file that have these ids, or all of them; or scenarios made by `ts.scenario`."""

    def __init__(
        self,
        path: str | os.PathLike[str] | Scenario | Sequence[Scenario],
        *ids: str | Scenario,
        lang: str = "en",
        **widget: Any,
    ) -> None:
        if strays := [name for name in widget if name not in self.class_trait_names() and name != "model_id"]:
            raise unknown("argument of Lesson", strays[0], ["lang"])
        self._steps = [STEPS[each.task](each, lang, self._record) for each in _chosen(path, ids)]
        self._at = 0
        super().__init__(lang, **widget)

    def _scenarios_(self) -> list[tuple[Scenario, str]]:
        """For `scenarios_in`: the engine cannot import this class."""
        return [(step.scenario, self._lang) for step in self._steps]

    def _record(self, attempt: Json) -> None:
        self.send({"type": "attempt", "attempt": attempt})

    def _clicked(self, click: Click) -> None:
        if click.get("do") == "step" and click.get("to") in range(len(self._steps)):
            self._at = click["to"]
        else:
            self._steps[self._at].clicked(click)

    def _drawn(self) -> Json:
        step = self._steps[self._at]
        voice, buttons = step.voice, step.buttons()
        if step.status == "solved" and self._at + 1 < len(self._steps):
            onwards = action("onwards", voice("lesson.next"), "next", primary=True)
            buttons.append(onwards | {"send": {"do": "step", "to": self._at + 1}})
        steps = [
            {
                "key": each.scenario.key,
                "label": voice("lesson.step", n=at + 1, of=len(self._steps)),
                "current": at == self._at,
                "solved": each.ever_solved,
                "send": {"do": "step", "to": at},
            }
            for at, each in enumerate(self._steps)
        ]
        return step.screen() | {"task": step.frame() | {"steps": steps, "buttons": buttons}}

    def __repr__(self) -> str:
        return "\n".join(step.prompt for step in self._steps)
