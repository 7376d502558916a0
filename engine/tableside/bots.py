"""Bots: they see a view, choose a move and can say why."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from random import Random

from tableside.errors import InputError, quoted, unknown
from tableside.game import Game, find_game
from tableside.view import View
from tableside.words import Phrase, Voice, phrase


@dataclass(frozen=True, slots=True)
class Advice:
    """A move, and the reason for it."""

    move: str
    reason: Phrase
    game: str = ""

    def text(self, lang: str = "en") -> str:
        return Voice(self.game, lang)(self.reason)


def because(move: str, key: str, /, **facts: object) -> Advice:
    """Advice in the words of `because.<key>`."""
    return Advice(move, phrase(f"because.{key}", **facts))


@dataclass(frozen=True, slots=True)
class Bot:
    _game: Game
    _think: Callable[[View, Random], Advice]

    def choose(self, view: View, rng: Random) -> str:
        """A legal move for the view's seat."""
        return self.explain(view, rng).move

    def explain(self, view: View, rng: Random) -> Advice:
        """The move as `.move`, and the reason for it as `.text(lang)`."""
        if not isinstance(view, View) or view.game is not self._game:
            raise InputError(f"this bot needs a view of {self._game.name}, such as state.view(state.turn)")
        legal = view.legal()
        if not legal:
            raise InputError(f"seat {view.seat} has no move: it is not its turn")
        advice = because(legal[0], "only-move") if len(legal) == 1 else self._think(view, rng)
        return replace(advice, game=self._game.name)


def _at_random(view: View, rng: Random) -> Advice:
    return because(rng.choice(view.legal()), "random")


def _strong(seconds: float, view: View, rng: Random) -> Advice:
    # Loaded at the first thought, since in a card game it brings in the kernel.
    advice: Advice = import_module(f"tableside.{view.game.name}.strong").strong(view, rng, seconds)
    return advice


def bot(game: object, level: str = "basic", *, seconds: float = 1) -> Bot:
    """A bot for a game, given by name or as its package. The levels are "random", "basic" and "strong".

    A strong bot thinks for at most `seconds` a move.
    """
    found = find_game(game)
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= 3600:
        raise InputError(f"seconds must be a number above 0 and up to 3600, not {quoted(seconds)}")
    levels = {**found.bots, "random": _at_random}
    levels["strong"] = partial(_strong, seconds)
    if level not in levels:
        raise unknown("bot", level, levels)
    return Bot(found, levels[level])
