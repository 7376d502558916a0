"""Rules as objects, and the rulings that cite them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from tableside.words import Phrase, Voice, phrase

Status = Literal["write-up", "established", "corrected", "house"]
Kind = Literal["decision", "fact"]

COMMON_REFUSALS = ("not-in-hand", "wrong-phase", "game-over", "unknown-move")


@dataclass(frozen=True, slots=True)
class Rule:
    """A decision can refuse a move or settle a winner or a score; a fact only describes the game."""

    id: str
    status: Status
    kind: Kind
    section: str
    game: str

    def title(self, lang: str = "en") -> str:
        return Voice(self.game, lang)(f"rule.{self.id}.title")

    def text(self, lang: str = "en") -> str:
        return Voice(self.game, lang)(f"rule.{self.id}.text")


def rulebook(game: str, **sections: Mapping[str, tuple[Status, Kind]]) -> Mapping[str, Rule]:
    """A game's rules by id, in the order and under the sections of its rule sheet."""
    return MappingProxyType(
        {
            rule: Rule(rule, status, kind, section, game)
            for section, rules in sections.items()
            for rule, (status, kind) in rules.items()
        }
    )


@dataclass(frozen=True, slots=True)
class Ruling:
    """Whether a move is allowed, and by which rule."""

    allowed: bool
    rule: str
    phrase: Phrase
    game: str = ""

    def text(self, lang: str = "en") -> str:
        """The reason, in the terms of the position and addressed to the player."""
        return Voice(self.game, lang)(self.phrase)

    def __repr__(self) -> str:
        return f"<{'allowed' if self.allowed else 'refused'} by {self.rule}: {self.text()}>"


def allow(rule: str, key: str = "", /, **facts: object) -> Ruling:
    """Allow a move, in the words of `allow.<key>` or else of the rule itself."""
    return Ruling(True, rule, phrase(f"allow.{key}" if key else f"rule.{rule}.text", **facts))


def refuse(rule: str, key: str = "", /, **facts: object) -> Ruling:
    """Refuse a move, in the words of `refuse.<key>`; the key defaults to the rule's id."""
    return Ruling(False, rule, phrase(f"refuse.{key or rule}", **facts))
