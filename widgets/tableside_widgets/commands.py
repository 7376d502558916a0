"""The commands that print and end: `replay`, `rules`, `check` and `homework`."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from tableside import InputError, State, loads
from tableside.events import event
from tableside.files import MOST_BYTES, located, read_text
from tableside.game import Game, find_game, game_names
from tableside.notation import named
from tableside.sharing import from_share_code, is_share_code
from tableside.words import Seat, Voice, languages

from .serving.folders import lesson_folder
from .terminal import columns, room, show, wrapped


def add_commands(subparsers: argparse._SubParsersAction[Any]) -> None:
    def add(name: str, summary: str) -> argparse.ArgumentParser:
        command: argparse.ArgumentParser = subparsers.add_parser(name, help=summary, description=summary)
        return command

    replay = add("replay", "narrate a record or a share code")
    replay.add_argument(
        "file", metavar="FILE", help="a record, - for standard input, or a share code or link"
    )
    replay.add_argument("--json", action="store_true", help="print only over, turn and scores")
    replay.set_defaults(run=_replay)

    rules = add("rules", "print a game's rule sheet")
    rules.add_argument("game", metavar="GAME", help=", ".join(game_names()))
    rules.set_defaults(run=_rules)

    homework = add("homework", "judge a folder of progress files again, and print the weakest rules")
    homework.add_argument("folder", type=Path, metavar="FOLDER", help="the files that pupils handed in")
    homework.add_argument(
        "--lessons", type=Path, metavar="DIR", help="the lessons that were set (default: the bundled courses)"
    )
    homework.add_argument("--csv", type=Path, metavar="FILE", help="also write the heat map, for Excel")
    homework.set_defaults(run=_homework)

    for command in (replay, rules, homework):
        command.add_argument("--lang", default="en", help=f"{', '.join(languages())} (default: en)")

    check = add("check", "prove that a lesson folder's scenarios work")
    check.add_argument(
        "dir", nargs="?", type=Path, metavar="DIR", help="a lesson folder (default: the bundled courses)"
    )
    check.add_argument("--json", action="store_true", help="print the report as JSON")
    check.set_defaults(run=_check)


def _replay(args: argparse.Namespace) -> int:
    lang = named(args.lang, "language", languages())
    state = _recorded(args.file)
    if args.json:
        print(json.dumps({"over": state.over, "turn": state.turn, "scores": list(state.scores)}))
    else:
        show(_narration(state, Voice(state.game.name, lang)))
    return 0


def _recorded(given: str) -> State:
    # A code can be too long for a file name, and Path.exists would raise.
    if is_share_code(given) and not os.path.exists(given) and not given.endswith(".toml"):  # noqa: PTH110
        return from_share_code(given)
    with located("standard input" if given == "-" else given):
        text = read_text(sys.stdin.buffer.read(MOST_BYTES + 1) if given == "-" else Path(given))
        return from_share_code(text) if len(text.split()) == 1 and is_share_code(text) else loads(text)


def _narration(state: State, voice: Voice) -> Iterator[str]:
    yield from _heading(voice("name"), "=")
    for _, events in groupby(state.events, lambda each: each.stage):
        yield ""
        for each in events:
            yield from wrapped(f"{voice(each.phrase)} [{each.rule}]", hanging="    ")
    yield ""
    if isinstance(state.turn, int):
        yield voice(event("", "to-move", state.turn).phrase)
    elif state.over:
        yield voice("refuse.game-over")
    for seat, score in enumerate(state.scores):
        yield f"{voice('text', text=Seat(seat))}: {voice.inline(score)}"


def _rules(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    show(_sheet(game, Voice(game.name, named(args.lang, "language", languages()))))
    return 0


def _sheet(game: Game, voice: Voice) -> Iterator[str]:
    yield from _heading(voice("name"), "=")
    if "tagline" in voice.texts:
        yield from wrapped(voice("tagline"))
    for section, rules in groupby(game.rules.values(), lambda rule: rule.section):
        yield from ("", *_heading(voice(f"section.{section}"), "-"))
        for rule in rules:
            status = voice(f"status.{rule.status}.name")
            yield from ("", *wrapped(f"{rule.title(voice.lang)}  [{rule.id}]  ({status})"))
            yield from wrapped(rule.text(voice.lang), "    ")
    yield ""
    for status in dict.fromkeys(rule.status for rule in game.rules.values()):
        meaning = f"({voice(f'status.{status}.name')}) {voice(f'status.{status}.text')}"
        yield from wrapped(meaning, hanging="    ")
    yield from ("", *_terms(game, voice))


def _terms(game: Game, voice: Voice) -> Iterator[str]:
    """The game's words in each language, side by side."""
    voices = [voice, *(Voice(game.name, lang) for lang in languages() if lang != voice.lang)]
    keys = ["language", *(key for key in voice.texts if key.startswith("term."))]
    rows = [[each.texts[key] for each in voices] for key in keys]
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    if sum(widths) + 2 * (len(widths) - 1) > room():
        yield from (line for row in rows for line in wrapped(" / ".join(row), hanging="    "))
        return
    rows.insert(1, ["-" * width for width in widths])
    for row in rows:
        cells = (cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True))
        yield "  ".join(cells).rstrip()


def _heading(title: str, rule: str) -> tuple[str, str]:
    return title, rule * columns(title)


def _check(args: argparse.Namespace) -> int:
    from .checking import run_check

    return run_check(lesson_folder(args.dir), as_json=args.json)


def _homework(args: argparse.Namespace) -> int:
    from .classroom.homework.folder import read_folder, summary_lines
    from .classroom.results.sheets import as_csv, heat_sheet

    lang = named(args.lang, "language", languages())
    if args.csv and args.csv.suffix.lower() != ".csv" and args.csv.is_file():
        raise InputError(f"{args.csv}: --csv would overwrite this file; give a name that ends in .csv")
    pile, _ = read_folder(args.folder, lesson_folder(args.lessons))
    show(summary_lines(pile, lang))
    if args.csv:
        args.csv.write_bytes(as_csv(heat_sheet(pile.rows(), lang), lang))
    return 1 if any(each.problem for each in pile.files.values()) else 0
