"""Start a new class, reopen last week's, or delete one."""

from __future__ import annotations

from datetime import datetime

from tableside_widgets.classroom import panels
from tableside_widgets.classroom.archive import Shelved, shelved
from tableside_widgets.classroom.speech import typed_name, voice
from tableside_widgets.classroom.teacher_page import Tab
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

_LONGEST_NAME = 60


class ClassesTab(Tab):
    icon = "home"

    def page(self, lang: str) -> list[Json]:
        say, archive = voice(lang), self.desk.host.archive
        name = panels.field("name", say("classes.name"), self.room.store.setting("name"))
        fresh = panels.field("new-name", say("classes.name"), help=say("classes.new-help"))
        head = [say(f"classes.{column}") for column in ("name", "opened", "pupils", "change")]
        return [
            panels.text(say("tab.classes"), "title"),
            panels.grid(
                say("tab.classes"), head, [self._row(each, lang) for each in shelved(archive.folder)]
            ),
            panels.group(
                "columns",
                panels.group(
                    "card",
                    panels.form("name", [name], panels.button("name", say("register.save"), "check")),
                    title=say("classes.this"),
                ),
                panels.group(
                    "card",
                    panels.form("new", [fresh], panels.button("new", say("classes.start"), "plus")),
                    title=say("classes.new"),
                ),
            ),
            panels.text(say("classes.kept", folder=str(archive.folder)), "note"),
        ]

    def _row(self, each: Shelved, lang: str) -> list[str | Json]:
        say, which = voice(lang), {"file": each.file}
        delete = panels.button(
            "delete", say("classes.delete"), "cross", which, ask=say("classes.delete-ask", name=each.name)
        )
        if each.problem:
            return [each.name, {"text": each.problem, "tone": "bad"}, "", {"buttons": [delete]}]
        if each.file == self.room.store.path.name:
            return [
                each.name,
                {"text": say("classes.is-open"), "tone": "good"},
                str(each.pupils),
                {"buttons": [delete]},
            ]
        opened = each.opened and f"{datetime.fromisoformat(each.opened).astimezone():%Y-%m-%d %H:%M}"
        reopen = panels.button("open", say("classes.open"), "play", which)
        return [each.name, opened, str(each.pupils), {"buttons": [reopen, delete]}]

    def clicked(self, click: Click) -> None:
        host, do = self.desk.host, click.get("do")
        is_open = click.get("file") == self.room.store.path.name
        if do == "name":
            self.room.store.set("name", typed_name(click["values"]["name"], _LONGEST_NAME))
        elif do == "new":
            typed = click["values"]["new-name"].strip()
            host.open(host.archive.create(typed and typed_name(typed, _LONGEST_NAME)))
            self.desk.show("now")
        elif do == "open" and not is_open:
            host.open(host.archive.open(click["file"]))
            self.desk.show("now")
        elif do == "delete":
            if is_open:
                host.open(host.archive.create())
            host.archive.delete(click["file"])
