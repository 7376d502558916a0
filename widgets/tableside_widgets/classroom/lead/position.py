"""Any position on every screen: the class votes on a move, and the teacher plays on."""

from __future__ import annotations

import secrets
import zlib
from collections import Counter

from tableside.errors import InputError
from tableside.notation import whole_number
from tableside.phase import CHANCE
from tableside.scenarios.judging import refused_attempt
from tableside.sharing import from_share_code
from tableside.state import State
from tableside_widgets.classroom import panels
from tableside_widgets.classroom.activity import Activity
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.speech import Refused, game_title, voice
from tableside_widgets.classroom.store import Begun, Pupil
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from . import chart
from .exercise import Given
from .moves import offered_move
from .poll import Poll
from .sources import check_keys

_TEACHER = 0


class Position(Activity):
    def __init__(self, room: Room, begun: Begun) -> None:
        super().__init__(room, begun)
        check_keys(self.spec, "code", "seat")
        if "code" not in self.spec:
            raise InputError("a position needs a share code")
        self._start, seat = from_share_code(self.spec["code"]), self.spec.get("seat")
        self._seat = None if seat is None else whole_number(seat, "seat", 0, self._start.players - 1)
        self._arrive(self._start.play(self.state.get("moves", [])))

    def _arrive(self, state: State) -> None:
        self._poll = Poll(state, self._seat, self._start)
        # Named after the line, so that a move taken back finds its votes again.
        moves = self.state.get("moves", [])
        self._slot = f"vote:{len(moves)}:{zlib.crc32(' '.join(moves).encode()):08x}"
        self._votes: dict[int, str] = {
            each.pupil: each.value for each in self.store.entries(self.id) if each.slot == self._slot
        }
        self._picking: set[int] = set()

    def _go_to(self, state: State) -> None:
        moves = [str(move) for move in state.moves[len(self._start.moves) :]]
        self.remember(moves=moves, shown=self.state.get("shown", 0) + 1)
        self._arrive(state)

    @property
    def _revealed(self) -> bool:
        return self._slot in self.state.get("revealed", ())

    @property
    def _chart_on(self) -> bool:
        return bool((self.spec | self.state).get("chart", True))

    def _voters(self) -> list[int]:
        return list(self.room.without_removed(self._votes))

    def _tally(self) -> Counter[Given]:
        return Counter((self._votes[pupil],) for pupil in self._voters())

    def _favourite(self) -> str | None:
        """The allowed move with the most votes."""
        ranked = (move for (move,), _ in self._tally().most_common())
        return next((move for move in ranked if self._poll.allows(move)), None)

    def title(self, lang: str) -> str:
        return voice(lang)("lead.position-title", game=game_title(self._start.game.name, lang))

    def moment(self, pupil: Pupil) -> object:
        # Not the slot, whose checksum follows from hidden moves.
        return self.state.get("shown", 0), self._revealed

    def pupil_clicked(self, pupil: Pupil, click: Click) -> None:
        state = self._poll.state
        if not self._poll.open or self._revealed or pupil.id in self._votes:
            return
        if click.get("do") == "pick":
            self._picking ^= {pupil.id}
        elif move := offered_move(state, click):
            ruling = state.why(move)
            with self.store.together():
                self.store.put_entry(self.id, pupil.id, self._slot, move)
                if not ruling.allowed and ruling.rule in state.game.rules:
                    self.store.add_attempt(
                        self.id, pupil.id, self._slot, refused_attempt(state, move, ruling.rule)
                    )
            self._votes[pupil.id] = move

    def pupil_page(self, pupil: Pupil) -> list[Json]:
        lang, poll, vote = pupil.lang, self._poll, self._votes.get(pupil.id, "")
        if self._revealed:
            return [self._results(lang, poll.screen(lang, vote, revealed=True))]
        live = poll.open and not vote
        drawn = poll.screen(lang, vote, live=live, picking=pupil.id in self._picking)
        return [
            chart.charted(drawn, lang, chart.mine(lang, poll.spots(vote) if vote else ()), still=not live)
        ]

    def _results(
        self, lang: str, drawn: Json, *more: Json | None, shown: bool = True, still: bool = True
    ) -> Json:
        poll, tally = self._poll, self._tally() if shown else Counter[Given]()
        forbidden = {vote: False for vote in tally if self._revealed and not poll.allows(vote[0])}

        def label(vote: Given) -> str:
            name = poll.named(lang, vote[0])
            return voice(lang)("lead.not-allowed", name=name) if vote in forbidden else name

        tags = chart.counts(lang, tally, lambda vote: poll.spots(vote[0]))
        turnout = chart.turnout(self.room, lang, self._voters()) if poll.open else None
        bars = chart.bars(lang, tally, label, forbidden)
        return chart.charted(drawn, lang, tags, turnout, bars, *more, still=still)

    def projector_page(self, lang: str) -> list[Json]:
        drawn = self._poll.screen(lang, revealed=self._revealed)
        return [self._results(lang, drawn, shown=self._revealed or self._chart_on)]

    def teacher_page(self, lang: str) -> list[Json]:
        say, poll, revealed = voice(lang), self._poll, self._revealed
        asking, favourite = poll.open and not revealed, self._favourite()
        onwards = "lead.chance" if poll.state.turn == CHANCE else "lead.bot-move"
        buttons = panels.buttons(
            panels.button("reveal", say("lead.reveal"), "eye", primary=True) if asking else None,
            panels.button(
                "favourite", say("lead.favourite"), "play", primary=revealed, disabled=not favourite
            )
            if poll.open
            else None,
            panels.button("forward", say(onwards), "next", primary=not poll.open, disabled=poll.state.over),
            panels.button("back", say("lead.take-back"), "undo", disabled=not self.state.get("moves")),
            id="lead",
        )
        drawn = poll.screen(lang, live=True, picking=_TEACHER in self._picking, revealed=revealed)
        note = panels.text(say("lead.play-on"), "note") if poll.open else None
        awaited = chart.awaited(self.room, lang, self._voters()) if asking else None
        return [
            chart.with_switch(lang, buttons, on=self._chart_on) if asking else buttons,
            self._results(lang, drawn, note, awaited, still=False),
        ]

    def teacher_clicked(self, click: Click) -> None:
        do, poll, state = click.get("do"), self._poll, self._poll.state
        if do == "chart":
            self.remember(chart=chart.switched(click))
        elif do == "reveal" and poll.open and not self._revealed:
            self.remember(revealed=[*self.state.get("revealed", ()), self._slot])
        elif do == "pick":
            self._picking ^= {_TEACHER}
        elif do == "back" and state.before and self.state.get("moves"):
            self._go_to(state.before)
        elif do == "forward" and state.turn == CHANCE:
            self._go_to(state.draw(secrets.SystemRandom()))
        elif do == "forward" and not state.over:
            self._go_to(state.play(poll.advice().move))
        elif move := self._favourite() if do == "favourite" else poll.open and offered_move(state, click):
            if not (ruling := state.why(move)).allowed:
                lang = self.store.setting("lang", "en")
                raise Refused(
                    "lead.forbidden", name=poll.named(lang, move), reason=poll.look(lang).voice(ruling.phrase)
                )
            self._go_to(state.play(move))
