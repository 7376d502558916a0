"""Phrases, and how they become sentences in a language.

A phrase is a key of the `texts/<lang>.toml` files and the facts that fill its template. Besides `{name}`,
a template may say `{n:trick|tricks}` for "1 trick" or "2 tricks", and `{n:+}` for a signed number.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from tableside.errors import unknown

ENGINE = Path(__file__).parent


class Phrase(NamedTuple):
    key: str
    facts: tuple[tuple[str, Any], ...] = ()

    def get(self, name: str, default: Any = None) -> Any:
        return next((value for key, value in self.facts if key == name), default)


def phrase(key: str, /, **facts: object) -> Phrase:
    return Phrase(key, tuple(facts.items()))


class Seat(int):
    """A seat among a phrase's facts: it is spoken as its player's name."""

    __slots__ = ()


def plain(value: object) -> Any:
    """A fact as plain JSON."""
    if hasattr(value, "spoken"):
        return str(value) if isinstance(value, str) else str(value).split()
    if isinstance(value, Phrase):
        return {"key": value.key, **{name: plain(fact) for name, fact in value.facts}}
    if isinstance(value, Mapping):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, Fraction):
        return str(value)
    return int(value) if isinstance(value, Seat) else value


def languages() -> list[str]:
    return sorted(path.stem for path in (ENGINE / "texts").glob("*.toml"))


@cache
def read_texts(folder: Path, lang: str) -> dict[str, str]:
    """A folder's texts by dotted key. English stands in for what a language lacks."""
    if lang not in languages():
        raise unknown("language", lang, languages())
    path = folder / f"{lang}.toml"
    own = dict(flattened(tomllib.loads(path.read_text("utf-8")))) if path.exists() else {}
    return own if lang == "en" else read_texts(folder, "en") | own


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def game_texts(game: str, lang: str) -> dict[str, str]:
    shared = read_texts(ENGINE / "texts", lang)
    return shared | read_texts(ENGINE / game / "texts", lang) if game else shared


@cache
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Voice:
    """Says a game's phrases in one language, calling the seats by `names`.

    A fact with a `spoken()` method, such as a card, is said as what that returns.
    """

    def __init__(
        self, game: str, lang: str, names: Sequence[str] = (), overrides: Mapping[str, str] | None = None
    ) -> None:
        self.lang = lang
        self.names = names
        self.texts = {**game_texts(game, lang), **overrides} if overrides else game_texts(game, lang)

    def __call__(self, said: Phrase | str, /, **facts: object) -> str:
        """A phrase or a key as a sentence or a label, starting with a capital."""
        text = self.inline(phrase(said, **facts) if isinstance(said, str) else said)
        return text[:1].upper() + text[1:]

    def inline(self, value: object, spec: str = "") -> str:
        if isinstance(value, Phrase):
            facts = dict(value.facts)
            return "".join(
                text + ("" if name is None else self.inline(facts[name], how or ""))
                for text, name, how, _ in _pieces(self.texts[value.key])
            )
        if isinstance(value, Seat):
            return self.names[value] if self.names else self.inline(phrase("seat", n=int(value)))
        if hasattr(value, "spoken"):
            return self.inline(value.spoken())
        if isinstance(value, tuple):
            return self._listed([self.inline(each, spec) for each in value])
        if "|" in spec:
            one, many = spec.split("|")
            return f"{self.inline(value)} {one if value == 1 else many}"
        if isinstance(value, int):
            return format(value, spec if value else "").replace("-", "−")
        return format(value, spec)

    def _listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return items[0] if items else self.texts["list.none"]
        return self.texts["list.comma"].join(items[:-1]) + self.texts["list.and"] + items[-1]
