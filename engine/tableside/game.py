"""What the shared parts need from a game, and how they find it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from tableside.errors import unknown
from tableside.notation import tidy
from tableside.options import Option, Options
from tableside.words import ENGINE, Phrase

if TYPE_CHECKING:
    from tableside.bots import Advice
    from tableside.layout import Layout
    from tableside.phase import Phase
    from tableside.rules import Rule
    from tableside.stages import Stage
    from tableside.state import State
    from tableside.tasks import Goal, Question
    from tableside.view import View


class Start(NamedTuple):
    """How a game began: `game.start(kind, **keywords, **options)` begins it again."""

    game: Game
    kind: str
    options: Options
    keywords: tuple[tuple[str, Any], ...] = ()

    def public(self) -> Start:
        return self._replace(keywords=tuple(kw for kw in self.keywords if kw[0] not in self.game.hidden))

    def again(self, **changes: object) -> State:
        return self.game.start(self.kind, **{**dict(self.keywords), **self.options.changed, **changes})


class Game:
    """A game's package has one instance of a subclass: `GAME`, in its module `game`."""

    name: ClassVar[str]
    rules: ClassVar[Mapping[str, Rule]]
    options: ClassVar[Sequence[Option]]
    # Named sets of options for the set-up panel.
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    # Which of "deal", "match" and "position" it offers; each is a method that takes keywords.
    kinds: ClassVar[tuple[str, ...]]
    # The keywords of a start that a view leaves out.
    hidden: ClassVar[tuple[str, ...]] = ()
    questions: ClassVar[Mapping[str, Question]]
    goals: ClassVar[Mapping[str, Goal]]
    bots: ClassVar[Mapping[str, Callable[[View, Random], Advice]]]
    # The stages before the whole game, if its course has any.
    stages: ClassVar[Mapping[str, Stage]] = {}

    def start(self, kind: str, /, **keywords: Any) -> State:
        if kind not in self.kinds:
            raise unknown(f"start for {self.name}", kind, self.kinds)
        state: State = getattr(self, kind)(**keywords)
        return state

    def new_match(self, rng: Random, /, **options: Any) -> State:
        """A match as it starts at a real table, where lots may be drawn."""
        return self.start("match", **options)

    def read_move(self, verb: str, parts: list[str]) -> str:
        """A typed move in its clean notation. Raises InputError if the game has no such move."""
        raise NotImplementedError

    def imagine(self, view: View, rng: Random) -> State:
        """A random state that gives this view."""
        raise NotImplementedError

    def layout(self, phase: Phase, seat: int | None) -> Layout:
        """What a table shows of a phase. For a seat the phase is masked; for None it is whole."""
        raise NotImplementedError

    def label(self, move: str) -> Phrase:
        """A move in a word or two, for a button or a speech bubble."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return find_game, (self.name,)

    def __repr__(self) -> str:
        return f"<game {self.name}>"


@cache
def game_names() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in ENGINE.glob("*/game.py") if path.parent.name != "cards"))


def find_game(game: object) -> Game:
    """A game by its name, in any letter case or spacing, or by its package."""
    if isinstance(game, Game):
        return game
    typed = str(getattr(game, "__name__", game)).removeprefix("tableside.")
    name = "".join(letter for letter in tidy(typed).lower() if letter.isalnum())
    if name not in game_names():
        raise unknown("game", typed, game_names())
    found: Game = import_module(f"tableside.{name}.game").GAME
    return found
