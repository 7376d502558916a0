"""The values of an activity's spec, and of a plan, as a teacher writes them."""

from __future__ import annotations

from typing import Any

from tableside.errors import InputError, quoted, refuse_unknown
from tableside.words import languages
from tableside_widgets.scenes.look import Json

# By language.
Texts = dict[str, str]


def switch(spec: Json, key: str, *, default: bool) -> bool:
    value = spec.get(key, default)
    if not isinstance(value, bool):
        raise InputError(f"{key} must be true or false, not {quoted(value)}")
    return value


def one_or_more(spec: Json, key: str, what: str) -> list[object]:
    """A single name needs no list around it."""
    given = spec.get(key)
    names = [given] if isinstance(given, str) else given
    if not isinstance(names, list) or not names:
        raise InputError(f"{key} must be a list {what}, not {quoted(given)}")
    return names


def texts(table: Json, key: str) -> Texts:
    """Text that names no language is shown in all."""
    value = table.get(key, {})
    given: dict[str, Any] = value if isinstance(value, dict) else {"en": value}
    refuse_unknown(f"language of {key}", given, languages())
    for lang, text in given.items():
        if not isinstance(text, str):
            raise InputError(f"{key}.{lang} must be text in quotes, not {quoted(text)}")
    return {lang: text.strip() for lang, text in given.items() if text.strip()}
