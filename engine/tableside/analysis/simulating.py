"""Many games, one row each."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import dataclass
from random import Random, SystemRandom
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from tableside.analysis.analyst import Facts, analyst_of
from tableside.analysis.policies import movers
from tableside.analysis.progress import Report, reporting
from tableside.analysis.worlds import Worlds
from tableside.cards.match import Match
from tableside.errors import InputError, quoted
from tableside.game import Game, find_game
from tableside.notation import whole_number
from tableside.phase import CHANCE, Phase
from tableside.state import State
from tableside.view import View

MOST_GAMES = 10_000_000
_MOST_MOVES = 100_000
# Games in one piece of work: enough to be worth sending to a worker, few enough to show progress.
_ENGINE_BATCH, _KERNEL_BATCH = 100, 250_000
_IN_FLIGHT = 64

Starter = Callable[[Random], State]


@dataclass(frozen=True)
class _Fresh:
    game: Game
    options: Mapping[str, Any]

    def __call__(self, rng: Random) -> State:
        if "deal" in self.game.kinds:
            return self.game.start("deal", seed=rng, **self.options)
        return self.game.start("match", **self.options)


@dataclass(frozen=True)
class _Fixed:
    state: State

    def __call__(self, rng: Random) -> State:
        return self.state


def starter(start: object, options: Mapping[str, Any]) -> Starter:
    if isinstance(start, ModuleType | Game | str):
        return _Fresh(find_game(start), options)
    if isinstance(start, State):
        return _Fixed(start.start.again(**options).play(start.moves) if options else start)
    if isinstance(start, View) and not options:
        return Worlds(start)
    if not isinstance(start, View) and not callable(start):
        raise InputError(f"start must be a game such as ts.wallachen, a state or a view, not {quoted(start)}")
    plain: Any = Worlds(start) if isinstance(start, View) else start
    return _Changed(plain, options) if options else plain


@dataclass(frozen=True)
class _Changed:
    """The same games under other options."""

    starter: Starter
    options: Mapping[str, Any]

    def __call__(self, rng: Random) -> State:
        return starter(self.starter(rng), self.options)(rng)


def seed_of(seed: object) -> int:
    return SystemRandom().getrandbits(62) if seed is None else whole_number(seed, "seed", -(2**63), 2**63 - 1)


def row_of(game: Game, ended: Phase) -> Facts:
    facts = {"deals": len(ended.deals)} if isinstance(ended, Match) else analyst_of(game).facts(ended)
    return {f"score_{seat}": score for seat, score in enumerate(ended.scores)} | facts


def _by_engine(start: Starter, policy: object, seed: int, first: int, n: int) -> pd.DataFrame:
    rows, players = [], None
    for game in range(first, first + n):
        # The cards and dice have a generator to themselves, so that two policies meet the same luck.
        luck, choices = Random(f"{seed} {game} luck"), Random(f"{seed} {game}")
        state = start(luck)
        players = players or movers(state.game, policy, state.players)
        for _ in range(_MOST_MOVES):
            turn = state.turn
            if turn is None:
                break
            state = state.draw(luck) if turn == CHANCE else players[turn](state, turn, choices)
        else:
            raise InputError(
                f"game {game} has not ended after {_MOST_MOVES:,} moves; this policy may never end it"
            )
        rows.append(row_of(state.game, state.phase))
    return pd.DataFrame(rows)


def _by_kernel(start: Starter, policy: object, seed: int, first: int, n: int) -> pd.DataFrame | None:
    """Random playouts of one state, if the kernel's reports are enough to score them."""
    if not isinstance(start, _Fixed) or policy != "random":
        return None
    state, analyst = start.state, analyst_of(start.state.game)
    contest = analyst.contest(state.phase)
    if contest is None:
        return None
    reports = contest.playouts(seed, first, n)[0]
    chance = np.random.default_rng([seed % 2**64, first]).integers(0, 2**62, n)
    outcomes = analyst.outcomes(state.phase, contest, reports, chance)
    if outcomes is None:
        return None
    # The last game of each kind stands for all of that kind.
    examples = np.full(outcomes.kinds.max() + 1, -1)
    examples[outcomes.kinds] = np.arange(n)
    rows = []
    for game in examples[examples >= 0].tolist():
        phase = state.phase
        for move in outcomes.moves(game, contest.line(seed, first + game)):
            phase = phase.after(move)
        rows.append(row_of(state.game, phase))
    table = _compact(pd.DataFrame(rows)).take((np.cumsum(examples >= 0) - 1)[outcomes.kinds])
    return table.assign(**{name: np.array(column) for name, column in outcomes.columns.items()})


def _batch(start: Starter, policy: object, seed: int, first: int, n: int) -> pd.DataFrame:
    table = _by_kernel(start, policy, seed, first, n)
    return _by_engine(start, policy, seed, first, n) if table is None else table


def _compact(table: pd.DataFrame) -> pd.DataFrame:
    """Names as categories, and columns with gaps as pandas' own nullable numbers and flags."""
    for name, column in table.items():
        if column.dtype.kind not in "ib" and not isinstance(column.dtype, pd.CategoricalDtype):
            tidy = column.infer_objects().convert_dtypes()
            table[name] = tidy if tidy.dtype.kind in "ibf" else column.astype("category")
    return table


def _done(work: list[tuple[Any, ...]], executor: Executor | None) -> Generator[pd.DataFrame, None, None]:
    if executor is None:
        yield from (_batch(*each) for each in work)
        return
    sent: deque[Future[pd.DataFrame]] = deque()
    try:
        for each in work:
            sent.append(executor.submit(_batch, *each))
            if len(sent) == _IN_FLIGHT:
                yield sent.popleft().result()
        while sent:
            yield sent.popleft().result()
    finally:
        for future in sent:
            future.cancel()


def checked_starter(start: object, policy: object, options: Mapping[str, Any]) -> Starter:
    """What is wrong with a question shows on one trial start, before any game is played."""
    begin = starter(start, options)
    example = begin(Random(0))
    if not isinstance(example, State):
        raise InputError(f"start must give a state, not {quoted(example)}")
    movers(example.game, policy, example.players)
    return begin


def simulate(
    start: object,
    n: int = 1000,
    policy: object = "basic",
    seed: int | None = None,
    *,
    executor: Executor | None = None,
    progress: bool | Report = True,
    **options: Any,
) -> pd.DataFrame:
    """Play `n` games to their end: one row each, with `score_0`, `score_1`, … and the game's own facts.

    `start` is a game (fresh deals), a state, a view (its unseen cards are sampled) or a function from an rng
    to a state. `policy` is "basic", "random", a function `(view, rng) -> move`, or a list with one a seat.
    Other keywords are options of the game.
    """
    n, seed, begin = (
        whole_number(n, "n", 1, MOST_GAMES),
        seed_of(seed),
        checked_starter(start, policy, options),
    )
    if executor is not None and not hasattr(executor, "submit"):
        raise InputError(f"executor must be a concurrent.futures executor, not {quoted(executor)}")
    size = _ENGINE_BATCH if _by_kernel(begin, policy, seed, 0, 1) is None else _KERNEL_BATCH
    work = [(begin, policy, seed, first, min(size, n - first)) for first in range(0, n, size)]
    tables: list[pd.DataFrame] = []
    with reporting(progress) as report, closing(_done(work, executor)) as done:
        for table in done:
            tables.append(table)
            report(min(len(tables) * size, n), n)
    return _compact(pd.concat(tables, ignore_index=True)).rename_axis("game")
