"""The teacher's page, with its tabs, and the projector's."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from tableside.errors import InputError
from tableside.words import languages
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from . import panels
from .host import Host
from .invite import invitation, roll_call
from .kinds import TABS, loaded
from .page import Page, known_language, language_button
from .room import Room
from .speech import voice


class Tab:
    """One to each of the teacher's open pages, so it may hold what is half chosen."""

    icon: ClassVar[str]

    def __init__(self, desk: TeacherPage) -> None:
        self.desk = desk

    @property
    def room(self) -> Room:
        return self.desk.host.room

    def page(self, lang: str) -> list[Json]:
        """Drawn again up to seven times a second while pupils click."""
        raise NotImplementedError

    def strip(self, lang: str) -> list[Json]:
        """What it adds to the top of the Now tab."""
        return []

    def clicked(self, click: Click) -> None:
        """Raise `Refused` to say why not."""
        raise NotImplementedError


class TeacherPage(Page):
    def __init__(self, host: Host, send: Callable[[str], None], hello: Click) -> None:
        super().__init__(host, send, host.room.store.setting("lang") or hello.get("lang"))
        self._clicks = 0
        self._set_up()
        self._open = str(hello["tab"]) if str(hello.get("tab")) in self.tabs else "now"

    def _set_up(self) -> None:
        self.tabs: dict[str, Tab] = {name: loaded(where)(self) for name, where in TABS.items()}
        # With a full disk the page must still open, if only to delete a class.
        with suppress(sqlite3.OperationalError):
            self.host.room.store.set("lang", self.lang)

    def class_changed(self) -> None:
        self._set_up()
        self.redraw()

    def show(self, tab: str) -> None:
        self._open = tab

    def start(self, kind: str, spec: Json) -> None:
        """Put an activity on every screen, and turn to it."""
        self.host.room.start(kind, spec)
        self.show("now")

    def unforeseen(self, error: Exception) -> str:
        return str(error) if isinstance(error, InputError) else super().unforeseen(error)

    def moment(self) -> str:
        room = self.host.room
        return f"{room.code} {room.activity and room.activity.id} {self._clicks}"

    def clicked(self, click: Click) -> None:
        room, do = self.host.room, click.get("do")
        # A menu that was changed does not make the next press stale.
        self._clicks += not click.get("live")
        room.touch()
        if do == "tab" and click.get("tab") in self.tabs:
            self.show(click["tab"])
        elif do == "lang":
            self.lang = known_language(click.get("lang"))
            room.store.set("lang", self.lang)
        elif do == "pause":
            room.pause(bool(click.get("on")))
        else:
            self.tabs[self._open].clicked(click)

    def drawn(self) -> Json:
        room, say = self.host.room, voice(self.lang)
        pause = panels.button(
            "pause",
            say("desk.go-on" if room.paused else "desk.pause"),
            "play" if room.paused else "hand",
            {"on": not room.paused},
            id="pause",
            primary=room.paused,
        )
        return {
            "role": "teacher",
            "title": room.store.setting("name"),
            "status": say("desk.status", code=room.code, here=len(room.present), of=len(room.pupils))
            + ("" if room.door_open else f" · {say('desk.door-closed')}"),
            "tools": [
                *([pause] if room.activity else []),
                panels.link("projector", say("desk.projector"), "projector", "eye"),
                *(language_button(lang, icon="globe") for lang in languages() if lang != self.lang),
            ],
            "tabs": [
                panels.button("tab", say(f"tab.{name}"), tab.icon, {"tab": name}, pressed=name == self._open)
                for name, tab in self.tabs.items()
            ],
            "tab": self._open,
            "scene": f"{self._open} {room.activity and room.activity.id}",
            "panels": self.guarded(lambda: self.tabs[self._open].page(self.lang)),
        }


class ProjectorPage(Page):
    """It takes no clicks, and holds no secret that could be read off the wall."""

    def moment(self) -> str:
        return ""

    def clicked(self, click: Click) -> None:
        pass

    def drawn(self) -> Json:
        room, activity = self.host.room, self.host.room.activity
        self.lang = room.store.setting("lang", self.lang)
        page: Json = {"role": "projector", "title": room.store.setting("name"), "tools": []}
        if not activity:
            return page | {"panels": [invitation(self.host, self.lang), roll_call(room, self.lang)]}
        return page | {
            "title": activity.title(self.lang),
            "status": self.host.pupils_url.partition("://")[2] if room.door_open else "",
            "scene": activity.id,
            "panels": self.guarded(lambda: activity.projector_page(self.lang)),
        }
