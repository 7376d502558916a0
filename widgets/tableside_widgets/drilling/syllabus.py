"""Which lesson teaches each rule, read without building a scenario."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from tableside.errors import InputError
from tableside.files import read_toml
from tableside.notation import tidy, words
from tableside.scenarios.notebooks import embeds
from tableside_widgets.courses import lesson_title


class Taught(NamedTuple):
    title: str
    # From the folder of the lessons.
    href: str


def syllabus(folder: Path, game: str) -> dict[str, Taught]:
    """The first of a folder's lessons to teach each of a game's rules, in the order of teaching."""
    found: dict[str, Taught] = {}
    read = cache(read_toml)
    notebooks = sorted(folder.glob("[0-9]*-*.ipynb"))
    for notebook in sorted(notebooks, key=lambda path: int(re.split(r"\D", path.name)[0])):
        # The home page reports a broken lesson; practice goes on without its link.
        with suppress(InputError, OSError):
            rules = [rule for file, ids, _ in embeds(notebook) for rule in _teaches(read(file), ids, game)]
            lesson = Taught(lesson_title(notebook, ""), quote(notebook.name))
            found |= {rule: lesson for rule in rules if rule not in found}
    return found


def _teaches(file: dict[str, Any], ids: tuple[str, ...], game: str) -> Iterator[str]:
    listed = file.get("scenario")
    tables = {
        tidy(str(table.get("id", number))): table
        for number, table in enumerate(listed if isinstance(listed, list) else (), 1)
        if isinstance(table, dict)
    }
    for table in (tables.get(name, {}) for name in ids or tables):
        if "watch" not in table and tidy(str(table.get("game", file.get("game", game)))).lower() == game:
            rules = table.get("teaches", [])
            yield from words(" ".join(map(str, rules if isinstance(rules, list) else [rules])).lower())
