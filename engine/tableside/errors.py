"""The errors that bad input raises."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tableside.rules import Ruling


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the place and the cause."""


class IllegalMove(InputError):
    """A move that the rules refuse; `rule` is the id of the rule that does."""

    def __init__(self, move: str, ruling: Ruling) -> None:
        super().__init__(move, ruling)
        self.move = move
        self.ruling = ruling
        self.rule = ruling.rule

    def __str__(self) -> str:
        return f"{quoted(self.move)} is refused ({self.rule}): {self.ruling.text()}"


def quoted(value: object) -> str:
    """Somebody's value, cut short and on one line."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(what: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among the known ones, with the nearest if one is near."""
    from difflib import get_close_matches

    names = list(known)
    near = get_close_matches(str(name)[:60].lower(), names, n=1)
    if near:
        advice = f"did you mean {near[0]!r}?"
    else:
        advice = f"use one of: {', '.join(names)}" if 0 < len(names) <= 30 else "check its spelling"
    return InputError(f"unknown {what} {quoted(name)}; {advice}")


def refuse_unknown(what: str, names: Iterable[str], known: Collection[str]) -> None:
    """Raise for the first name, or key of a table, that is not known."""
    for name in names:
        if name not in known:
            raise unknown(what, name, known)
