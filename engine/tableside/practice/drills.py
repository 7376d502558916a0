"""Fresh exercises for a rule. A game's `drills` has `DRILLS`: for each rule, the recipes that make them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from itertools import islice
from random import Random
from typing import NamedTuple

from tableside.errors import InputError
from tableside.game import Game, find_game
from tableside.notation import named, parts
from tableside.phase import CHANCE
from tableside.rules import Rule
from tableside.scenarios.scenario import Scenario
from tableside.state import State
from tableside.tasks import Answer
from tableside.words import Phrase, phrase

_MOST_POSITIONS = 20_000


class Recipe(NamedTuple):
    # Positions in which the rule may decide the answer. The first in which it does is taken.
    positions: Callable[[Random], Iterable[State]]
    # One of the game's questions with any arguments, or a function that words it for a position.
    ask: str | Callable[[State, Random], str]
    # By default the text `drill.<question>`.
    prompt: Callable[[State], Phrase] | None = None
    # By default the seat to move, or seat 0 if the question is who that is.
    seat: Callable[[State], int] | None = None
    open: bool = False
    hide: str = ""
    # Whether the rule decides by allowing what a learner might think forbidden, rather than by refusing.
    permits: bool = False


@cache
def recipes(game: Game) -> Mapping[str, Sequence[Recipe]]:
    found: Mapping[str, Sequence[Recipe]] = import_module(f"tableside.{game.name}.drills").DRILLS
    return found


def drilled_rule(game: Game, typed: object) -> str:
    """The id of a rule that has a drill, however it is typed."""
    return named(typed, f"rule of {game.name} with a drill", recipes(game))


def drillable(game: Game) -> list[Rule]:
    """The rules that have a drill, in the rule sheet's order."""
    return [rule for rule in game.rules.values() if rule.id in recipes(game)]


def drill(game: object, rule: str, seed: int | str) -> Scenario:
    """An exercise whose answer the rule decides; the same one for the same seed."""
    found = find_game(game)
    rule = drilled_rule(found, rule)
    rng = Random(f"{rule} {seed}")
    recipe = rng.choice(recipes(found)[rule])
    for state in islice(_endless(recipe, rng), _MOST_POSITIONS):
        scenario = state and _scenario(recipe, rule, state, rng)
        if scenario and turns_on(rule, scenario, permits=recipe.permits):
            return scenario
    raise InputError(f"no position was found in which {rule} decides the answer")


def _endless(recipe: Recipe, rng: Random) -> Iterator[State | None]:
    while True:
        yield from recipe.positions(rng)
        yield None


def _scenario(recipe: Recipe, rule: str, state: State, rng: Random) -> Scenario:
    ask = recipe.ask if isinstance(recipe.ask, str) else recipe.ask(state, rng)
    question = parts(ask)[0]
    moves_next = isinstance(state.turn, int) and question not in ("next-seat", "trick-winner", "winning-card")
    return Scenario(
        id=rule,
        key=f"drill/{state.game.name}/{rule}",
        teaches=(rule,),
        state=state,
        seat=recipe.seat(state) if recipe.seat else int(state.turn or 0) if moves_next else 0,
        open=recipe.open,
        task=state.game.questions[question].task,
        asks=(ask,),
        hide=frozenset(recipe.hide.split()),
        worded=recipe.prompt(state) if recipe.prompt else phrase(f"drill.{question}"),
    )


def turns_on(rule: str, scenario: Scenario, *, permits: bool) -> bool:
    try:
        answer: Answer = scenario.answer
    except InputError:
        return False
    if answer.number is None and not (answer.right and answer.can_be_missed):
        return False
    if answer.rulings:
        return any(each.rule == rule and each.allowed == permits for each in answer.rulings.values())
    return rule in answer.rules


def walk(state: State, rng: Random, choose: Callable[[State, Random], str] | None = None) -> Iterator[State]:
    """Every state of one game from here, by `choose` or at random. Stop taking them whenever you like."""
    yield state
    while not state.over:
        if state.turn == CHANCE:
            state = state.draw(rng)
        else:
            state = state.advance(choose(state, rng) if choose else rng.choice(state.legal()))
        yield state


def any_order(states: Iterable[State], rng: Random) -> list[State]:
    """The states in a random order, so that a drill is not always the first chance that a game gives."""
    shuffled = list(states)
    rng.shuffle(shuffled)
    return shuffled
