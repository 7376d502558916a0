"""Reading a scenario's texts. One that names no language serves them all."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tableside.errors import InputError, quoted, unknown
from tableside.notation import tidy, whole_number
from tableside.scenarios.asking import text
from tableside.words import languages

T = TypeVar("T")

_LANGUAGES = {"jp": "ja", "japanese": "ja", "english": "en"}


def by_language(reader: Callable[[Any], T]) -> Callable[[Any], dict[str, T]]:
    def read(typed: object) -> dict[str, T]:
        texts = typed if isinstance(typed, Mapping) else dict.fromkeys(languages(), typed)
        return {_language(lang): reader(each) for lang, each in texts.items()}

    return read


def _language(typed: object) -> str:
    lang = tidy(str(typed)).lower()
    if lang in _LANGUAGES:
        raise InputError(f"unknown language {quoted(typed)}; did you mean {_LANGUAGES[lang]!r}?")
    if lang not in languages():
        raise unknown("language", typed, languages())
    return lang


def notes_by_language(typed: object) -> dict[str, dict[int, str]]:
    if isinstance(typed, Mapping) and all(tidy(str(step)).isdecimal() for step in typed):
        typed = dict.fromkeys(languages(), typed)
    return by_language(_notes)(typed)


def _notes(typed: object) -> dict[int, str]:
    if not isinstance(typed, Mapping):
        raise InputError('expected texts by step, as in notes.en.2 = "…"')
    return {whole_number(step, "a step", 1, 1000): text(each) for step, each in typed.items()}
