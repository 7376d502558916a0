"""A widget that can turn into the scenario maker and back."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import traitlets

from tableside.state import State
from tableside_widgets.bundle import script, styles
from tableside_widgets.scenes.look import Json, action
from tableside_widgets.surface import Click, Surface
from tableside_widgets.wording import interface

if TYPE_CHECKING:
    from tableside_widgets.making.maker import Maker


class Workshop(Surface):
    """The maker's Python, texts, script and styles all stay unloaded until its button is pressed."""

    _timeless = Surface._timeless | {"make", "maker", "leave-maker"}

    _maker: Maker | None = None
    _making = False
    _file: Path | None = None

    def _own_drawn(self) -> Json:
        raise NotImplementedError

    def _own_clicked(self, click: Click) -> None:
        raise NotImplementedError

    def _material(self) -> tuple[State, State] | None:
        """The moment on show, and the end of its line."""
        raise NotImplementedError

    def _make_button(self, **more: object) -> Json:
        return action("make", interface(self._lang)["table.make"], "flag", **more)

    def _make(self) -> None:
        from tableside_widgets.making.maker import Maker

        if (material := self._material()) is None:
            return
        if self._maker:
            self._maker.put(*material)
        else:
            self._maker = Maker(*material, self._lang, self._file)
        if not self._making:
            self._making, self._own_script = True, self._esm
            # Widgets of one class share a style sheet, which the next of them would overwrite.
            if not self.has_trait("maker_css"):
                self.add_traits(maker_css=traitlets.Unicode(styles("bench", "maker")).tag(sync=True))
            # anywidget draws a widget anew when its script changes.
            self._esm = script("maker/main.js")

    def _clicked(self, click: Click) -> None:
        do = click.get("do")
        if not (self._making and self._maker):
            self._make() if do == "make" else self._own_clicked(click)
        elif do == "maker":
            self._maker.clicked(click["click"])
        elif do == "leave-maker":
            self._maker.rest()
            self._making, self._esm = False, self._own_script

    def _drawn(self) -> Json:
        return self._maker.screen() if self._making and self._maker else self._own_drawn()

    def close(self) -> None:
        # Stopping a thought starts a thread, which hangs while Python is shutting down.
        if self._maker and not sys.is_finalizing():
            self._maker.rest()
        super().close()
