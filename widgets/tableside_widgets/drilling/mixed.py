"""The mixed test: different rules from every section, one try each, then a result."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain, zip_longest

from tableside_widgets.drilling.workbook import Workbook
from tableside_widgets.scenes.look import Json, action, present
from tableside_widgets.surface import Click


class MixedTest:
    def __init__(self, book: Workbook, length: int, record: Callable[[Json], None]) -> None:
        self._book, self._length, self._send = book, length, record
        self._start()

    def _start(self) -> None:
        book = self._book
        sections: dict[str, list[str]] = {}
        for rule in book.rng.sample(book.rules, len(book.rules)):
            sections.setdefault(book.game.rules[rule].section, []).append(rule)
        in_turn = [rule for rule in chain(*zip_longest(*sections.values())) if rule]
        self._rules = sorted(in_turn[: self._length], key=book.rules.index)
        self._answers: list[Json] = []
        self._ask(0)

    def _ask(self, at: int) -> None:
        if at < len(self._rules):
            self.step = self._book.step(self._rules[at], self._record, one_try=True)
        self._at = at

    def _record(self, attempt: Json) -> None:
        self._answers.append(attempt)
        self._send(attempt)

    def clicked(self, click: Click) -> None:
        do = click.get("do")
        if self._at == len(self._rules):
            if do == "again":
                self._start()
        elif do == "confirm":
            self.step.clicked(click)
        elif do == "onwards" and self.step.status != "open":
            self._ask(self._at + 1)

    def screen(self) -> Json:
        voice, step, length = self._book.voice, self.step, len(self._rules)
        states = ["right" if each["right"] else "wrong" for each in self._answers]
        states += ["open"] * (length - len(states))
        marks = [{"state": each, "label": voice(f"practice.{each}", n=n)} for n, each in enumerate(states, 1)]
        if self._at == length:
            return {"practice": {"marks": marks, "result": self._result()}}
        label = voice("practice.finish" if self._at + 1 == length else "practice.next-question")
        task = step.frame() | {
            "kind": voice("practice.question", n=self._at + 1, of=length),
            "buttons": [] if step.status == "open" else [action("onwards", label, "next", primary=True)],
        }
        return step.screen() | {"task": task, "practice": {"marks": marks}}

    def _result(self) -> Json:
        book = self._book
        wrong = [each for each in self._answers if not each["right"]]
        missed = [
            book.about(rule)
            | present(
                text=book.voice(f"rule.{rule}.text"),
                practice=book.link("practice.ipynb", "practice.practise", f"?rule={rule}"),
            )
            for rule in dict.fromkeys(rule for each in wrong for rule in each["rules"])
        ]
        return {"missed": missed} | present(
            title=book.voice("practice.score", n=len(self._answers) - len(wrong), of=len(self._answers)),
            text=book.voice("practice.review" if wrong else "practice.perfect"),
            again=action("again", book.voice("practice.again"), "restart"),
            play=book.link("play.ipynb", "practice.play"),
        )
