"""Reading a file of scenarios."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar, get_args

from tableside.errors import InputError, quoted, unknown
from tableside.files import located, read_toml
from tableside.game import Game, find_game, game_names
from tableside.notation import named, parts, readings, split_line, tidy, whole_number, words
from tableside.records import RECORD_KEYS, read_state
from tableside.scenarios.scenario import Scenario, Task
from tableside.state import State
from tableside.words import languages

T = TypeVar("T")

TASKS: tuple[Task, ...] = get_args(Task)
_KEYS = (
    *RECORD_KEYS,
    *TASKS,
    *(
        "game",
        "id",
        "teaches",
        "seat",
        "open",
        "hide",
        "script",
        "solution",
        "prompt",
        "hints",
        "after",
        "notes",
    ),
)


def read_scenarios(path: Path, ids: Collection[str] = ()) -> list[Scenario]:
    """The scenarios of a file with these ids, or all. Raises InputError for the first that is broken."""
    scenarios = []
    for each in each_scenario(path, ids):
        if isinstance(each, InputError):
            raise InputError(f"{path.name}: {each}")
        scenarios.append(each)
    return scenarios


def each_scenario(path: Path, ids: Collection[str] = ()) -> Iterator[Scenario | InputError]:
    """The scenarios of a file, with an error in the place of each that is broken."""
    try:
        top = read_toml(path.read_bytes())
        tables = _scenario_tables(top)
    except OSError as error:
        yield InputError(f"cannot be read: {error.strerror}")
        return
    except InputError as error:
        yield error
        return
    course = path.resolve().parent.parent.name
    game = top.get("game", course if course in game_names() else None)
    names = [tidy(str(table.get("id", number))) for number, table in enumerate(tables, 1)]
    yield from (unknown("scenario", name, names) for name in ids if name not in names)
    for name, table in zip(names, tables, strict=True):
        if ids and name not in ids:
            continue
        try:
            with located(f"scenario {quoted(name)}"):
                if names.count(name) > 1:
                    raise InputError("this id is used twice")
                scenario = _scenario(table, name, f"{course}/{path.stem}/{name}", table.get("game", game))
            yield scenario
        except InputError as error:
            yield error


def _scenario_tables(top: Mapping[str, Any]) -> list[dict[str, Any]]:
    for key in top:
        named(key, "key", ("format", "game", "scenario"))
    if whole_number(top.get("format", 1), "format", 1, 10**6) > 1:
        raise InputError(f"format {top['format']} is from a newer Tableside; this one reads format 1")
    tables = top.get("scenario")
    if not isinstance(tables, list) or not tables or not all(isinstance(table, dict) for table in tables):
        raise InputError("no scenario found; each begins with a line [[scenario]]")
    return tables


def _scenario(table: Mapping[str, Any], name: str, key: str, game_name: object) -> Scenario:
    for each in table:
        if each not in _KEYS:
            raise unknown("key", each, _KEYS)
    if game_name is None:
        raise InputError('name the game at the top of the file, as in game = "wallachen"')
    game = find_game(game_name)
    state = read_state({each: table[each] for each in RECORD_KEYS if each in table and each != "game"}, game)
    tasks = [task for task in TASKS if task in table]
    if len(tasks) != 1:
        raise InputError(f"needs exactly one of {', '.join(TASKS)}; it has {' and '.join(tasks) or 'none'}")
    task = tasks[0]
    usual_seat = state.turn if isinstance(state.turn, int) and task != "watch" else 0
    if not isinstance(table.get("open", False), bool):
        raise InputError("open must be true or false")

    def read(key: str, reader: Callable[[Any], T], default: object = ()) -> T:
        with located(key):
            return reader(table.get(key, default))

    scenario = Scenario(
        id=name,
        key=key,
        teaches=read(
            "teaches", lambda typed: tuple(named(r, "rule", game.rules) for r in words(_line(typed)))
        ),
        state=state,
        seat=whole_number(table.get("seat", usual_seat), "seat", 0, state.players - 1),
        open=table.get("open", False),
        task=task,
        asks=read(task, lambda typed: _asks(task, typed, state)),
        hide=read("hide", lambda typed: frozenset(words(_line(typed).lower()))),
        script=read("script", lambda typed: _moves(typed, game)),
        solution=read("solution", lambda typed: _moves(typed, game)),
        prompt=read("prompt", _by_language(_text), {}),
        hints=read("hints", _by_language(lambda typed: tuple(map(_text, _listed(typed)))), {}),
        after=read("after", _by_language(_text), {}),
        notes=read("notes", _by_language(_notes), {}),
    )
    with located(task):
        if task == "do" and scenario.begin().verdict is not None:
            raise InputError("the goal is settled before the learner has moved")
        if task in ("choose", "count"):
            scenario.answer  # noqa: B018  A question that does not fit its position fails here, not in class.
    return scenario


def _listed(typed: object) -> list[Any]:
    return list(typed) if isinstance(typed, list | tuple) else [typed]


def _text(typed: object) -> str:
    if not isinstance(typed, str):
        raise InputError(f"expected text in quotes, not {quoted(typed)}")
    return typed.strip()


def _line(typed: object) -> str:
    return " ".join(map(_text, _listed(typed)))


def _moves(typed: object, game: Game) -> tuple[str, ...]:
    line, at, moves = split_line(_line(typed)), 0, []
    while at < len(line):
        move, at = next(readings(line, at))
        moves.append(game.read_move(*parts(move)))
    return tuple(moves)


def _asks(task: Task, typed: object, state: State) -> tuple[str, ...]:
    game = state.game
    if task == "watch":
        return state.play(_line(typed)).moves[len(state.moves) :]
    # Goals take two states and a seat before their arguments; questions take one state and a seat.
    known: Mapping[str, Callable[..., object]] = game.goals
    if task != "do":
        known = {name: question.ask for name, question in game.questions.items() if question.task == task}
    asks = []
    for each in _listed(typed):
        verb, arguments = parts(tidy(_text(each)))
        name = named(verb, "goal" if task == "do" else "question", known)
        try:
            signature(known[name]).bind(*[None] * (3 if task == "do" else 2), *arguments)
        except TypeError as error:
            raise InputError(f"{quoted(each)}: {error}") from None
        asks.append(f"{name}:{','.join(arguments)}".rstrip(":"))
    if not asks or (task != "do" and len(asks) > 1):
        raise InputError("name a goal" if task == "do" else "name one question")
    return tuple(asks)


def _by_language(reader: Callable[[Any], T]) -> Callable[[Any], dict[str, T]]:
    def read(typed: object) -> dict[str, T]:
        texts = typed if isinstance(typed, dict) else {"en": typed}
        return {named(lang, "language", languages()): reader(text) for lang, text in texts.items()}

    return read


def _notes(typed: object) -> dict[int, str]:
    if not isinstance(typed, dict):
        raise InputError('expected texts by step, as in notes.en.2 = "…"')
    return {whole_number(step, "a step", 1, 1000): _text(text) for step, text in typed.items()}
