"""The scenario maker as a widget of its own: an editor that knows where to save."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import traitlets

from tableside.cards.dealing import seeded
from tableside.errors import InputError, quoted
from tableside.files import located
from tableside.game import Game, find_game
from tableside.records import loads
from tableside.scenarios.house import house_rules
from tableside.sharing import from_share_code, is_share_code
from tableside.state import State
from tableside_widgets.editor import Editor
from tableside_widgets.making.saving import is_served
from tableside_widgets.surface import Surface
from tableside_widgets.workshop import Workshop


class ScenarioMaker(Editor):
    """Turns a position into a scenario: choose the task, write the prompt, try it, save it."""

    _is_for_making = True

    def __init__(
        self,
        start: object,
        file: str | os.PathLike[str] | None = None,
        *,
        lang: str = "en",
        seed: int | None = None,
        page: str = "play.ipynb",
        **widget: Any,
    ) -> None:
        """`start` is a game, a state, a widget with a game on it, a record, a share code or a link.

        Scenarios are added to `file`. Without one, and on a served page, they are offered as a download.
        """
        if file is not None and not (
            isinstance(file, str | os.PathLike) and str(file).lower().endswith(".toml")
        ):
            raise InputError(
                f'file must name a TOML file, such as "scenarios/01-tricks.toml", not {quoted(file)}'
            )
        self._file = None if file is None or is_served() else Path(file).expanduser().resolve()
        self._source = start
        found = _read(start)
        state = (
            _fresh(found, seed, self._file.parent if self._file else Path())
            if isinstance(found, Game)
            else found
        )
        super().__init__(state, lang=lang, seed=seed, page=page, **widget)
        if isinstance(start, Surface) and start.has_trait("state"):
            traitlets.dlink((start, "state"), (self, "state"))
        if not isinstance(found, Game):
            self._make()
            self._redraw()

    def _material(self) -> tuple[State, State]:
        # A timeline knows how the game went on.
        theirs = self._source._material() if isinstance(self._source, Workshop) else None
        return theirs if theirs and theirs[0] == self._table.state else super()._material()


def _read(start: object) -> State | Game:
    if isinstance(start, State):
        return start
    if isinstance(start, Surface):
        if isinstance(state := getattr(start, "state", None), State):
            return state
        raise InputError(
            f"this {type(start).__name__} has no game on it; start one, then run this cell again"
        )
    if isinstance(start, Path) or (
        isinstance(start, str) and "\n" not in start and start.lower().endswith(".toml")
    ):
        with located(start):
            return loads(Path(start))
    if isinstance(start, str) and is_share_code(start):
        return from_share_code(start)
    if isinstance(start, bytes) or (isinstance(start, str) and "\n" in start.strip()):
        return loads(start)
    if isinstance(start, str):
        return find_game(start)
    with suppress(InputError):
        return find_game(start)
    raise InputError(
        "ScenarioMaker starts from a game's name, a whole state, a table, a record or a link, "
        f"not a {type(start).__name__}"
    )


def _fresh(game: Game, seed: int | None, course: Path) -> State:
    rng = Random() if seed is None else seeded(seed)
    options = house_rules(course, game)
    if "deal" not in game.kinds:
        return game.start("match", **options)
    return game.start("deal", seed=rng.randrange(10**9), **options)
