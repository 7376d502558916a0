"""Free play's sitting: it notes refused moves, and may have strong opponents or no aids."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import NamedTuple

from tableside.bots import Advice, bot
from tableside.errors import InputError
from tableside.state import State
from tableside_widgets.real_table import hide_aids, without_aids
from tableside_widgets.scenes.controls import later
from tableside_widgets.scenes.look import Json, Look
from tableside_widgets.setup_panel import Manner
from tableside_widgets.sitting import Sitting
from tableside_widgets.surface import Click
from tableside_widgets.thinking import ASK_AGAIN, Thought


class Trip(NamedTuple):
    """A refused move, and how many moves had been made by then."""

    at: int
    move: str
    rule: str


class Coached(Sitting):
    """`tripped` is told of each rule that refuses a move, once a position."""

    def __init__(
        self,
        state: State,
        people: Collection[int],
        names: Sequence[str],
        lang: str,
        rng: Random,
        manner: Manner,
        tripped: Callable[[State, Trip], None],
    ) -> None:
        super().__init__(state, people, names, lang, rng, open_hands=False, stage=manner.stage)
        self.manner, self._tripped, self._aided = manner, tripped, not manner.real_table
        self.trips: list[Trip] = []
        self._thought: Thought[Advice] | None = None
        self._thinking_of: State | None = None
        self._overdue = False

    def clicked(self, click: Click) -> None:
        if self._aided or click.get("do") not in ("hint", "undo"):
            super().clicked(click)
        if click.get("do") == "undo":
            now = len(self.state.moves)
            self.trips = [trip._replace(at=min(trip.at, now)) for trip in self.trips]
        self._think()

    def rest(self) -> None:
        """Drop what a bot is thinking."""
        if self._thought:
            self._thought.drop()
        self._thought, self._thinking_of, self._overdue = None, None, False

    def _move(self, move: str) -> None:
        super()._move(move)
        if self._notice and self._notice.rule in self.state.game.rules:
            trip = Trip(len(self.state.moves), move, self._notice.rule)
            if not any((each.at, each.rule) == (trip.at, trip.rule) for each in self.trips):
                self.trips.append(trip)
                self._tripped(self.state, trip)

    def _think(self) -> None:
        """A strong bot starts as soon as it is to move, while the last card still travels."""
        state, seat = self.state, self.state.turn
        if state is self._thinking_of:
            return
        self.rest()
        is_bots = isinstance(seat, int) and seat not in self.people and self._is_played(state)
        if is_bots and self.manner.opponents != "basic" and len(state.legal()) > 1:
            view, rng = state.view(int(seat or 0)), Random(self._rng.getrandbits(62))
            opponent = bot(state.game, self.manner.opponents)
            self._thought, self._thinking_of = Thought(lambda: opponent.explain(view, rng)), state

    def _bots_move(self) -> None:
        self._think()
        if self._thought is None:
            super()._bots_move()
        elif self._thought.is_ready():
            view = self.state.view(int(self.state.turn or 0))
            try:
                move = self._thought.answer().move
            except InputError:
                # No deal was found to fit the view; the rules of thumb need none.
                move = self._advice(view.seat).move
            self.state = self.state.play(self._taught.instead(view, move) if self._taught else move)
        else:
            self._overdue = True

    def _turn(self, look: Look) -> Json:
        if not self._aided:
            hide_aids(look)
        turn = super()._turn(look)
        return turn | {"auto": later("next", ASK_AGAIN)} if self._overdue else turn

    def screen(self, *tools: Json) -> Json:
        drawn = super().screen(*tools)
        return drawn if self._aided else without_aids(drawn, self.state.players)
