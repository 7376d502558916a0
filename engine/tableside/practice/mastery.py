"""How well each rule is known, worked out from the attempts alone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

# Right answers in a row, without hints, that master a rule.
MASTERED = 3


class Mastery(NamedTuple):
    right: int = 0
    wrong: int = 0
    # Right answers, at the first go and without hints, since the last wrong one.
    streak: int = 0
    # Whether the last attempt was wrong.
    missed: bool = False

    @property
    def level(self) -> str:
        if self.streak >= MASTERED:
            return "mastered"
        return "weak" if self.wrong and self.streak < MASTERED - 1 else "learning" if self.right else "new"


def mastery(attempts: Iterable[Mapping[str, Any]], game: str) -> dict[str, Mastery]:
    """By rule, for the rules attempted. Watching is no attempt."""
    known: dict[str, Mastery] = {}
    own = [each for each in attempts if each.get("game") == game and each.get("task") != "watch"]
    last = None
    for attempt in sorted(own, key=lambda each: str(each.get("at", ""))):
        rules, exercise = attempt.get("rules"), [attempt.get(key) for key in ("position", "seat", "asks")]
        # A second go at the same exercise shows only that the answer was remembered.
        unaided = not attempt.get("hints") and not (attempt.get("position") and exercise == last)
        last = exercise
        for rule in map(str, rules if isinstance(rules, list) else ()):
            right, wrong, streak, _ = known.get(rule, Mastery())
            if attempt.get("right"):
                known[rule] = Mastery(right + 1, wrong, streak + unaided)
            else:
                known[rule] = Mastery(right, wrong + 1, 0, missed=True)
    return known


def next_rule(
    rules: Sequence[str], known: Mapping[str, Mastery], rng: Random, recent: Collection[str] = ()
) -> str:
    """The weakest rule, not one of the `recent` if there is another. New rules come in the order given."""
    order = ("weak", "learning", "new", "mastered")

    def urgency(rule: str) -> tuple[int, bool, int, float]:
        each = known.get(rule, Mastery())
        tie = rules.index(rule) if each.level == "new" else rng.random()
        return order.index(each.level), not each.missed, each.streak, tie

    return min([rule for rule in rules if rule not in recent] or rules, key=urgency)
