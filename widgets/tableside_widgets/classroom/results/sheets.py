"""A class's results as rows, for CSV files and DataFrames."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from tableside.game import find_game, game_names
from tableside.notation import named
from tableside_widgets.classroom.homework.inbox import Inbox
from tableside_widgets.classroom.kinds import loaded
from tableside_widgets.classroom.speech import class_texts
from tableside_widgets.classroom.store import Store
from tableside_widgets.scenes.look import Json

from .gradebook import Gradebook
from .heat import Row, columns, games_in, percent
from .spreadsheet import Sheet, csv_bytes

_ANSWER = ("time", "game", "scenario", "task", "answer", "right", "hints", "rules", "rule_titles")


def class_sheet(file: Path, name: str, lang: str) -> Sheet:
    """It has a connection of its own, so any thread or process may call it while the class runs."""
    make = SHEETS[named(name, "sheet", SHEETS)]
    with closing(Store(file)) as store:
        return make(store, lang)


def as_csv(sheet: Sheet, lang: str) -> bytes:
    texts = class_texts(lang)
    return csv_bytes(sheet, {name: texts.get(f"results-column.{name}", name) for name in sheet.columns})


def heat_sheet(rows: Sequence[Row], lang: str) -> Sheet:
    """Per cent right, and nothing where a rule is untried."""
    heads = {
        (game, each.rule): f"{find_game(game).rules[each.rule].title(lang)} [{game}/{each.rule}]"
        for game in sorted(games_in(rows))
        for each in columns(rows, game)
        if each.people
    }
    cells = [
        {"pupil": row.name}
        | {
            head: percent(own) if (own := row.known.get(game, {}).get(rule)) else None
            for (game, rule), head in heads.items()
        }
        for row in rows
    ]
    return Sheet(["pupil", *heads.values()], cells)


def homework_sheet(files: Iterable[tuple[str, Sequence[Json]]], lang: str) -> Sheet:
    """`right` is the engine's verdict, and empty where it has none; `claimed` is what the file says."""
    rows = [
        {"pupil": name, **_answer(attempt, lang), "claimed": attempt["claimed"]}
        for name, attempts in files
        for attempt in attempts
    ]
    return Sheet(["pupil", *_ANSWER, "claimed"], rows)


def _answers(store: Store, lang: str) -> Sheet:
    names = {pupil.id: pupil.label for pupil in store.pupils() if not pupil.removed}
    kinds = {each.id: each.kind for each in store.activities()}
    rows = [
        {"pupil": names[each.pupil], "activity": each.activity, "kind": kinds[each.activity]}
        | _answer(each.value, lang)
        for each in store.attempts()
        if each.pupil in names
    ]
    return Sheet(["pupil", "activity", "kind", *_ANSWER], rows)


def _answer(attempt: Json, lang: str) -> Json:
    game, rules, given = attempt.get("game"), attempt.get("rules", []), " ".join(attempt.get("answer", ()))
    book = find_game(game).rules if game in game_names() else {}
    whole = attempt.get("task") == "count" and re.fullmatch(r"-?[0-9]{1,12}", given)
    return {name: attempt.get(name) for name in ("game", "scenario", "task", "right", "hints")} | {
        "time": _time(attempt["at"]),
        "answer": int(given) if whole else given,
        "rules": " ".join(rules),
        "rule_titles": "; ".join(book[rule].title(lang) for rule in rules if rule in book),
    }


def _time(written: str) -> datetime | None:
    """None for a year that a spreadsheet, pandas or the system's clock cannot hold."""
    with suppress(ValueError, OverflowError):
        if 1971 <= (time := datetime.fromisoformat(written).astimezone(UTC)).year <= 2200:
            return time
    return None


def _exported(where: str) -> Callable[[Store, str], Sheet]:
    def make(store: Store, lang: str) -> Sheet:
        # An empty text would make text of a DataFrame's whole column of numbers.
        rows = [
            {name: None if value == "" else value for name, value in row.items()}
            for row in loaded(where)(store)
        ]
        return Sheet(list(dict.fromkeys(name for row in rows for name in row)) or ["pupil"], rows)

    return make


SHEETS: dict[str, Callable[[Store, str], Sheet]] = {
    "answers": _answers,
    "heatmap": lambda store, lang: heat_sheet(Gradebook(store).rows(), lang),
    "tables": _exported("tables.export:result_rows"),
    "rolls": _exported("dice.export:roll_rows"),
    "homework-answers": lambda store, lang: homework_sheet(Inbox(store).answers(), lang),
    "homework-heatmap": lambda store, lang: heat_sheet(Inbox(store).pile().rows(), lang),
}
