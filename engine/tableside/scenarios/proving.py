"""Proving one scenario: it can be solved and failed, needs no guess, and turns on what it teaches."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice
from random import Random

from tableside.errors import IllegalMove, InputError
from tableside.notation import parts
from tableside.scenarios.scenario import Go, Scenario
from tableside.scenarios.solving import TooWide, decisions, ending, solved
from tableside.tasks import events_since
from tableside.words import game_texts

MOST_RULES = 3
_SAMPLES = 12
_MOVES_TRIED = 16
_HIDDEN = (
    *("contract", "declarer", "dealer", "trumps", "called", "points", "bid", "promise", "sides", "scores"),
    *("ladders", "announcements", "deduction", "house-rules", "turn", "winner", "outcome", "total", "odds"),
    *("risk", "result"),
)
_OPEN_IT = "show the hands with open = true, or change the position"


def faults(scenario: Scenario) -> list[str]:
    return [cause for _, cause in keyed_faults(scenario)]


def keyed_faults(scenario: Scenario) -> Iterator[tuple[str, str]]:
    """Each with the key that it is about."""
    if len(scenario.teaches) > MOST_RULES:
        yield "teaches", f"teaches {len(scenario.teaches)} rules; {MOST_RULES} is the most, so split it"
    yield from (("hide", cause) for cause in _strange_hides(scenario))
    if scenario.task != "do":
        for key in (key for key in ("script", "solution") if getattr(scenario, key)):
            yield key, f"{key} is only for a do; remove it, as the engine works out the answer"
    if scenario.task != "watch" and any(scenario.notes.values()):
        yield "notes", "notes are only for a watch; use hints, or after"
    try:
        decisive = _decisive(scenario)
    except InputError as error:
        yield scenario.task, str(error)
        return
    except Exception as error:
        # A goal or a question may fail in any way on a position that it was never meant for.
        yield scenario.task, f"this task does not fit this position ({type(error).__name__}); change one"
        return
    yield from (("teaches", cause) for cause in _untaught(scenario, decisive))


def teachable(scenario: Scenario) -> set[str]:
    """The rules that it could teach. Raises InputError if it cannot be solved or failed, or needs a guess."""
    decisive = _decisive(scenario)
    shown, rules = _shown(scenario, decisive), scenario.state.game.rules
    return {name for name, rule in rules.items() if name in (shown if rule.kind == "fact" else decisive)}


def _decisive(scenario: Scenario) -> set[str]:
    return {"watch": _watched, "do": _done}.get(scenario.task, _asked)(scenario)


def _shown(scenario: Scenario, decisive: set[str]) -> set[str]:
    return decisive | {each.rule for each in scenario.state.play(_seen_moves(scenario)).events}


def _untaught(scenario: Scenario, decisive: set[str]) -> Iterator[str]:
    shown = _shown(scenario, decisive)
    rules = scenario.state.game.rules
    for rule in scenario.teaches:
        if rules[rule].kind == "fact":
            if rule not in shown:
                yield f"teaches {rule}, but nothing in it shows that rule; take it out of teaches"
        elif scenario.task == "watch":
            yield f"a watch cannot be failed, so it cannot teach the decision {rule}; take it out of teaches"
        elif rule not in decisive:
            turns_on = ", ".join(sorted(decisive & set(rules))) or "no rule"
            yield (
                f"teaches {rule}, which refuses no move and decides no answer here; it turns on {turns_on}. "
                "Change teaches, or the position"
            )


def _seen_moves(scenario: Scenario) -> tuple[str, ...]:
    return scenario.asks if scenario.task == "watch" else ()


def _watched(scenario: Scenario) -> set[str]:
    for notes in scenario.notes.values():
        if max(notes, default=0) > len(scenario.asks):
            raise InputError(
                f"has a note for step {max(notes)}, but only {len(scenario.asks)} steps; renumber it"
            )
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
            raise InputError("cannot be solved: no option is right; change the position")
        if not answer.can_be_missed:
            raise InputError("cannot be failed: there is no wrong answer to pick; change the position")
    for other in _imagined(scenario):
        if (other.answer.number, other.answer.right) != (answer.number, answer.right):
            raise InputError(f"the answer depends on what the learner cannot see; {_OPEN_IT}")
    return answer.rules


def _done(scenario: Scenario) -> set[str]:
    try:
        success = solved(scenario)
    except IllegalMove as refused:
        raise InputError(f"solution: {refused} Give only the learner's own moves") from None
    if success is None and scenario.solution:
        raise InputError("cannot be solved: its solution misses the goal; give all of the learner's moves")
    if success is None and scenario.functions:
        raise InputError(
            f"cannot be solved: whatever seat {scenario.seat} plays, the goal does not return True; "
            "see to its return line, the position, or the others' moves in script"
        )
    if success is None:
        _refuse_strange_moves(scenario)
        raise InputError(
            f"cannot be solved: no line reaches the goal for seat {scenario.seat}; "
            "change the position or the goal, or give the others' moves as script"
        )
    if not success.own:
        raise InputError("cannot be failed: the goal is reached without a move by the learner; check seat")
    refusals, misses = set(), list[Go]()
    for go, _ in decisions(success):
        rulings = (go.state.why(move) for move in go.state.phase.moves())
        refusals |= {ruling.rule for ruling in rulings if not ruling.allowed}
        with suppress(TooWide):
            for move in islice(go.state.legal(), _MOVES_TRIED if len(misses) < _MOVES_TRIED else 0):
                misses += filter(None, [ending(go.play(move), False)])
    if not refusals and not misses:
        raise InputError(
            "cannot be failed: no move is refused and every line reaches the goal; "
            "give the learner a way to go wrong, or make it a watch"
        )
    _needs_no_guess(scenario, success)
    # A rule decides the outcome if it tells a different story when the goal is missed.
    won = _story(success)
    return refusals | {rule for miss in misses for rule, _ in won ^ _story(miss)}


def _refuse_strange_moves(scenario: Scenario) -> None:
    go = scenario.begin().onwards()
    for name, named in map(parts, scenario.asks):
        if name == "move" and go.learner_to_move:
            raise InputError(
                f"cannot be solved with {' or '.join(named)}; seat {scenario.seat} can begin with "
                + ", ".join(go.state.legal()[:_MOVES_TRIED])
            )


def _strange_hides(scenario: Scenario) -> Iterator[str]:
    """Only near misses: the widgets may hide things that the engine has no name for."""
    state = scenario.state
    known = {*_HIDDEN, *state.game.rules}
    known |= {key.split(".")[1] for key in game_texts(state.game.name, "en") if key.startswith("badge.")}
    for layout in (state.layout(), state.play(_seen_moves(scenario)).layout()):
        known |= {each.id for part in ("piles", "boards", "badges") for each in getattr(layout, part, ())}
    known |= {parts(move)[0] for move in state.phase.moves()} if isinstance(state.turn, int) else set()
    for name in sorted(scenario.hide - known):
        if near := get_close_matches(name, known, n=1, cutoff=0.8):
            yield f"hide: nothing is called {name!r}; did you mean {near[0]!r}?"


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
