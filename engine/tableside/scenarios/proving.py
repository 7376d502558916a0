"""Proving one scenario: it can be solved and failed, needs no guess, and turns on what it teaches."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from tableside.errors import InputError
from tableside.scenarios.scenario import Go, Scenario
from tableside.scenarios.solving import TooWide, decisions, ending, solved
from tableside.tasks import events_since

MOST_RULES = 3
_SAMPLES = 12
_MOVES_TRIED = 16
_OPEN_IT = "show the hands with open = true, or change the position"


def faults(scenario: Scenario) -> Iterator[str]:
    if len(scenario.teaches) > MOST_RULES:
        yield f"teaches {len(scenario.teaches)} rules; {MOST_RULES} is the most"
    try:
        decisive = {"watch": _watched, "do": _done}.get(scenario.task, _asked)(scenario)
    except InputError as error:
        yield str(error)
        return
    shown = decisive | {each.rule for each in scenario.state.play(_seen_moves(scenario)).events}
    rules = scenario.state.game.rules
    for rule in scenario.teaches:
        if rules[rule].kind == "fact":
            if rule not in shown:
                yield f"teaches {rule}, but nothing in it shows that rule"
        elif scenario.task == "watch":
            yield f"a watch cannot be failed, so it cannot teach the decision {rule}"
        elif rule not in decisive:
            turns_on = ", ".join(sorted(decisive & set(rules))) or "no rule"
            yield f"teaches {rule}, which refuses no move and decides no answer here; it turns on {turns_on}"


def _seen_moves(scenario: Scenario) -> tuple[str, ...]:
    return scenario.asks if scenario.task == "watch" else ()


def _watched(scenario: Scenario) -> set[str]:
    for notes in scenario.notes.values():
        if max(notes, default=0) > len(scenario.asks):
            raise InputError(f"has a note for step {max(notes)}, but only {len(scenario.asks)} steps")
    return set()


def _imagined(scenario: Scenario) -> Iterator[Scenario]:
    """The scenario as it may be for all that the learner can see."""
    if not scenario.open:
        view, rng = scenario.state.view(scenario.seat), Random(0)
        for _ in range(_SAMPLES):
            yield replace(scenario, state=view.sample(rng), solution=())


def _asked(scenario: Scenario) -> set[str]:
    answer = scenario.answer
    if answer.number is None:
        if not answer.right:
            raise InputError("cannot be solved: no option is right")
        if not answer.can_be_missed:
            raise InputError("cannot be failed: there is no wrong answer to pick")
    for other in _imagined(scenario):
        if (other.answer.number, other.answer.right) != (answer.number, answer.right):
            raise InputError(f"the answer depends on what the learner cannot see; {_OPEN_IT}")
    return answer.rules


def _done(scenario: Scenario) -> set[str]:
    success = solved(scenario)
    if success is None:
        raise InputError(
            "cannot be solved: "
            + ("its solution misses" if scenario.solution else "no line reaches")
            + " the goal"
        )
    if not success.own:
        raise InputError("cannot be failed: the goal is reached without a move by the learner")
    refusals, misses = set(), list[Go]()
    for go, _ in decisions(success):
        rulings = (go.state.why(move) for move in go.state.phase.moves())
        refusals |= {ruling.rule for ruling in rulings if not ruling.allowed}
        with suppress(TooWide):
            for move in islice(go.state.legal(), _MOVES_TRIED if len(misses) < _MOVES_TRIED else 0):
                misses += filter(None, [ending(go.play(move), False)])
    if not refusals and not misses:
        raise InputError("cannot be failed: no move is refused and every line reaches the goal")
    _needs_no_guess(scenario, success)
    # A rule decides the outcome if it tells a different story when the goal is missed.
    won = _story(success)
    return refusals | {rule for miss in misses for rule, _ in won ^ _story(miss)}


def _story(end: Go) -> set[tuple[str, object]]:
    return {(each.rule, each.phrase) for each in events_since(end.scenario.state, end.state)}


def _needs_no_guess(scenario: Scenario, success: Go) -> None:
    """Some first move must keep the goal in reach however the hidden cards lie."""
    goes = [each.begin().onwards() for each in (scenario, *_imagined(scenario))]
    goes = [go for go in goes if go.state.view(scenario.seat) == goes[0].state.view(scenario.seat)]
    with suppress(TooWide):
        moves = (success.own[0], *goes[0].state.legal())
        if len(goes) > 1 and not any(all(ending(go.play(move), True) for go in goes) for move in moves):
            raise InputError(f"the goal depends on guessing a hidden card; {_OPEN_IT}")
