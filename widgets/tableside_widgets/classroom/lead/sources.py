"""Where a question comes from, and which one follows it."""

from __future__ import annotations

import secrets
from collections.abc import Iterator

from tableside.errors import InputError, quoted, refuse_unknown, unknown
from tableside.practice.drills import drill
from tableside.scenarios.scenario import Scenario
from tableside_widgets.classroom.library import Library
from tableside_widgets.classroom.specs import switch
from tableside_widgets.scenes.look import Json

from .answers import Choice, Count
from .exercise import Exercise, Show
from .lines import Line

_EXERCISES: dict[str, type[Exercise]] = {"watch": Show, "do": Line, "choose": Choice, "count": Count}


def exercise_for(scenario: Scenario) -> Exercise:
    return _EXERCISES[scenario.task](scenario)


def check_keys(spec: Json, *known: str) -> None:
    refuse_unknown("key", spec, (*known, "chart"))
    switch(spec, "chart", default=True)


def fresh_seed() -> int:
    return secrets.randbits(48)


def drilled(spec: Json, seed: object) -> Scenario:
    if not isinstance(spec.get("rule"), str) or "game" not in spec:
        raise InputError("a question needs a lesson and a scenario, or a game and a rule")
    if not isinstance(seed, int | str):
        raise InputError(f"seed: expected a number, not {quoted(seed)}")
    return drill(spec["game"], spec["rule"], seed)


def siblings(library: Library, spec: Json) -> dict[str, Scenario]:
    """The scenarios of a question's lesson, from a notebook that has the one asked for."""
    name, known = spec.get("scenario"), list[str]()
    for lang in library.lesson(spec["lesson"]).listings:
        scenarios = library.scenarios(spec["lesson"], lang)
        if isinstance(name, str) and name in scenarios:
            return scenarios
        known += scenarios
    raise unknown("scenario", name, dict.fromkeys(known))


def following(library: Library, spec: Json) -> Iterator[Json]:
    """The rest of the lesson and then of its course, or a fresh drill."""
    if "lesson" not in spec:
        yield {"game": spec["game"], "rule": spec["rule"]}
        return
    names = list(siblings(library, spec))
    for name in names[names.index(spec["scenario"]) + 1 :]:
        yield {"lesson": spec["lesson"], "scenario": name}
    for lesson in later_lessons(library, spec["lesson"]):
        for name in library.scenarios(lesson):
            yield {"lesson": lesson, "scenario": name}


def later_lessons(library: Library, lesson: str) -> list[str]:
    course = library.lesson(lesson).course
    names = [name for name, each in library.lessons.items() if each.course is course]
    return names[names.index(lesson) + 1 :]
