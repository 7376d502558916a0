"""The activity: pupils play at tables while the teacher watches."""

from __future__ import annotations

import secrets
from typing import Any

from tableside.notation import parts, tidy
from tableside.phase import CHANCE
from tableside.scenarios.judging import refused_attempt
from tableside.stages import WHOLE_GAME
from tableside_widgets.classroom import panels
from tableside_widgets.classroom.activity import Activity
from tableside_widgets.classroom.portraits import fan
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.store import Begun, Move, Pupil
from tableside_widgets.scenes.controls import clicked_move
from tableside_widgets.scenes.look import Json
from tableside_widgets.scenes.screen import refusal
from tableside_widgets.surface import Click

from . import overview
from .chair import Chair
from .hall import Hall
from .seating import GRACE, Seats, in_the_room, read_seating, spread
from .table import READY, Table
from .terms import read_terms
from .watching import Watching

_LONGEST_MOVE = 100


class Tables(Activity):
    def __init__(self, room: Room, begun: Begun) -> None:
        super().__init__(room, begun)
        self.terms = read_terms(self.spec)
        if self.state:
            self._enter(Hall(room, self.id, self.terms, self.state))
        elif "seating" in self.spec:
            self._deal(read_seating(self.spec["seating"], self.terms, room.everyone))
        else:
            self._deal(spread(in_the_room(room), self.terms))

    def _deal(self, seating: list[Seats]) -> None:
        seed = self.state.get("seed") or str(self.spec.get("seed", secrets.token_hex(16)))
        state = {"seed": seed, "batch": self.state.get("batch", -1) + 1}
        with self.store.together():
            self.store.save_state(self.id, state)
            hall = Hall(self.room, self.id, self.terms, state)
            hall.open_tables(seating)
        self.state = state
        self._enter(hall)

    def _enter(self, hall: Hall) -> None:
        self.hall, self._watching = hall, Watching(hall)
        self._chairs: dict[int, Chair] = {}
        # By pupil, the last screen and what it was drawn from; by table, what its pupils were last shown.
        self._screens: dict[int, tuple[object, Json]] = {}
        self._shown: dict[int, object] = {}
        self._results: dict[tuple[str, ...], list[Json]] = {}
        self.room.touch_all()

    def title(self, lang: str) -> str:
        terms, say = self.terms, voice(lang, self.terms.game.name)
        stage = [say(f"option.stage.{terms.stage}")] if terms.stage != WHOLE_GAME else []
        same = [say(f"tables-{terms.unit}.same")] if terms.same_deal else []
        return " · ".join([say("name"), *stage, *same])

    def _chair(self, pupil: int) -> Chair:
        if pupil not in self._chairs:
            self._chairs[pupil] = Chair(*self.hall.places[pupil])
        return self._chairs[pupil]

    def _standing(self, table: Table) -> object:
        return table.length, len(table.held), table.over, self.hall.faces(table, "en")

    def _screen(self, pupil: Pupil) -> Json:
        chair = self._chair(pupil.id)
        key = self._standing(chair.table), pupil.lang, self.room.clicks[pupil.id]
        if self._screens.get(pupil.id, (None,))[0] != key:
            faces = self.hall.faces(chair.table, pupil.lang)
            self._screens[pupil.id] = (
                key,
                chair.drawn(pupil.lang, faces, playing=True, hints=self.terms.hints),
            )
        return self._screens[pupil.id][1]

    def _final(self, lang: str) -> list[Json]:
        """Every pupil gets the same results, so they are drawn once."""
        key = (lang, *(pupil.label for pupil in self.room.everyone.values()))
        if key not in self._results:
            self._results[key] = overview.results(self.hall, lang)
        return self._results[key]

    def pupil_page(self, pupil: Pupil) -> list[Json]:
        hall, lang, say = self.hall, pupil.lang, voice(pupil.lang)
        results = self._final(lang) if hall.over else []
        if pupil.id not in hall.places:
            words = panels.text(say("tables.next-time" if hall.over else "tables.finding"), "heading")
            return [panels.group("centre", fan(pupil), words), *results]
        table = hall.places[pupil.id][0]
        page = [panels.text(overview.heading(hall, table, lang), "note", id="where")]
        if results:
            page.append(panels.text(say("tables.below"), "good", id="done"))
        elif table.over and not hall.over:
            key = f"tables-{self.terms.unit}.hush" if self.terms.same_deal else "tables.others-play"
            page.append(panels.text(say(key), "good", id="done"))
        elif pupil.id in hall.benched and not table.over:
            back = panels.button("back", say("tables.take-back"), "person", primary=True)
            page.append(panels.buttons(back, title=say("tables.benched"), id="benched"))
        return [*page, panels.table(self._screen(pupil), lang, f"table-{table.id}"), *results]

    def moment(self, pupil: Pupil) -> object:
        if pupil.id not in self.hall.places:
            return ""
        table, seat = self.hall.places[pupil.id]
        return table.id, table.length if seat in table.awaited(self.hall.live(table)) else ""

    def pupil_clicked(self, pupil: Pupil, click: Click) -> None:
        hall, do = self.hall, click.get("do")
        if pupil.id not in hall.places:
            return
        chair, (table, seat) = self._chair(pupil.id), hall.places[pupil.id]
        live = hall.live(table)
        chair.tell(None)
        if do == "back" and pupil.id in hall.benched:
            hall.bench(pupil.id, on=False)
        elif do == "deck":
            chair.adjust(do)
        elif seat not in table.awaited(live):
            return
        elif table.state.turn == CHANCE:
            if do == "call" and table.racing:
                table.append([Move(f"call:{seat}", pupil.id)])
            elif do == "next" and table.between_deals:
                table.hold(seat, pupil.id, READY)
            elif do == "next" and not table.racing:
                table.go_on(live, pupil.id)
        elif do == "pick" or (do == "hint" and self.terms.hints):
            chair.adjust(do)
        elif do == "move" and ("verb" not in click or isinstance(click.get("picked"), list)):
            self._try(pupil, chair, clicked_move(click)[:_LONGEST_MOVE])
        if table.held and not table.awaited(live):
            table.go_on(live)
        self._changed(table)

    def _try(self, pupil: Pupil, chair: Chair, typed: str) -> None:
        table, state = chair.table, chair.table.faced_by(chair.seat)
        # Judged as one move: `play` would take a whole line, with the next seats' moves in it.
        ruling = state.why(typed)
        if not ruling.allowed:
            if ruling.rule in state.game.rules:
                slot = f"refused:{table.id}:{table.length}:{ruling.rule}"
                self.store.add_attempt(self.id, pupil.id, slot, refused_attempt(state, typed, ruling.rule))
            chair.tell(refusal(ruling, typed))
            return
        move = str(state.game.read_move(*parts(tidy(typed))))
        if table.choosers:
            table.hold(chair.seat, pupil.id, move)
        elif table.is_taught(state, move):
            table.append([Move(move, pupil.id)])

    def _changed(self, table: Table) -> None:
        """Have the table's pages redrawn if they are out of date."""
        standing = self._standing(table)
        if self._shown.get(table.id) == standing:
            return
        self._shown[table.id] = standing
        self.room.touch(*filter(None, table.seats))
        if table.over and self.hall.over:
            self.room.touch_all()

    def _moved(self, table: Table) -> None:
        self._changed(table)
        for pupil in filter(None, table.seats):
            if not self.room.away(pupil) and self.room.everyone[pupil].lang:
                self._screen(self.room.everyone[pupil])

    def tick(self) -> None:
        self.hall.seat_latecomers()
        self.hall.play_on(self._moved)
        for table in self.hall.tables:
            self._changed(table)
            if table.idle and table.idle % overview.DAWDLING == 0:
                self.room.touch()

    def teacher_page(self, lang: str) -> list[Json]:
        hall, say, unit = self.hall, voice(lang), self.terms.unit
        ask: dict[str, Any] = {} if hall.over else {"ask": say("tables.again-ask")}
        again = panels.button("again", say(f"tables-{unit}.again"), "restart", primary=hall.over, **ask)
        finish = panels.button("finish", say("tables.finish"), "flag", ask=say("tables.finish-ask"))
        reseat = panels.button("tab", say("tables.reseat"), "swap", {"tab": "tables"}, id="reseat")
        results = overview.results(hall, lang, by_deal=True)
        return [
            panels.buttons(again, None if hall.over else finish, reseat, title=overview.progress(hall, lang)),
            *self._watching.teacher_panels(lang),
            *(results if hall.over else []),
            overview.floor(hall, lang, teacher=True),
            *([] if hall.over else results),
        ]

    def teacher_clicked(self, click: Click) -> None:
        hall, do = self.hall, click.get("do")
        if do == "again":
            kept = [
                [None if p and self.room.everyone[p].removed else p for p in t.seats] for t in hall.tables
            ]
            self._deal([seats for seats in kept if any(p and self.room.away(p) < GRACE for p in seats)])
        elif do == "finish":
            self.remember(stopped=True)
            hall.stop()
        elif do == "stand-in" and type(pupil := click.get("pupil")) is int and pupil in hall.places:
            hall.bench(pupil, on=pupil not in hall.benched)
            self._changed(hall.places[pupil][0])
        else:
            self._watching.clicked(click)

    def projector_page(self, lang: str) -> list[Json]:
        shown = self._watching.projector_panels(lang) or overview.wall(self.hall, lang)
        return [{"kind": "tables-wall", "id": str(shown[-1].get("id")), "panels": shown}]
