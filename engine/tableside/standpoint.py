"""What a state and a view of it have in common."""

from __future__ import annotations

from dataclasses import replace

from tableside.errors import InputError, quoted
from tableside.events import Event
from tableside.game import Game, Start
from tableside.layout import Layout
from tableside.notation import parts, tidy
from tableside.options import Options
from tableside.phase import Phase, Turn
from tableside.rules import Ruling, refuse


class Standpoint:
    __slots__ = ("_phase", "_start")
    _phase: Phase
    _start: Start

    @property
    def start(self) -> Start:
        return self._start

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def game(self) -> Game:
        return self._start.game

    @property
    def options(self) -> Options:
        return self._start.options

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a whole state."""
        return None

    @property
    def turn(self) -> Turn:
        """The seat to move, CHANCE, or None when the game is over."""
        return self._phase.turn

    @property
    def over(self) -> bool:
        return self._phase.turn is None

    @property
    def scores(self) -> tuple[int, ...]:
        """One number a seat: a deal's result once it has ended, or a match's totals so far."""
        return self._phase.scores

    @property
    def players(self) -> int:
        return len(self._phase.scores)

    @property
    def events(self) -> tuple[Event, ...]:
        raise NotImplementedError

    def legal(self) -> tuple[str, ...]:
        raise NotImplementedError

    def why(self, move: str) -> Ruling:
        """The ruling on any move."""
        return replace(self._judged(str(move))[1], game=self.game.name)

    def _judged(self, typed: str) -> tuple[str, Ruling]:
        if self.over:
            return typed, refuse("game-over")
        try:
            move = self.game.read_move(*parts(tidy(typed)))
        except InputError:
            return typed, refuse("unknown-move", move=quoted(typed))
        return move, self._judge(move)

    def _judge(self, move: str) -> Ruling:
        return self._phase.judge(move)

    def layout(self) -> Layout:
        return self.game.layout(self._phase, self.seat)

    def __repr__(self) -> str:
        from tableside.diagram import diagram

        return diagram(self)
