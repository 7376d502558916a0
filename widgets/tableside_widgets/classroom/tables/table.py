"""One table: its log of moves, and the choices that wait to join it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random

from tableside.bots import bot
from tableside.game import find_game
from tableside.phase import CHANCE
from tableside.state import State
from tableside.tallyup.choosing import Choosing
from tableside_widgets.classroom.speech import Refused
from tableside_widgets.classroom.store import Move, Store
from tableside_widgets.scenes.look import Json

from .seating import Seats

READY = "ready"
# In ticks, four to a second. A finished trick, a roll or the turning of tokens takes longer to take in.
_PAUSE, _LONG_PAUSE, _REFLEX, _READING = 4, 8, 13, 160


class Table:
    """`live`, wherever it is asked for, is the seats at which a pupil is playing; bots have the rest."""

    def __init__(self, store: Store, activity: int, key: int, start: Json) -> None:
        self._store, self._activity, self._seed = store, activity, start["seed"]
        self.id: int = key
        self.number: int = start["number"]
        self.deals: int = start["deals"]
        self._redeals: bool = start["redeals"]
        self.stage: str = start["stage"]
        self.seats: Seats = list(start["seats"])
        self.state = find_game(start["game"]).start("match", **start["keywords"])
        self._taught = self.state.game.stages.get(self.stage)
        self.length = 0
        # The result of each finished deal or round.
        self.rows: list[tuple[int, ...]] = []
        self.stopped = False
        # The stage of each chance move since the last of them.
        self._drawn: list[str] = []
        self._take(store.moves(key))

    def _take(self, moves: Sequence[Move]) -> None:
        self._pause = _PAUSE
        for move, _ in moves:
            before, self.state = self.state, self.state.play(move)
            events = self.state.last_events()
            rows = [each.fact("row") for each in events if each.fact("row")]
            rows = [row for row in rows if any(row) or not self._redeals]
            self._drawn = [] if rows else self._drawn + [before.phase.stage] * (before.turn == CHANCE)
            self.rows += rows
            if before.turn == CHANCE or len(events) > 1:
                self._pause = _LONG_PAUSE
        self.length += len(moves)
        # What seats have said since the last move, by seat: a secret choice, or READY.
        self.held: dict[int, str] = {}
        # Ticks since the last move.
        self.idle = 0

    def append(self, moves: Sequence[Move]) -> None:
        if not self._store.add_moves(self.id, self.length, moves):
            self._take(self._store.moves(self.id)[self.length :])
            raise Refused("class.failed")
        self._take(moves)

    @property
    def slot(self) -> str:
        return f"held:{self.id}:{self.length}"

    def hold(self, seat: int, pupil: int, said: str) -> None:
        if self._store.put_entry(self._activity, pupil, self.slot, {"seat": seat, "move": said}):
            self.held[seat] = said

    @property
    def finished(self) -> bool:
        return self.state.over or 0 < self.deals <= len(self.rows)

    @property
    def over(self) -> bool:
        return self.finished or self.stopped

    @property
    def choosers(self) -> tuple[int, ...]:
        """The seats that now choose in secret and at the same time."""
        phase = self.state.phase
        return phase.table.still_in if isinstance(phase, Choosing) else ()

    @property
    def between_deals(self) -> bool:
        return self.state.turn == CHANCE and self.state.phase.inner.turn is None

    @property
    def racing(self) -> bool:
        return self.state.turn == CHANCE and self.state.layout().race

    def _is_played(self, state: State) -> bool:
        return self._taught is None or state.phase.stage in self._taught.played

    def awaited(self, live: Collection[int]) -> list[int]:
        """The pupils' seats that have something to click."""
        state = self.state
        if self.over:
            return []
        if self.choosers or self.between_deals or self.racing:
            return [seat for seat in self.choosers or sorted(live) if seat in live and seat not in self.held]
        seat = state.layout().actor if state.turn == CHANCE else state.turn
        return [seat] if isinstance(seat, int) and seat in live and self._is_played(state) else []

    def faced_by(self, seat: int) -> State:
        """The state with this seat to move. Any choices do for the seats before it: its view hides them."""
        state = self.state
        while seat in self.choosers and state.turn != seat:
            state = state.advance(state.legal()[0])
        return state

    def is_taught(self, state: State, move: str) -> bool:
        return not self._taught or self._taught.instead(state, move) == move

    def is_due(self, live: Collection[int]) -> bool:
        """Whether it is time for `go_on`."""
        if self.over:
            return False
        if self.racing:
            return len(live) < len(self.seats) and self.idle >= _REFLEX
        if self.awaited(live):
            return self.between_deals and self.idle >= _READING
        return self.idle >= self._pause or bool(self.held) or not self._is_played(self.state)

    def go_on(self, live: Collection[int], pupil: int | None = None) -> None:
        """Chance's move or a bot's; or at once all the secret choices, or all that is not taught yet."""
        state, moves = self.state, []
        if self.racing:
            bots = [seat for seat in range(state.players) if seat not in live]
            moves = [Move(f"call:{self._rng(self.length).choice(bots)}", None)]
        elif state.turn == CHANCE:
            # Luck goes by the place in the deal, so tables with one seed stay alike however they play.
            stage = state.phase.stage
            moves = [
                Move(state.phase.draw(self._rng(len(self.rows), stage, self._drawn.count(stage))), pupil)
            ]
        elif self.choosers:
            for seat in self.choosers:
                held = self.held.get(seat)
                moves.append(Move(held, self.seats[seat]) if held else self._bots_move(state))
                state = state.advance(moves[-1].move)
        else:
            quiet = not self._is_played(state)
            while isinstance(state.turn, int) and (not moves or (quiet and not self._is_played(state))):
                moves.append(self._bots_move(state))
                state = state.advance(moves[-1].move)
        self.append(moves)
        # Events are kept by the newest state that was asked for them, so play goes on from this very one.
        self.state = state if state.before and len(moves) > 1 else self.state

    def _bots_move(self, state: State) -> Move:
        assert isinstance(state.turn, int)
        view = state.view(state.turn)
        move = bot(view.game).choose(view, self._rng("bot", len(view.events)))
        return Move(str(self._taught.instead(view, move) if self._taught else move), None)

    def _rng(self, *place: object) -> Random:
        return Random(f"{self._seed} {place}")
