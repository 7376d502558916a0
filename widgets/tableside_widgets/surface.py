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
        self._shown: Json = {}
        super().__init__(screen=self._numbered(), words=page_words(lang), keep=keep, **widget)
        self.on_msg(self._heard)

    def _drawn(self) -> Json:
        raise NotImplementedError

    def _clicked(self, click: Click) -> None:
        raise NotImplementedError

    def _numbered(self) -> Json:
        drawn = self._drawn()
        self._number += 1
        self._shown = {"lang": self._lang, "log": [], "rules": {}, "tools": []} | drawn
        return self._shown | {"n": self._number}

    def _redraw(self) -> None:
        self.screen = self._numbered()

    def _heard(self, _widget: object, click: object, _buffers: object) -> None:
        try:
            if isinstance(click, dict) and (
                click.get("n") == self._number or click.get("do") in self._timeless
            ):
                self._clicked(click)
                # A greeting that changes nothing must not make a quick first click stale.
                if click.get("do") != "hello" or not self._drawn().items() <= self._shown.items():
                    self._redraw()
        except Exception:
            # Left alone, the traceback would go to the browser, source lines and cards included.
            logging.getLogger(__name__).debug("a click failed", exc_info=True)
            notice = {"tone": "bad", "text": interface(self._lang)["table.failed"]}
            self._number += 1
            still = {key: value for key, value in self._shown.items() if key != "auto"}
            self.screen = still | {"n": self._number, "notice": notice}
