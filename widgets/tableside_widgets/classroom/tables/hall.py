"""The tables in play and who is at them, kept in step with the store."""

from __future__ import annotations

import time
from collections.abc import Callable

from tableside.phase import CHANCE
from tableside_widgets.classroom.portraits import avatar
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.speech import voice
from tableside_widgets.scenes.look import Json
from tableside_widgets.wording import AVATARS, animal

from .chair import Face
from .seating import GRACE, Seats, company, in_the_room, spread
from .table import Table
from .terms import Terms

# Seconds of one tick. Tables that it does not reach come first in the next.
_BUDGET = 0.03


def faces(room: Room, seats: Seats, lang: str, live: list[int]) -> list[Face]:
    """Pupils keep their own animal, and bots take the ones that are left."""
    own = {pupil: avatar(room.everyone[pupil]) for pupil in seats if pupil}
    spare = iter([each for each in range(AVATARS) if each not in own.values()])
    found = []
    for seat, pupil in enumerate(seats):
        picture = own[pupil] if pupil else next(spare)
        name = (
            room.everyone[pupil].label
            if pupil
            else voice(lang)("tables.bot-name", name=animal(picture, lang))
        )
        found.append(Face(name, picture, pupil, seat in live))
    return found


class Hall:
    """One batch of tables: each "deal again" begins the next. A pupil has one seat in it, for good."""

    def __init__(self, room: Room, activity: int, terms: Terms, state: Json) -> None:
        self.room, self.terms, self._activity = room, terms, activity
        self._seed: str = state["seed"]
        self.batch: int = state["batch"]
        store = room.store
        starts = store.tables(activity).items()
        self.tables = [
            Table(store, activity, key, each) for key, each in starts if each["batch"] == self.batch
        ]
        self.places: dict[int, tuple[Table, int]] = {}
        # Those for whom the teacher has put a bot in.
        self.benched: set[int] = set()
        self._note(self.tables)
        by_id, by_slot = {t.id: t for t in self.tables}, {t.slot: t for t in self.tables}
        for _, pupil, slot, value in store.entries(activity):
            if slot == f"seat:{self.batch}" and pupil not in self.places:
                self._sit(pupil, by_id[value["table"]], value["seat"])
            elif slot == f"bot:{self.batch}" and value:
                self.benched.add(pupil)
            elif slot in by_slot:
                by_slot[slot].held[value["seat"]] = value["move"]
        self.stopped = False
        if state.get("stopped"):
            self.stop()

    def _note(self, tables: list[Table]) -> None:
        self.places |= {pupil: (t, seat) for t in tables for seat, pupil in enumerate(t.seats) if pupil}

    def _sit(self, pupil: int, table: Table, seat: int) -> None:
        table.seats[seat], self.places[pupil] = pupil, (table, seat)

    def open_tables(self, seating: list[Seats]) -> None:
        store, opened = self.room.store, []
        with store.together():
            for number, seats in enumerate(seating, len(self.tables) + 1):
                seed = f"{self._seed}/{self.batch}/{0 if self.terms.same_deal else number}"
                start = self.terms.start(seed, self.batch)
                start |= {"batch": self.batch, "number": number, "seats": seats, "seed": seed}
                opened.append(
                    table := Table(store, self._activity, store.add_table(self._activity, start), start)
                )
                if table.state.turn == CHANCE:
                    table.go_on([])
        self.tables += opened
        self._note(opened)

    def stop(self) -> None:
        self.stopped = True
        for table in self.tables:
            table.stopped = True

    def bench(self, pupil: int, *, on: bool) -> None:
        self.room.store.put_entry(self._activity, pupil, f"bot:{self.batch}", on, replace=True)
        (self.benched.add if on else self.benched.discard)(pupil)

    @property
    def over(self) -> bool:
        return self.stopped or (bool(self.tables) and all(table.over for table in self.tables))

    def would_leak(self, table: Table | None = None) -> bool:
        """Whether showing this table, or any result, would give away a deal that others still play."""
        return self.terms.same_deal and any(not each.over for each in self.tables if each is not table)

    def is_live(self, pupil: int | None) -> bool:
        return pupil is not None and pupil not in self.benched and self.room.away(pupil) < GRACE

    def live(self, table: Table) -> list[int]:
        return [seat for seat, pupil in enumerate(table.seats) if self.is_live(pupil)]

    def faces(self, table: Table, lang: str) -> list[Face]:
        return faces(self.room, table.seats, lang, self.live(table))

    def is_deserted(self, table: Table) -> bool:
        """With nobody there to wait for them, a table is kept for its pupils: the Wi-Fi may be down."""
        pupils = [self.room.everyone[pupil] for pupil in table.seats if pupil]
        return not self.live(table) and any(not p.removed and p.id not in self.benched for p in pupils)

    def seat_latecomers(self) -> None:
        late = [] if self.over else [pupil for pupil in in_the_room(self.room) if pupil not in self.places]
        while late:
            free = [t for t in self.tables if not t.over and company(t.seats) < self.terms.people]
            if not free:
                self.open_tables(spread(late, self.terms))
                return
            pupil, table = late.pop(0), min(free, key=lambda table: company(table.seats))
            place = {"table": table.id, "seat": table.seats.index(None)}
            self.room.store.put_entry(self._activity, pupil, f"seat:{self.batch}", place, replace=True)
            self._sit(pupil, table, place["seat"])

    def play_on(self, moved: Callable[[Table], None]) -> None:
        """One tick. `moved` draws the table's pages, so that their cost counts against the budget."""
        deadline = time.perf_counter() + _BUDGET
        for table in sorted(self.tables, key=lambda table: -table.idle):
            if table.over or self.is_deserted(table):
                continue
            table.idle += 1
            if time.perf_counter() < deadline and table.is_due(live := self.live(table)):
                table.go_on(live)
                moved(table)
