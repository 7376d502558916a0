"""Practice without end: the weakest rule next, above a map of them all."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from urllib.parse import parse_qs

from tableside.practice.mastery import MASTERED, Mastery, mastery, next_rule
from tableside_widgets.drilling.workbook import Workbook
from tableside_widgets.scenes.look import Json, action, present
from tableside_widgets.surface import Click

# Drills of other rules before one comes round again.
_GAP = 2
_MOST_ATTEMPTS = 20_000
_LEVELS = ("new", "weak", "learning", "mastered")


class Endless:
    def __init__(self, book: Workbook, record: Callable[[Json], None]) -> None:
        self._book, self._send = book, record
        self._attempts: dict[str, Json] = {}
        self._known: dict[str, Mastery] = {}
        self._recent: deque[str] = deque(maxlen=min(_GAP, len(book.rules) - 1))
        # Whether the learner chose this rule, and so stays with it until it is mastered.
        self._chosen = False
        self._touched = False
        self._begin(book.rules[0])

    def _begin(self, rule: str) -> None:
        self.step = self._book.step(rule, self._record)
        self._rule = rule
        self._missed = ""

    def _record(self, attempt: Json) -> None:
        self._learn([attempt])
        self._missed = self._missed if attempt["right"] else attempt["rules"][0]
        self._send(attempt)

    def _learn(self, attempts: list[object]) -> None:
        for each in attempts[-_MOST_ATTEMPTS:]:
            if isinstance(each, dict) and isinstance(each.get("id"), str):
                self._attempts.setdefault(each["id"], each)
        self._known = mastery(self._attempts.values(), self._book.game.name)

    def _of(self, rule: str) -> Mastery:
        return self._known.get(rule, Mastery())

    def _weakest(self) -> str:
        return next_rule(self._book.rules, self._known, self._book.rng, self._recent)

    def _greeted(self, click: Click) -> None:
        kept = click.get("kept")
        if isinstance(kept, dict) and isinstance(kept.get("attempts"), list):
            self._learn(kept["attempts"])
        if self._touched:
            return
        asked = parse_qs(str(click.get("search", "")).removeprefix("?")).get("rule", [""])[0]
        self._chosen = asked in self._book.rules
        if (rule := asked if self._chosen else self._weakest()) != self._rule:
            self._begin(rule)

    def clicked(self, click: Click) -> None:
        do = click.get("do")
        if do == "hello":
            self._greeted(click)
            return
        self._touched = True
        if do == "drill" and click.get("rule") in self._book.rules:
            self._chosen = True
            self._begin(click["rule"])
        elif do == "mix" or (do == "onwards" and self.step.status != "open"):
            self._chosen = self._chosen and do != "mix" and self._of(self._rule).level != "mastered"
            self._recent.append(self._rule)
            self._begin(self._rule if self._chosen else self._weakest())
        elif do != "retry":
            self.step.clicked(click)

    def screen(self) -> Json:
        book, step = self._book, self.step
        over = step.status != "open"
        buttons = (
            [action("onwards", book.voice("practice.next"), "next", primary=True)] if over else step.buttons()
        )
        if self._chosen and len(book.rules) > 1:
            buttons.append(action("mix", book.voice("practice.mix"), "swap"))
        task = step.frame() | {"buttons": buttons}
        # Above an open question, a rule's title could be its answer.
        if over or self._chosen:
            task["kind"] = book.about(self._rule)["title"]
        standing = self._standing(self._rule) if step.status == "solved" else None
        lesson = book.about(self._missed).get("lesson") if self._missed else None
        practice = present(map=self._map(), standing=standing, lesson=lesson)
        return step.screen() | {"task": task, "practice": practice}

    def _standing(self, rule: str) -> Json:
        voice, known = self._book.voice, self._of(rule)
        return {
            "title": voice(f"rule.{rule}.title"),
            "level": known.level,
            "levelName": voice(f"practice.{known.level}"),
            "pips": [at < known.streak for at in range(MASTERED)],
        }

    def _map(self) -> Json:
        book = self._book
        sections: dict[str, list[Json]] = {}
        for rule in (each for each in book.game.rules.values() if each.id in book.rules):
            chip: Json = {"id": f"rule:{rule.id}", "send": {"do": "drill", "rule": rule.id}}
            chip |= self._standing(rule.id) | {"current": rule.id == self._rule}
            sections.setdefault(rule.section, []).append(chip)
        mastered = sum(self._of(rule).level == "mastered" for rule in book.rules)
        return {
            "title": book.voice("practice.map", n=mastered, of=len(book.rules)),
            "help": book.voice("practice.how", times=MASTERED),
            "legend": [{"level": each, "levelName": book.voice(f"practice.{each}")} for each in _LEVELS],
            "sections": [
                {"title": book.voice(f"section.{name}"), "rules": rules} for name, rules in sections.items()
            ],
        }
