"""One scenario from its keys, with every fault that they have."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from inspect import signature
from typing import Any, get_args

from tableside.errors import InputError, quoted, unknown
from tableside.game import Game, find_game, game_names
from tableside.notation import tidy, whole_number, words
from tableside.records import RECORD_KEYS, read_state
from tableside.scenarios.asking import asked, hyphened, line, listed, moves, rule_names, text
from tableside.scenarios.house import option_faults, option_name
from tableside.scenarios.scenario import Scenario, Task
from tableside.scenarios.texts import by_language, notes_by_language
from tableside.state import State

TASKS: tuple[Task, ...] = get_args(Task)
_TEXTS = ("prompt", "hints", "after", "notes")
_OWN = (*TASKS, "id", "teaches", "seat", "open", "hide", "script", "solution", *_TEXTS)
KEYS = (*RECORD_KEYS, *_OWN)
# Words that people reach for, which no spelling would lead from.
_MEANT = {
    **dict.fromkeys(("question", "text", "description", "instructions"), "prompt"),
    **dict.fromkeys(("name", "title"), "id"),
    **dict.fromkeys(("rule", "rules"), "teaches"),
    **dict.fromkeys(("explanation", "feedback"), "after"),
    **dict.fromkeys(("house_rules", "house-rules"), "options"),
    **{"goal": "do", "player": "seat", "cards": "hands"},
}


class Faulty(InputError):
    """A scenario's faults, each with the key that it is about, or with ""."""

    def __init__(self, faults: list[tuple[str, str]]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return self.faults[0][1]


def build(
    table: Mapping[str, Any], name: str, key: str, usual_game: object, house: Callable[[Game], dict[str, Any]]
) -> Scenario:
    """`house` gives the options that it inherits. Raises Faulty."""
    draft = _Draft(table)
    scenario = draft.scenario(name, key, table.get("game", usual_game), house)
    if draft.faults or scenario is None:
        raise Faulty(draft.faults)
    return scenario


class _Draft:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.table = dict(table)
        self.faults: list[tuple[str, str]] = []

    @contextmanager
    def _about(self, key: str, *, say: bool = True) -> Iterator[None]:
        """Note a fault and go on to the next key."""
        try:
            yield
        except InputError as error:
            self.faults.append((key, f"{key}: {error}" if say else str(error)))
        except (TypeError, ValueError, LookupError, AttributeError, AssertionError):
            # A goal or a question may fail in any way on a position that it was never meant for.
            self.faults.append((key, f"{key}: {quoted(self.table.get(key))} does not fit here; change it"))

    def _read(self, key: str, reader: Callable[[Any], object], default: object) -> Any:
        with self._about(key):
            return reader(self.table[key]) if key in self.table else default
        return default

    def scenario(
        self, name: str, key: str, game_name: object, house: Callable[[Game], dict[str, Any]]
    ) -> Scenario | None:
        game = state = None
        with self._about("game", say=False):
            if game_name is None:
                raise InputError(
                    f'name the game, as in game = "wallachen"; it is one of {", ".join(game_names())}'
                )
            game = find_game(game_name)
        strays = self._strays(game)
        fields: dict[str, Any] = {
            "open": self._read("open", _flag, False),
            "hide": self._read(
                "hide", lambda typed: frozenset(map(hyphened, words(line(typed)))), frozenset()
            ),
            "prompt": self._read("prompt", by_language(text), {}),
            "hints": self._read("hints", by_language(lambda typed: tuple(map(text, listed(typed)))), {}),
            "after": self._read("after", by_language(text), {}),
            "notes": self._read("notes", notes_by_language, {}),
        }
        tasks = [task for task in TASKS if task in self.table]
        if len(tasks) > 1 or not (tasks or strays & {*TASKS, "position"}):
            has = (
                f"it has {' and '.join(tasks)}, so make a scenario of each"
                if tasks
                else 'add one, such as do = "win"'
            )
            self.faults.append(("", f"needs exactly one of {', '.join(TASKS)}; {has}"))
        if game is None:
            return None
        fields["teaches"] = tuple(self._read("teaches", lambda typed: rule_names(typed, game), list[str]()))
        for rule in (rule for rule in fields["teaches"] if rule not in game.rules):
            advice = f"`tableside rules {game.name}` lists them"
            self.faults.append(
                (
                    "teaches",
                    f"teaches: {unknown('rule', rule, game.rules)}".replace("check its spelling", advice),
                )
            )
        for each in ("script", "solution"):
            fields[each] = self._read(each, lambda typed: moves(typed, game), ())
        # With a key of the start misspelt, whatever else seems wrong may only follow from that.
        if not strays & set(RECORD_KEYS):
            state = self._state(game, house)
        if state is None or len(tasks) != 1:
            return None
        task = tasks[0]
        seat = state.turn if isinstance(state.turn, int) and task != "watch" else 0
        with self._about("seat", say=False):
            seat = whole_number(self.table.get("seat", seat), "seat", 0, state.players - 1)
        with self._about(task):
            asks, functions = asked(task, self.table[task], state, seat)
            made = Scenario(
                name, key, state=state, seat=seat, task=task, asks=asks, functions=functions, **fields
            )
            _try_out(made)
            return made
        return None

    def _start_keys(self, game: Game | None) -> list[str]:
        """A record's keys; without a position, also a match's own, such as who rolls first."""
        own = _keywords(game, "match") if game and "position" not in self.table else []
        return [key for key in (*RECORD_KEYS, *own) if key != "game"]

    def _strays(self, game: Game | None) -> set[str]:
        """Note each key that does not belong, and return the keys that were probably meant."""
        meant = set()
        for key in (key for key in self.table if key not in (*KEYS, *self._start_keys(game))):
            advice, near = _stray(key, game)
            self.faults.append((key, advice))
            meant.add(near)
        for inner in ("position", "options"):
            table = self.table.get(inner)
            if fallen := [key for key in table if key in _OWN] if isinstance(table, Mapping) else []:
                keys = ", ".join(fallen)
                self.faults.append((fallen[0], f"{keys} fell inside {inner}; move those lines above it"))
                meant |= {inner, *fallen}
        return meant

    def _state(self, game: Game, house: Callable[[Game], dict[str, Any]]) -> State | None:
        record = {key: self.table[key] for key in self._start_keys(game) if key in self.table}
        if "deal" in game.kinds and not record.keys() & {"position", "hands", "stock", "seed", "deal"}:
            self.faults.append(
                ("", "has no cards; add position = { hands = [...] }, or seed = 1 for a whole deal")
            )
            return None
        inherited: dict[str, Any] = {}
        try:
            own, position = record.get("options", {}), record.get("position", {})
            if not isinstance(position, Mapping):
                raise InputError(f"position: expected keys and values in {{ }}, not {quoted(position)}")
            if not isinstance(own, Mapping):
                raise InputError(f"options: {next(option_faults(own))}")
            own = {option_name(name): value for name, value in own.items()}
            inherited = {name: each for name, each in house(game).items() if name not in {*own, *position}}
            return read_state(record | {"options": inherited | own}, game)
        except InputError as error:
            said = str(error)
        about = "moves" if said.startswith("move") else "options" if "option" in said else "position"
        if inherited:
            said += f" (house rules in force: {', '.join(inherited)})"
        self.faults.append((about if about in record or "hands" not in record else "hands", said))
        return None


def _try_out(scenario: Scenario) -> None:
    """A task that does not fit its position fails here, not in class."""
    if scenario.task in ("choose", "count"):
        scenario.answer  # noqa: B018
    elif scenario.task == "do":
        go = scenario.begin()
        if go.verdict is not None:
            raise InputError(
                "the goal is settled before the learner has moved; start earlier, or change the goal"
            )
        while scenario.functions and (go := go.onwards()).verdict is None:
            go = go.play(go.state.phase.plain_move())


def _keywords(game: Game, kind: str) -> list[str]:
    return list(signature(getattr(game, kind)).parameters) if kind in game.kinds else []


def _stray(key: str, game: Game | None) -> tuple[str, str]:
    """What to say about an unknown key, and the key that it stands for."""
    if key in ("answer", "answers", "correct"):
        return f"unknown key {key!r}; remove it, as the engine works out the answer", ""
    if key == "task":
        return f"unknown key 'task'; use one of: {', '.join(TASKS)}", "do"
    if game and option_name(key) in (option.name for option in game.options):
        return f"{key} is a house rule; write options = {{ {option_name(key)} = ... }}", "options"
    if game and key in _keywords(game, "position"):
        return f"{key} belongs inside the position: position = {{ ..., {key} = ... }}", "position"
    near = _MEANT.get(key) or next(iter(get_close_matches(key[:60], KEYS, n=1)), "")
    return (
        f"unknown key {quoted(key)}; did you mean {near!r}?" if near else str(unknown("key", key, KEYS))
    ), near


def _flag(typed: object) -> bool:
    if (said := tidy(str(typed)).lower()) not in ("true", "false"):
        raise InputError(f"must be true or false, not {quoted(typed)}")
    return said == "true"
