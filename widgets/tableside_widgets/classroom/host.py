"""The running server's state: the open class and the pages that look at it."""

from __future__ import annotations

import logging
import time
from typing import Protocol

from .addresses import Address, addresses
from .archive import Archive
from .library import Library
from .room import Room
from .store import Store

_TEACHER_REDRAW = 0.15


class Viewer(Protocol):
    """An open page."""

    def redraw(self) -> None: ...

    def refresh(self, stale: set[int], *, teacher: bool) -> None: ...

    def class_changed(self) -> None: ...


class Allowance:
    """So many at once, and so many more a second."""

    def __init__(self, most: int, rate: float) -> None:
        self._most, self._rate = most, rate
        self._left, self._since = float(most), time.monotonic()

    @property
    def spent(self) -> bool:
        now = time.monotonic()
        self._left, self._since = min(self._most, self._left + (now - self._since) * self._rate), now
        return self._left < 1

    def take(self) -> bool:
        if self.spent:
            return False
        self._left -= 1
        return True


class Host:
    def __init__(self, archive: Archive, library: Library, ip: str, port: int) -> None:
        self.archive, self.library, self.ip, self.port = archive, library, ip, port
        self.room = Room(archive.latest(), library)
        self.viewers: list[Viewer] = []
        self.wrong_codes: dict[str, Allowance] = {}
        self.started = time.monotonic()
        # Whether any other device has got as far as this server.
        self.reached = False
        self.addresses: list[Address] = addresses(ip, port)
        self._teacher_drawn = 0.0
        self._failed: object = None

    @property
    def pupils_origin(self) -> str:
        chosen = self.room.store.setting("card")
        found = next((each for each in self.addresses if each.card == chosen), self.addresses[0])
        return str(self.room.store.setting("address") or found.origin)

    @property
    def pupils_url(self) -> str:
        return f"{self.pupils_origin.rstrip('/')}/{self.room.code}"

    def open(self, store: Store) -> None:
        """Put this class in the place of the open one."""
        before, self.room = self.room, Room(store, self.library)
        for viewer in list(self.viewers):
            viewer.class_changed()
        before.store.close()

    def look_at_network(self) -> None:
        """A laptop changes networks; and pages that show minutes or who is away need the time to pass."""
        self.addresses = addresses(self.ip, self.port)
        self.room.touch()

    def tick(self) -> None:
        activity = self.room.activity
        try:
            if activity and not self.room.paused:
                activity.tick()
        except Exception:
            if self._failed is not activity:
                logging.getLogger(__name__).exception("the activity could not go on")
            self._failed = activity

    def flush(self) -> None:
        room, now = self.room, time.monotonic()
        teacher = room.teacher_stale and now - self._teacher_drawn >= _TEACHER_REDRAW
        if not teacher and not room.stale:
            return
        stale, room.stale = room.stale, set()
        if teacher:
            room.teacher_stale, self._teacher_drawn = False, now
        for viewer in list(self.viewers):
            try:
                viewer.refresh(stale, teacher=teacher)
            except Exception:
                # The pages after this one are still due.
                logging.getLogger(__name__).exception("a page could not be drawn")
