"""One open class: who is in it, what they are doing, and whose page is out of date."""

from __future__ import annotations

import logging
import secrets
import time
from collections import Counter
from collections.abc import Collection, Mapping
from typing import TypeVar

from tableside.errors import InputError, unknown
from tableside_widgets.scenes.look import Json

from . import limits
from .activity import Activity
from .kinds import ACTIVITIES, loaded
from .library import Library
from .speech import Refused, typed_name
from .store import Begun, Pupil, Store

T = TypeVar("T")


class Room:
    def __init__(self, store: Store, library: Library) -> None:
        self.store, self.library = store, library
        self.code: str = store.setting("code")
        self.paused: bool = store.setting("paused", False)
        # Those who have been removed too.
        self.everyone = {pupil.id: pupil for pupil in store.pupils()}
        self.stale: set[int] = set()
        self.teacher_stale = False
        # Why the activity that was under way could not be taken up again.
        self.trouble = ""
        self.clicks: Counter[int] = Counter()
        self._pages: Counter[int] = Counter()
        self._left: dict[int, float] = {}
        self._opened = time.monotonic()
        self._run = secrets.token_hex(4)
        self.activity: Activity | None = None
        try:
            self.resume(store.setting("activity"))
        except InputError as error:
            self.trouble = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("the last activity could not be taken up")
            self.trouble = repr(error)

    @property
    def pupils(self) -> list[Pupil]:
        """The class, whether here or not, in the order of joining."""
        return [pupil for pupil in self.everyone.values() if not pupil.removed]

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if self._pages[pupil.id]]

    @property
    def door_open(self) -> bool:
        return bool(self.store.setting("door", True))

    def away(self, pupil: int) -> float:
        """For how many seconds no page of theirs has been open: 0 if one is, for ever if removed."""
        if self.everyone[pupil].removed:
            return float("inf")
        if self._pages[pupil]:
            return 0
        return max(time.monotonic() - self._left.get(pupil, self._opened), 1e-6)

    def without_removed(self, by_pupil: Mapping[int, T]) -> dict[int, T]:
        return {pupil: value for pupil, value in by_pupil.items() if not self.everyone[pupil].removed}

    def turnout(self, answered: Collection[int]) -> dict[str, int]:
        """`n` have answered, `of` those and all who are here: last week's absentees are not waited for."""
        return {"n": len(answered), "of": len({pupil.id for pupil in self.present}.union(answered))}

    def touch(self, *pupils: int) -> None:
        """These pupils, the teacher and the projector are redrawn in a moment."""
        self.stale.update(pupils)
        self.teacher_stale = True

    def touch_all(self) -> None:
        self.touch(*self.everyone)

    def moment(self, pupil: Pupil) -> str:
        """A click counts only if it was made on a page of this moment."""
        doing = self.activity and (self.activity.id, self.activity.moment(pupil))
        return f"{self._run} {self.clicks[pupil.id]} {self.paused:d} {doing}"

    def arrived(self, pupil: int) -> None:
        self._pages[pupil] += 1
        self.touch()

    def left(self, pupil: int) -> None:
        self._pages[pupil] -= 1
        self._left[pupil] = time.monotonic()
        self.touch()

    def check_door(self) -> None:
        if not self.door_open:
            raise Refused("join.closed")
        if len(self.pupils) >= limits.PUPILS:
            raise Refused("join.full", most=limits.PUPILS)

    def admit(self, name: object, digest: str) -> None:
        self.check_door()
        self.store.add_pupil(typed_name(name, limits.NAME_LENGTH), digest)
        self.reread_pupils()

    def save(self, pupil: Pupil) -> None:
        try:
            self.store.save_pupil(pupil)
        finally:
            self.touch(pupil.id)
            self.reread_pupils()

    def reread_pupils(self) -> None:
        """In place, so that whoever holds a Pupil sees the change."""
        for fresh in self.store.pupils():
            known = self.everyone.setdefault(fresh.id, fresh)
            if known != fresh:
                vars(known).update(vars(fresh))
                self.touch(known.id)
        self.touch()

    def pause(self, paused: bool) -> None:
        self.store.set("paused", paused)
        self.paused = paused
        self.touch_all()

    def start(self, kind: str, spec: Json) -> Activity:
        """Put something new on every screen."""
        with self.store.together():
            activity = self._built(self.store.add_activity(kind, spec))
            self.store.set("activity", activity.id)
        self._take_up(activity)
        self.pause(False)
        return activity

    def resume(self, number: int | None) -> None:
        """Go back to an earlier activity as it was left; with None, to the waiting page."""
        begun = next((each for each in self.store.activities() if each.id == number), None)
        activity = self._built(begun) if begun else None
        self.store.set("activity", begun and begun.id)
        self._take_up(activity)

    def _built(self, begun: Begun) -> Activity:
        if begun.kind not in ACTIVITIES:
            raise unknown("activity", begun.kind, ACTIVITIES)
        activity: Activity = loaded(ACTIVITIES[begun.kind])(self, begun)
        return activity

    def _take_up(self, activity: Activity | None) -> None:
        self.activity, self.trouble = activity, ""
        self.touch_all()
