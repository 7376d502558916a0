"""The widget beneath every table and lesson: it shows a screen and hears clicks."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import Any, ClassVar

import anywidget
import traitlets

from tableside_widgets.bundle import script, styles
from tableside_widgets.scenes.look import Json
from tableside_widgets.wording import interface, page_words

Click = Mapping[str, Any]


class Surface(anywidget.AnyWidget):
    """The browser can overwrite a synced trait, so these are only ever written here, never read."""

    _esm = script("main.js")
    _css = styles("shell", "cards", "dice")

    screen = traitlets.Dict().tag(sync=True)
    words = traitlets.Dict().tag(sync=True)
    keep = traitlets.Unicode().tag(sync=True)

    # Clicks that mean the same on any screen, and so may cross with a bot's move.
    _timeless: ClassVar[frozenset[str]] = frozenset({"hello", "undo", "new", "deck", "retry", "step"})

    def __init__(self, lang: str, keep: str = "", **widget: Any) -> None:
        self._lang = lang
        self._number = 0
        super().__init__(screen=self._numbered(), words=page_words(lang), keep=keep, **widget)
        self.on_msg(self._heard)

    def _drawn(self) -> Json:
        raise NotImplementedError

    def _clicked(self, click: Click) -> None:
        raise NotImplementedError

    def _numbered(self) -> Json:
        self._number += 1
        return {"n": self._number, "lang": self._lang, "log": [], "rules": {}, "tools": []} | self._drawn()

    def _redraw(self) -> None:
        self.screen = self._numbered()

    def _heard(self, _widget: object, click: object, _buffers: object) -> None:
        try:
            if isinstance(click, dict) and (
                click.get("n") == self._number or click.get("do") in self._timeless
            ):
                self._clicked(click)
                self._redraw()
        except Exception:
            # Left alone, the traceback would go to the browser, source lines and cards included.
            logging.getLogger(__name__).debug("a click failed", exc_info=True)
            notice = {"tone": "bad", "text": interface(self._lang)["table.failed"]}
            self.screen = self._numbered() | {"notice": notice}
