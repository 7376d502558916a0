"""The front page: every course, with the learner's progress."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from anywidget import AnyWidget
from traitlets import Dict

from tableside.errors import InputError, unknown
from tableside.practice.progress import MOST_BYTES, read_progress
from tableside.words import game_texts, languages, read_texts

from .bundle import script, styles
from .courses import Course, find_courses

_PAGES = ("practice", "test", "play", "rules", "pad", "lab")


class Home(AnyWidget):
    """The courses in `folder`, in `lang` until the reader picks a language.

    Left in English, it follows the browser's language. It offers only languages that have a lesson.
    """

    _esm = script("home/main.js")
    _css = styles("shell", "home")
    _page = Dict().tag(sync=True)

    def __init__(self, folder: str | os.PathLike[str] = ".", lang: str = "en") -> None:
        if lang not in languages():
            raise unknown("language", lang, languages())
        courses, problems = find_courses(Path(folder))
        # Every language is sent, so that switching needs no new page and no new kernel.
        taught = [each for each in languages() if any(course.lessons[each] for course in courses)]
        editions = {each: _edition(courses, each) for each in taught or languages()}
        lang = lang if lang in editions else taught[0]
        page = {"lang": lang, "editions": editions, "problems": problems, "most_bytes": MOST_BYTES}
        super().__init__(_page=page)
        self._arriving: dict[str, bytearray] = {}
        self.on_msg(self._receive)

    def _receive(self, _: object, message: dict[str, Any], buffers: list[bytes]) -> None:
        """A progress file comes in pieces, and then the request to read it."""
        ticket = str(message.get("ticket"))
        if message.get("do") == "piece":
            self._arriving.setdefault(ticket, bytearray()).extend(b"".join(buffers))
        elif message.get("do") == "read":
            self.send({"ticket": ticket, **_reading(bytes(self._arriving.pop(ticket, b"")))})


def _reading(data: bytes) -> dict[str, Any]:
    """The attempts as JSON, or why not in each language."""
    refused = {}
    for lang in languages():
        try:
            return {"attempts": json.dumps(read_progress(data, lang))}
        except InputError as error:
            refused[lang] = str(error)
    return {"refused": refused}


def _edition(courses: list[Course], lang: str) -> dict[str, Any]:
    texts = read_texts(Path(__file__).with_name("texts"), lang)
    return {
        "language": game_texts("", lang)["language"],
        "words": {key.removeprefix("home."): text for key, text in texts.items() if key.startswith("home.")},
        "courses": [_tile(course, lang) for course in courses],
    }


def _tile(course: Course, lang: str) -> dict[str, Any]:
    # A course that lacks this language is offered in one that it has.
    taught_in = next((each for each in (lang, "en", *course.lessons) if course.lessons[each]), lang)
    pages = {name: course.folder / taught_in / f"{name}.ipynb" for name in _PAGES}
    return {
        "emblem": course.emblem,
        "lang": taught_in,
        **{key: course.text(key, lang) for key in course.texts},
        **{name: _link(path) if path.is_file() else None for name, path in pages.items()},
        "lessons": [
            {"href": _link(each.path), "title": each.title, "tonight": each.tonight, "keys": each.scenarios}
            for each in course.lessons[taught_in]
        ],
    }


def _link(path: Path) -> str:
    """From the notebook's own folder, in which its kernel runs."""
    return quote(Path(os.path.relpath(path)).as_posix())
