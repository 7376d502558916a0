"""The practice widget: fresh drills, weak rules first, or a short mixed test."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import Any

from tableside.game import find_game
from tableside.notation import named, whole_number
from tableside.practice.drills import recipes
from tableside_widgets.bundle import script, styles
from tableside_widgets.drilling.endless import Endless
from tableside_widgets.drilling.mixed import MixedTest
from tableside_widgets.drilling.workbook import Workbook
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click, Surface

_LONGEST_TEST = 100


class Practice(Surface):
    """Drills on these rules of a game, or on all. With `test=10`, a test on ten of them."""

    _esm = script("practice/main.js")
    _css = styles("shell", "cards", "dice", "practice")

    def __init__(
        self,
        game: object,
        *rule_ids: str,
        lang: str = "en",
        test: int = 0,
        seed: int | None = None,
        **widget: Any,
    ) -> None:
        found = find_game(game)
        rules = [named(rule, f"rule of {found.name} with a drill", recipes(found)) for rule in rule_ids]
        length = whole_number(test, "test", 0, _LONGEST_TEST)
        # A kernel runs in its notebook's folder, which is where the course's lessons are.
        self._book = Workbook(found, rules, lang, Random(seed), Path())
        self._run = (
            MixedTest(self._book, length, self._record) if length else Endless(self._book, self._record)
        )
        # The key is only ever read through `keep`: attempts are added to it one by one.
        super().__init__(lang, keep="" if length else "progress", **widget)

    def _record(self, attempt: Json) -> None:
        self.send({"type": "attempt", "attempt": attempt})

    def _clicked(self, click: Click) -> None:
        self._run.clicked(click)

    def _drawn(self) -> Json:
        return self._run.screen()

    def __repr__(self) -> str:
        return self._run.step.prompt
