"""What lessons and drills share: each pupil's way along the same stops."""

from __future__ import annotations

import time
from typing import ClassVar

from tableside_widgets.classroom.activity import Activity
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.store import Begun, Pupil
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from . import overview, pupil_view
from .trail import END, Stop, Trail
from .work import Work


class Paced(Activity):
    one_try: ClassVar[bool] = False

    def __init__(self, room: Room, begun: Begun, stops: list[Stop]) -> None:
        super().__init__(room, begun)
        self.stops = [*stops, END]
        self.exercises = [stop for stop in stops if stop.kind == "exercise"]
        # Seconds of work: it stands still while the class is paused.
        self.clock = 0.0
        self._ticked = time.monotonic()
        # The pupil whose screen the teacher is looking at.
        self.watched: Pupil | None = None
        self._trails: dict[int, Trail] = {}
        places = {stop.key: at for at, stop in enumerate(self.stops)}
        for _, pupil, slot, value in self.store.entries(self.id):
            trail = self.trail(pupil)
            if slot == "place":
                trail.at = places.get(value, 0)
            elif slot == "hand":
                trail.hand = value
            else:
                trail.kept[slot.removeprefix("work ")] = value
        for _, pupil, slot, attempt in self.store.attempts(self.id):
            self.trail(pupil).note(slot.rpartition(" ")[0], attempt)

    def begin(self, pupil: Pupil, stop: Stop, kept: Json) -> Work | None:
        raise NotImplementedError

    def heading(self, stop: Stop, lang: str) -> str:
        return self.title(lang)

    def reading(self, stop: Stop, lang: str) -> list[Json]:
        """The prose that leads to a stop."""
        return []

    @property
    def pupils(self) -> list[Pupil]:
        """Those who take part."""
        return self.room.pupils

    def trail(self, pupil: int) -> Trail:
        if pupil not in self._trails:
            self._trails[pupil] = Trail(self.clock)
        return self._trails[pupil]

    def left(self, trail: Trail) -> list[Stop]:
        """The exercises that are still to do."""
        tried = trail.misses if self.one_try else ()
        return [stop for stop in self.exercises if stop.key not in trail.solved and stop.key not in tried]

    def work(self, pupil: Pupil) -> Work | None:
        trail = self.trail(pupil.id)
        stop, shown = self.stops[trail.at], (trail.at, pupil.lang)
        if shown not in trail.open:
            work = None if stop is END else self.begin(pupil, stop, trail.kept.get(stop.key, {}))
            trail.open = {shown: work} if work else {}
        return trail.open.get(shown)

    def pupil_page(self, pupil: Pupil) -> list[Json]:
        return pupil_view.page(self, pupil) if pupil in self.pupils else pupil_view.waiting(pupil)

    def pupil_clicked(self, pupil: Pupil, click: Click) -> None:
        if pupil not in self.pupils:
            return
        trail, do = self.trail(pupil.id), click.get("do")
        if do == "hand":
            self._raise_hand(pupil, click.get("up") is True)
        elif do in ("go", "onwards"):
            to = click.get("to") if do == "go" else trail.at + 1
            if type(to) is int and 0 <= to < len(self.stops) and to != trail.at:
                self.store.put_entry(self.id, pupil.id, "place", self.stops[to].key, replace=True)
                trail.at, trail.since = to, self.clock
        elif work := self.work(pupil):
            try:
                if work.take(click):
                    self._keep(pupil, trail, work)
            except BaseException:
                # It has run ahead of the store.
                trail.open = {}
                raise

    def _keep(self, pupil: Pupil, trail: Trail, work: Work) -> None:
        stop = self.stops[trail.at]
        with self.store.together():
            if work.kept != trail.kept.get(stop.key):
                self.store.put_entry(self.id, pupil.id, f"work {stop.key}", work.kept, replace=True)
            new = [
                attempt
                for attempt in work.attempts
                if self.store.add_attempt(
                    self.id, pupil.id, f"{stop.key} {'only' if self.one_try else attempt['id']}", attempt
                )
            ]
        trail.kept[stop.key] = work.kept
        for attempt in new:
            trail.note(stop.key, attempt)
        if stop.kind == "deal" or any(attempt["right"] or self.one_try for attempt in new):
            trail.since = self.clock

    def _raise_hand(self, pupil: Pupil, up: bool) -> None:
        self.store.put_entry(self.id, pupil.id, "hand", up, replace=True)
        self.trail(pupil.id).hand = up
        self.room.touch(pupil.id)

    def teacher_page(self, lang: str) -> list[Json]:
        return overview.teacher_page(self, lang)

    def teacher_clicked(self, click: Click) -> None:
        pupil = next((each for each in self.pupils if each.id == click.get("pupil")), None)
        if click.get("do") == "watch":
            self.watched = pupil
        elif click.get("do") == "helped" and pupil:
            self._raise_hand(pupil, up=False)

    def projector_page(self, lang: str) -> list[Json]:
        return overview.projector_page(self, lang)

    def tick(self) -> None:
        now, before = time.monotonic(), self.clock
        self.clock += min(now - self._ticked, 1)
        self._ticked = now
        if self.clock // 5 != before // 5:
            for pupil, trail in self._trails.items():
                trail.since = self.clock if self.room.away(pupil) else trail.since
            self.room.touch()
