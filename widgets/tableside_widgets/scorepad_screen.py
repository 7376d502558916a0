"""An evening on the score pad, and how it is drawn. static/scorepad/screen.d.ts has the shapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from types import ModuleType
from typing import Any

from tableside.events import Event
from tableside.game import Game
from tableside.words import Phrase
from tableside_widgets.scenes.look import Json
from tableside_widgets.wording import animal, interface, table_voice

LONGEST_NAME = 24


@dataclass
class Evening:
    names: list[str]
    table: Json
    deals: list[Json] = field(default_factory=list)
    # The next deal, as far as it has been entered.
    draft: Json = field(default_factory=dict)

    def kept(self) -> Json:
        return {"format": 1, **asdict(self)}


class PadScreen:
    def __init__(self, game: Game, pad: ModuleType, evening: Evening, lang: str) -> None:
        self.game, self.pad, self.evening, self.lang = game, pad, evening, lang
        self.names = [name.strip() or animal(seat, lang) for seat, name in enumerate(evening.names)]
        self.voice = table_voice(game, lang, self.names)
        self.rules: Json = {}

    def around(self, guard: str, unreadable: bool) -> Json:
        """What every page has. It comes last, to hold each rule that the page has cited."""
        texts = interface(self.lang).items()
        return {
            "labels": {key.partition(".")[2]: text for key, text in texts if key.startswith("scorepad.")},
            "guard": guard and self.voice(f"scorepad.sure_{guard}", n=len(self.evening.deals)),
            "notice": unreadable and {"text": self.voice("scorepad.unreadable")},
            "rules": self.rules,
        }

    def seating(self) -> Json:
        evening = self.evening
        seats = [
            {"typed": typed, "name": name, "label": self.voice("page.seat_name", seat=seat + 1)}
            for seat, (typed, name) in enumerate(zip(evening.names, self.names, strict=True))
        ]
        return {
            "seating": {
                "help": self.voice("pad.seating"),
                "sizes": [] if evening.deals else list(self.pad.PLAYERS),
                "seats": seats,
                "longest": LONGEST_NAME,
                "questions": [
                    self._question(each, evening.table) for each in self.pad.table_questions(len(seats))
                ],
            }
        }

    def scoring(self, correcting: tuple[int, Json] | None, mistyped: str) -> Json:
        evening, players = self.evening, len(self.names)
        *rows, coming = self.pad.reckon(players, evening.table, [*evening.deals, evening.draft])
        at, row = len(rows), coming
        if correcting:
            at = correcting[0]
            *_, row = self.pad.reckon(players, evening.table, [*evening.deals[:at], correcting[1]])
        totals = [sum(each.scores[seat] for each in rows if each.scores) for seat in range(players)]
        columns = [
            {
                "name": name,
                "total": self.voice.inline(totals[seat], "+"),
                "top": totals[seat] == max(totals) > 0,
                "badges": [
                    {"icon": icon, "text": self.voice(text)} for of, icon, text in coming.badges if of == seat
                ],
            }
            for seat, name in enumerate(self.names)
        ]
        slip = self._slip(row, mistyped) | {"title": self.voice("scorepad.deal", n=at + 1), "at": at}
        return {
            "sheet": {"columns": columns, "rows": [self._row(each) for each in rows]},
            "slip": slip | {"correcting": bool(correcting)},
        }

    def _row(self, row: Any) -> Json:
        cells = [
            {
                "text": "–" if seat in row.out else self.voice.inline(row.scores[seat], "+"),
                "name": name,
                "leads": seat in row.leaders,
            }
            for seat, name in enumerate(self.names)
            if row.scores
        ]
        label = self.voice(row.label) if row.label else ""
        return {"label": label + (f" ×{row.times}" if row.times > 1 else ""), "cells": cells}

    def _slip(self, row: Any, mistyped: str) -> Json:
        problems = [self.voice(each) for each in row.problems]
        for each in row.questions:
            if each.id == mistyped:
                span = self.pad.deal_answers(len(self.names))[mistyped]
                problems.append(self.voice("scorepad.number", what=each.label, low=span[0], high=span[-1]))
        return {
            "notes": self._lines(row.notes),
            "questions": [self._question(each, row.answers) for each in row.questions],
            "missing": self.voice("scorepad.missing", what=tuple(row.missing)) if row.missing else "",
            "problems": problems,
            "lines": self._lines(row.lines),
            "result": self._row(row)["cells"],
        }

    def _question(self, question: Any, answers: Json) -> Json:
        def said(text: Phrase | None) -> str:
            return self.voice(text) if text else ""

        value = answers.get(question.id)
        choices = question.choices[:1] if question.ladder and value is None else question.choices
        return {
            "id": question.id,
            # A label may be somebody's name, whose letters are theirs.
            "label": self.voice.inline(question.label) if question.label.facts else said(question.label),
            "fold": said(question.fold),
            "note": said(question.note),
            "value": value,
            "choices": [
                {"value": each, "text": said(text) if isinstance(text, Phrase) else self.voice.inline(text)}
                for each, text in choices
            ],
        }

    def _lines(self, events: Sequence[Event]) -> list[Json]:
        voice, lines = self.voice, []
        for each in events:
            status, amount = self.game.rules[each.rule].status, each.fact("amount", "")
            self.rules[each.rule] = {
                "title": voice(f"rule.{each.rule}.title"),
                "text": voice(f"rule.{each.rule}.text"),
                "status": voice(f"status.{status}.name"),
                "statusText": voice(f"status.{status}.text"),
            }
            value = voice.inline(amount, "+" if isinstance(amount, int) else "")
            strong = bool(each.fact("strong"))
            lines.append({"text": voice(each.phrase), "rule": each.rule, "strong": strong, "value": value})
        return lines
