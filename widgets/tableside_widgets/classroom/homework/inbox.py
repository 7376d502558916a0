"""The handed-in files of a class, kept among its settings."""

from __future__ import annotations

import secrets
from collections.abc import Iterator

from tableside.practice.mastery import Mastery
from tableside_widgets.classroom.speech import Refused
from tableside_widgets.classroom.store import Store
from tableside_widgets.scenes.look import Json

from .marking import MOST_FILES, Marked
from .pile import Pile

_LIST = "handed-in"


class Inbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pile = Pile({})

    def _listed(self) -> list[Json]:
        return list(self._store.setting(_LIST, []))

    def add(self, marked: Marked, answers: list[Json]) -> None:
        """It takes the place of the same file, and of a damaged one of that name."""
        listed, key = self._listed(), secrets.token_hex(8)
        same = [e for e in listed if e["file"] == marked.file and e["digest"] in ("", marked.digest)]
        if len(listed) - len(same) >= MOST_FILES:
            raise Refused("homework.too-many", most=MOST_FILES)
        at = listed.index(same[0]) if same else len(listed)
        with self._store.together():
            self.remove(*(each["key"] for each in same))
            listed = self._listed()
            listed.insert(at, {"key": key, "file": marked.file, "digest": marked.digest})
            self._store.set(_LIST, listed)
            self._store.set(f"{_LIST}:{key}", vars(marked))
            self._store.set(f"{_LIST}:{key}:answers", answers)

    def remove(self, *keys: object) -> None:
        listed = self._listed()
        with self._store.together():
            self._store.set(_LIST, [each for each in listed if each["key"] not in keys])
            for key in (each["key"] for each in listed if each["key"] in keys):
                self._store.set(f"{_LIST}:{key}", None)
                self._store.set(f"{_LIST}:{key}:answers", None)

    def pile(self) -> Pile:
        keys, had = [each["key"] for each in self._listed()], self._pile.files
        if keys != list(had):
            self._pile = Pile({key: had.get(key) or self._marked(key) for key in keys})
        return self._pile

    def _marked(self, key: str) -> Marked:
        kept = self._store.setting(f"{_LIST}:{key}")
        known = {
            game: {r: Mastery(*own) for r, own in rules.items()} for game, rules in kept["known"].items()
        }
        return Marked(**kept | {"known": known})

    def answers(self) -> Iterator[tuple[str, list[Json]]]:
        for key, label in self.pile().labels.items():
            yield label, self._store.setting(f"{_LIST}:{key}:answers") or []
