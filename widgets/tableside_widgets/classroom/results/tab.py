"""The heat map of the class's answers, and the downloads."""

from __future__ import annotations

from tableside_widgets.classroom import panels
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.teacher_page import Tab, TeacherPage
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from .gradebook import Gradebook
from .heat_view import HeatView


class ResultsTab(Tab):
    icon = "count"

    def __init__(self, desk: TeacherPage) -> None:
        super().__init__(desk)
        self._book, self._heat = Gradebook(self.room.store), HeatView(desk)

    def page(self, lang: str) -> list[Json]:
        say, rows = voice(lang), self._book.rows()
        heat = self._heat.panels(rows, lang, self._book.last_game)
        return [
            panels.text(say("tab.results"), "title"),
            *(heat or [panels.text(say("results.empty"))]),
            downloads(lang, "answers", "heatmap", "tables", "rolls"),
        ]

    def clicked(self, click: Click) -> None:
        self._heat.clicked(click)


def downloads(lang: str, *sheets: str) -> Json:
    say = voice(lang)
    links = [
        panels.link(
            f"csv:{name}",
            say(f"results-sheet.{name}"),
            f"download/{name}.csv?lang={lang}",
            "download",
            download=True,
        )
        for name in sheets
    ]
    note = panels.text(say("results.csv-note"), "note")
    return panels.group("card", panels.buttons(*links), note, title=say("results.csv"), id="downloads")
