"""The classroom's texts, and a refusal that can be said in either language."""

from __future__ import annotations

import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from tableside.errors import InputError
from tableside.game import game_names
from tableside.notation import normalized
from tableside.words import Voice, flattened, phrase
from tableside_widgets.wording import interface

_TEXTS = Path(__file__).parent / "texts"
# Unseen, but Persian names and emoji are spelt with them.
_JOINERS = "\u200c\u200d"


@cache
def class_texts(lang: str) -> dict[str, str]:
    """Each area has a folder under texts/. English stands in for what a language lacks."""
    files = [file for each in ("en", lang) for file in sorted(_TEXTS.glob(f"*/{each}.toml"))]
    return {key: text for file in files for key, text in flattened(tomllib.loads(file.read_text("utf-8")))}


@cache
def voice(lang: str, game: str = "") -> Voice:
    """Knows the classroom's texts, the widgets' and the game's."""
    return Voice(game, lang, (), interface(lang) | class_texts(lang))


def game_title(game: str, lang: str) -> str:
    return voice(lang, game)("name")


def game_menu(lang: str) -> dict[str, str]:
    return {game: game_title(game, lang) for game in game_names()}


class Refused(InputError):
    """Shown to whoever clicked, in their language."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.said = phrase(key, **facts)
        super().__init__(voice("en")(self.said))


def typed_name(typed: object, longest: int) -> str:
    """On one line, without the unseen characters that would hide it or turn the text around it."""
    words = " ".join(typed.split()) if isinstance(typed, str) else ""
    kept = (c for c in words if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co"))
    name = " ".join(normalized("".join(kept), "NFC").strip(_JOINERS + " ").split())
    if not any(
        unicodedata.category(c)[0] in "LNPS" and c not in "\u115f\u1160\u2800\u3164\uffa0" for c in name
    ):
        raise Refused("join.no-name")
    if len(name) > longest:
        raise Refused("join.long-name", most=longest, n=len(name))
    return name
