"""The heat map's rows for a class."""

from __future__ import annotations

from tableside_widgets.classroom.store import Store
from tableside_widgets.scenes.look import Json

from .heat import Known, Row, known_from


class Gradebook:
    """Works out again only the pupils who have answered since it was last asked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._forget(set())

    def _forget(self, removed: set[int]) -> None:
        self._removed, self._count = removed, 0
        self._attempts: dict[int, list[Json]] = {}
        self._known: dict[int, Known] = {}
        # The game of the latest activity's first answer, so that it does not change with every answer.
        self._activity, self.last_game = 0, ""

    def rows(self) -> list[Row]:
        pupils = self._store.pupils()
        # Joining two pupils into one removes one of them and moves old answers.
        if (removed := {pupil.id for pupil in pupils if pupil.removed}) != self._removed:
            self._forget(removed)
        fresh = self._store.attempts_after(self._count)
        self._count += len(fresh)
        for entry in fresh:
            self._attempts.setdefault(entry.pupil, []).append(entry.value)
            if entry.activity != self._activity:
                self._activity, self.last_game = entry.activity, entry.value.get("game", "")
        for number in {entry.pupil for entry in fresh}:
            self._known[number] = known_from(self._attempts[number])
        return [Row(each.label, self._known.get(each.id, {}), each.id) for each in pupils if not each.removed]
