"""A shared table as one pupil, or somebody watching, sees it."""

from __future__ import annotations

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from tableside.bots import Advice
from tableside.cards.game import CardGame
from tableside.cards.layout import CardLayout
from tableside.events import HIDDEN_MOVE
from tableside.phase import CHANCE
from tableside.standpoint import Standpoint
from tableside.state import State
from tableside.tallyup.layout import DiceLayout
from tableside.view import View
from tableside_widgets.classroom.speech import voice
from tableside_widgets.scenes.controls import offer_moves
from tableside_widgets.scenes.look import Json, Look, action
from tableside_widgets.scenes.screen import Notice, screen
from tableside_widgets.sitting import Sitting

from .table import Table

# Ways to watch, besides from a seat.
SPECTATOR, OPEN = "spectator", "open"
_NO_SEAT = -1


class Face(NamedTuple):
    name: str
    avatar: int
    pupil: int | None
    # Whether the pupil is playing, and no bot.
    live: bool


def public_view(state: State) -> View:
    """What somebody knows who stands by the table and sees no hand."""
    events = tuple(each.seen_by(_NO_SEAT) for each in state.events)
    return View(state.start.public(), state.phase.masked(_NO_SEAT), _NO_SEAT, events)


class Chair(Sitting):
    """It keeps what is one viewer's own (a refusal, a hint, the pack) and never moves: the table does."""

    def __init__(self, table: Table, viewer: int | str) -> None:
        self.table, self.viewer = table, viewer
        self.seat = viewer if isinstance(viewer, int) else _NO_SEAT
        super().__init__(table.state, [self.seat], (), "en", Random(), open_hands=False, stage=table.stage)
        self._length = table.length

    def _follow(self) -> None:
        if self._length != self.table.length:
            self._notice, self._picking = None, False
        self.state, self._length = self.table.state, self.table.length

    def tell(self, notice: Notice | None) -> None:
        self._follow()
        self._notice = notice

    def adjust(self, do: str) -> None:
        """`hint`, `pick` or `deck`, as in free play."""
        self._follow()
        self.state = self.table.faced_by(self.seat)
        self.clicked({"do": do})

    def _advice(self, seat: int) -> Advice:
        # Asking again gives the same hint.
        self._rng.seed(self.table.length)
        return super()._advice(seat)

    def drawn(self, lang: str, faces: list[Face], *, playing: bool = False, hints: bool = False) -> Json:
        self._follow()
        table, say = self.table, voice(lang)
        awaited = table.awaited([seat for seat, face in enumerate(faces) if face.live])
        self._lang = lang
        self.names = [
            say.texts["table.you"] if playing and seat == self.seat else face.name
            for seat, face in enumerate(faces)
        ]
        look, mine = self._look(awaited, playing=playing), playing and self.seat in awaited
        controls = self._offer(look) if mine else {"prompt": self._waiting(look, awaited), "groups": []}
        tools = []
        if playing and hints:
            can = mine and isinstance(self.state.turn, int)
            tools.append(action("hint", say("table.hint"), "hint", disabled=not can))
        if playing and (deck := self._other_deck()):
            tools.append(action("deck", say(f"deck.{deck}"), "cards"))
        drawn = screen(look, self._notice, controls=controls, tools=tools)
        for player in drawn["table"]["seats"]:
            seat = int(player["id"].removeprefix("seat:"))
            player["avatar"] = faces[seat].avatar
            if table.choosers or table.over:
                player["turn"] = seat in awaited
            if faces[seat].pupil and not faces[seat].live and not table.over:
                player["badges"].append({"text": say("tables.bot"), "icon": "bot"})
        if table.finished and "pad" in drawn:
            drawn["pad"]["open"] = True
        return drawn

    def _look(self, awaited: Collection[int], *, playing: bool) -> Look:
        state, table = self.state, self.table
        shown: Standpoint = state
        if self.viewer != OPEN:
            shown = public_view(state) if self.viewer == SPECTATOR else state.view(self.seat)
        look = Look(shown, self._voice(), max(self.seat, 0), self.deck, stay=table.over)
        look.marks = dict(self._notice.marks) if self._notice else {}
        look.hides = self._taught.hides if self._taught else frozenset()
        if table.deals and isinstance(state.game, CardGame):
            # The log would promise a whole match.
            look.hides |= {state.game.match_rule}
        if self.viewer == SPECTATOR and isinstance(look.layout, CardLayout) and look.layout.columns:
            # No team is "yours".
            teams = look.layout.columns = state.layout().columns
            for place in look.layout.places:
                place.team_name = teams[place.team or 0][1]
        if isinstance(look.layout, DiceLayout) and table.finished and not state.over:
            # The engine has begun a round that will not be played.
            look.layout.stage, look.layout.facts = "", ()
            last = max(at for at, each in enumerate(look.events) if each.fact("row"))
            look.events = look.events[: last + 1]
        elif isinstance(look.layout, DiceLayout):
            look.layout.pending = {
                seat: table.held.get(seat, HIDDEN_MOVE) if playing and seat == self.seat else HIDDEN_MOVE
                for seat in table.choosers
                if seat not in awaited
            }
        return look

    def _offer(self, look: Look) -> Json:
        if self.state.turn == CHANCE:
            controls: Json = self._chance_turn(look)["controls"]
            return controls
        dimmed = not self.table.choosers
        return offer_moves(look, dimmed=dimmed, picking=self._picking, stage=self._taught)

    def _waiting(self, look: Look, awaited: Collection[int]) -> str:
        table, say, turn = self.table, voice(self._lang), self.state.turn
        if table.over:
            return say("tables.over" if table.finished else "tables.stopped")
        if awaited and (table.choosers or turn == CHANCE):
            return say("tables.waiting-for", names=tuple(look.name(seat) for seat in awaited))
        if not self._is_played(self.state) and turn != CHANCE:
            return say("tables.untaught")
        thinks = isinstance(turn, int) and turn != self.seat and not table.choosers
        return say("table.waiting", name=look.name(int(turn or 0))) if thinks else ""
