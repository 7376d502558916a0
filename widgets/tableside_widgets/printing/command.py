"""The commands that make a page to print: `card` and `worksheet`."""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path
from random import randrange
from typing import Any

from tableside.errors import InputError, quoted
from tableside.files import as_saved
from tableside.game import Game, find_game, game_names
from tableside.notation import named, tidy, whole_number, words
from tableside.words import languages

_MOST_EXERCISES = 100


def add_commands(subparsers: argparse._SubParsersAction[Any]) -> None:
    def add(name: str, summary: str) -> argparse.ArgumentParser:
        command: argparse.ArgumentParser = subparsers.add_parser(name, help=summary, description=summary)
        command.add_argument("game", metavar="GAME", help=", ".join(game_names()))
        command.add_argument("--lang", default="en", help=f"{', '.join(languages())} (default: en)")
        command.add_argument(
            "-o", "--output", metavar="FILE", help="the HTML file to write, or - for standard output"
        )
        return command

    several: dict[str, Any] = {"action": "extend", "nargs": "+", "default": []}
    card = add("card", "make a game's rule card: one A4 page to print")
    card.add_argument("--option", metavar="KEY=VALUE", help="options of the game", **several)
    card.add_argument("--course", type=Path, metavar="DIR", help="take a lesson folder's house rules")
    card.set_defaults(run=_card)

    sheet = add("worksheet", "make a worksheet of drills to print, with its answer key")
    sheet.add_argument("--rule", metavar="ID", help="the rules to drill (default: any)", **several)
    sheet.add_argument("--count", default="8", metavar="N", help="how many exercises (default: 8)")
    sheet.add_argument("--seed", metavar="N", help="make the sheet with this number again")
    sheet.set_defaults(run=_worksheet)


def _card(args: argparse.Namespace) -> int:
    from .card import rule_card

    game, lang = find_game(args.game), named(args.lang, "language", languages())
    options = (_house_rules(args.course, game) if args.course else {}) | _options(args.option, game)
    return _write(rule_card(game, lang, options), args.output or f"{game.name}-card-{lang}.html")


def _house_rules(folder: Path, game: Game) -> dict[str, object]:
    from tableside.scenarios.house import course_folder, house_rules

    if not as_saved(course_folder(folder) / "course.toml").is_file():
        cause = "it has no course.toml" if folder.is_dir() else "there is no such folder"
        raise InputError(f"{folder}: {cause}; --course takes the folder of one course")
    return dict(house_rules(folder, game))


def _options(typed: list[str], game: Game) -> dict[str, object]:
    """`KEY=VALUE` pairs. A value may have spaces, whether or not the shell was told so."""
    from tableside.scenarios.house import option_name

    def known(key: str) -> str:
        return named(option_name(key), f"option of {game.name}", [option.name for option in game.options])

    before, *pairs = re.split(r"(?:^|[\s,]+)([\w-]+)\s*=", tidy(" ".join(typed)))
    if before:
        name = known(before.split()[0].partition(":")[0])
        raise InputError(f"--option takes KEY=VALUE, not {quoted(before)}; write {name}=VALUE")
    return {known(key): value.strip() for key, value in zip(pairs[::2], pairs[1::2], strict=True)}


def _worksheet(args: argparse.Namespace) -> int:
    from .worksheet import worksheet

    game, lang = find_game(args.game), named(args.lang, "language", languages())
    count = whole_number(args.count, "--count", 1, _MOST_EXERCISES)
    seed = randrange(1, 10_000) if args.seed is None else whole_number(args.seed, "--seed", 0, 10**9)
    page = worksheet(game, lang, words(" ".join(args.rule)), count, seed)
    return _write(page, args.output or f"{game.name}-worksheet-{seed}-{lang}.html")


def _write(page: str, name: str) -> int:
    if name == "-":
        sys.stdout.buffer.write(page.encode())
        return 0
    path = Path(name)
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{name}: give a name that ends in .html; a browser prints it or saves it as PDF")
    path.write_text(page, encoding="utf-8")
    print(f"Wrote {path}. Open it in a browser and print it on A4.")
    return 0
