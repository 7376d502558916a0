"""The rules on offer: a fresh drill for each, and the lesson that teaches it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from random import Random

from tableside.game import Game
from tableside.practice.drills import drill, recipes
from tableside.scenarios.scenario import Scenario
from tableside_widgets.drilling.syllabus import syllabus
from tableside_widgets.scenes.look import Json, present
from tableside_widgets.steps.answering import Choosing, Counting
from tableside_widgets.steps.step import Step
from tableside_widgets.wording import table_voice

_MOST_DRAWS = 40


class Workbook:
    def __init__(self, game: Game, rules: Collection[str], lang: str, rng: Random, folder: Path) -> None:
        self.game, self.rng = game, rng
        self.voice = table_voice(game, lang)
        self._folder = folder
        self._taught = syllabus(folder, game.name)
        in_order = dict.fromkeys([*self._taught, *game.rules])
        self.rules = [rule for rule in in_order if rule in (rules or recipes(game))]
        self._untaught = set(recipes(game)) - {*self._taught, *self.rules} if self._taught else set()

    def step(self, rule: str, record: Callable[[Json], None], *, one_try: bool = False) -> Step:
        def blame(attempt: Json) -> None:
            # A slip counts against the rule that it broke, if that one can be practised here.
            record(attempt | {"rules": [each for each in attempt["rules"] if each in self.rules] or [rule]})

        scenario = self._drill(rule)
        kind = Counting if scenario.task == "count" else Choosing
        return kind(scenario, self.voice.lang, blame, one_try=one_try)

    def _drill(self, rule: str) -> Scenario:
        """If possible, one that needs no rule which the course leaves out."""
        for _ in range(_MOST_DRAWS):
            scenario = drill(self.game, rule, self.rng.getrandbits(48))
            if self._untaught.isdisjoint(scenario.answer.rules):
                break
        return scenario

    def about(self, rule: str) -> Json:
        """A rule's title, and the link to its lesson."""
        taught = self._taught.get(rule)
        lesson = taught and {"label": self.voice("practice.lesson", title=taught.title), "href": taught.href}
        return present(title=self.voice(f"rule.{rule}.title"), lesson=lesson)

    def link(self, page: str, key: str, search: str = "") -> Json | None:
        """To another notebook of the course, if it has that one."""
        if not (self._folder / page).is_file():
            return None
        return present(label=self.voice(key), href=page, search=search)
