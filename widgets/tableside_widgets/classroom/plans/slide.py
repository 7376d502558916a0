"""A title and some Markdown on every screen."""

from __future__ import annotations

from tableside.errors import InputError
from tableside.scenarios.scenario import in_language
from tableside_widgets.classroom import panels
from tableside_widgets.classroom.activity import Activity
from tableside_widgets.classroom.library import markup
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.store import Begun, Pupil
from tableside_widgets.scenes.look import Json

from .reading import only_keys, texts


class Slide(Activity):
    def __init__(self, room: Room, begun: Begun) -> None:
        super().__init__(room, begun)
        only_keys(self.spec, ("title", "text"))
        self._title = texts(self.spec, "title")
        if not self._title:
            raise InputError("a slide needs a title")
        written = texts(self.spec, "text")
        self._html = {lang: markup(text, room.library.folder) for lang, text in written.items()}

    def title(self, lang: str) -> str:
        return in_language(self._title, lang, "")

    def _page(self, lang: str) -> list[Json]:
        body = panels.prose(in_language(self._html, lang, ""))
        return [panels.group("card", body, title=self.title(lang), id="slide")]

    def pupil_page(self, pupil: Pupil) -> list[Json]:
        return self._page(pupil.lang)

    def teacher_page(self, lang: str) -> list[Json]:
        return self._page(lang)

    def projector_page(self, lang: str) -> list[Json]:
        return self._page(lang)
