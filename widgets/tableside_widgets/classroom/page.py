"""An open page: Python draws all of it, and the browser reports clicks."""

from __future__ import annotations

import json
import logging
import sqlite3
from collections.abc import Callable

from tableside.errors import InputError
from tableside.words import languages
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click
from tableside_widgets.wording import page_words

from . import panels
from .host import Host
from .speech import Refused, class_texts, voice

_log = logging.getLogger(__name__)


def known_language(lang: object) -> str:
    return lang if isinstance(lang, str) and lang in languages() else "en"


def language_button(lang: str, icon: str = "", **more: object) -> Json:
    return panels.button("lang", class_texts(lang)["class.language"], icon, {"lang": lang}, lang=lang, **more)


class Page:
    def __init__(self, host: Host, send: Callable[[str], None], lang: object) -> None:
        self.host, self.send = host, send
        self.lang = known_language(lang)
        # The answer to the last click, if it was refused.
        self.alert = ""
        self._sent = ""
        self._worded = ""

    def drawn(self) -> Json:
        raise NotImplementedError

    def moment(self) -> str:
        raise NotImplementedError

    def clicked(self, click: Click) -> None:
        raise NotImplementedError

    def refresh(self, stale: set[int], *, teacher: bool) -> None:
        if teacher:
            self.redraw()

    def class_changed(self) -> None:
        self.redraw()

    def close(self) -> None:
        if self in self.host.viewers:
            self.host.viewers.remove(self)

    def heard(self, click: Click) -> None:
        try:
            if click.get("at") == self.moment():
                self.alert = ""
                self.clicked(click)
            else:
                self._sent = ""
        except Exception as error:
            self.alert = self.explained(error)
        self.redraw()

    def explained(self, error: Exception) -> str:
        if isinstance(error, Refused):
            return voice(self.lang)(error.said)
        if type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError):
            _log.error("%s: %s", self.host.room.store.path, error)
            return voice(self.lang)("class.not-stored", cause=str(error))
        return self.unforeseen(error)

    def unforeseen(self, error: Exception) -> str:
        """Says nothing of the cause, which may name a card."""
        if not isinstance(error, InputError):
            _log.error("a page failed", exc_info=error)
        return voice(self.lang)("class.failed")

    def guarded(self, draw: Callable[[], list[Json]]) -> list[Json]:
        """The frame of the page keeps working when what is inside cannot be drawn."""
        try:
            return draw()
        except Exception as error:
            return [panels.text(self.explained(error), "bad")]

    def redraw(self) -> None:
        page = self.drawn() | {"at": self.moment(), "lang": self.lang, "alert": self.alert}
        text = json.dumps(page, separators=(",", ":"))
        if text == self._sent:
            return
        self._sent = text
        if self._worded != self.lang:
            self._worded = self.lang
            own = {k[8:]: words for k, words in class_texts(self.lang).items() if k.startswith("browser.")}
            text = json.dumps(page | {"words": page_words(self.lang) | own})
        self.send(text)
