"""Which scenarios a notebook embeds."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tableside.errors import InputError


class Embed(NamedTuple):
    """A call `Lesson(file, *ids, lang=…)`. No ids means every scenario of the file."""

    file: Path
    ids: tuple[str, ...]
    lang: str


def embeds(notebook: Path) -> list[Embed]:
    found = []
    for call in _calls(notebook):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        texts = [text for text in map(_constant, call.args) if text]
        if name == "Lesson" and texts and len(texts) == len(call.args):
            lang = next((_constant(each.value) for each in call.keywords if each.arg == "lang"), None)
            found.append(Embed((notebook.parent / texts[0]).resolve(), tuple(texts[1:]), lang or "en"))
    return found


def _constant(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _calls(notebook: Path) -> Iterator[ast.Call]:
    try:
        sources = [
            "".join(cell["source"])
            for cell in json.loads(notebook.read_text("utf-8-sig"))["cells"]
            if cell["cell_type"] == "code" and "lab-only" not in cell.get("metadata", {}).get("tags", ())
        ]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"not a notebook that Jupyter can open ({error})") from None
    for number, source in enumerate(sources, 1):
        python = "\n".join("" if line.startswith(("%", "!")) else line for line in source.splitlines())
        try:
            tree = ast.parse(python)
        except SyntaxError as error:
            raise InputError(f"code cell {number}, line {error.lineno}: {error.msg}") from None
        yield from (node for node in ast.walk(tree) if isinstance(node, ast.Call))
