"""What `tableside check` makes of a draft."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tableside.errors import InputError
from tableside.scenarios.proving import teachable
from tableside.scenarios.scenario import Scenario
from tableside.scenarios.solving import TooWide, solved
from tableside_widgets.making.offers import lines, solution_among

# The keys of our own words for the check's, by what those contain.
_KINDS = {
    "too many lines": "too-wide",
    "cannot be solved": "unsolvable",
    "cannot be failed": "unfailable",
    "depends on": "guess",
    "is settled before": "settled",
}


class Verdict(NamedTuple):
    # In the words of the check; empty if it is sound.
    fault: str = ""
    teachable: tuple[str, ...] = ()
    # The learner's moves to the goal, and whether the file must spell them out.
    line: tuple[str, ...] = ()
    spelled: bool = False

    @property
    def kind(self) -> str:
        return next((kind for words, kind in _KINDS.items() if words in self.fault), "other")


def judged(scenario: Scenario, played: Sequence[str]) -> Verdict:
    """`played` are the learner's moves in the game that it comes from."""
    verdict = Verdict()
    try:
        if scenario.task == "do":
            verdict = _solution(scenario, played)
        rules = teachable(replace(scenario, solution=verdict.line if verdict.spelled else ()))
    except InputError as error:
        return verdict._replace(fault=str(error))
    except Exception as error:
        # As in the check: a task may fail in any way on a position that it was never meant for.
        return Verdict(f"this task does not fit this position ({type(error).__name__})")
    return verdict._replace(teachable=tuple(rule for rule in scenario.state.game.rules if rule in rules))


def _solution(scenario: Scenario, played: Sequence[str]) -> Verdict:
    try:
        end = solved(scenario)
    except TooWide:
        if line := solution_among(scenario, lines(scenario, played)):
            return Verdict(line=line, spelled=True)
        raise
    return Verdict(line=end.own if end else ())
