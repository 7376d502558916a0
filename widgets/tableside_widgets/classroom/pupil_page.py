"""A pupil's one page: the code, a name, a language, and then whatever the class is doing."""

from __future__ import annotations

import hashlib
import secrets
import unicodedata
from collections.abc import Callable

from tableside.words import languages
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from . import limits, panels
from .host import Allowance, Host
from .page import Page, known_language, language_button
from .portraits import avatar, fan
from .speech import Refused, voice
from .store import Pupil


class PupilPage(Page):
    """Who is clicking is settled by the token that the page greeted with, and by nothing in a click."""

    def __init__(self, host: Host, send: Callable[[str], None], hello: Click, address: str) -> None:
        super().__init__(host, send, hello.get("lang"))
        self.address = address
        self.pupil: Pupil | None = None
        self.digest = hashlib.sha256(hello["token"].encode("ascii")).hexdigest()
        self._room = host.room
        self._knows_code = False
        self._setting = self._circumstances()
        self._recognise()
        if not self.pupil and hello.get("code"):
            try:
                self._try_code(hello["code"])
            except Refused as refusal:
                self.alert = self.explained(refusal)

    def _recognise(self) -> None:
        holder = self.host.room.store.holder(self.digest)
        pupil = self.host.room.everyone[holder] if holder else None
        if pupil is not self.pupil:
            self._leave()
            self._room, self.pupil = self.host.room, pupil
            if pupil:
                self._room.arrived(pupil.id)

    def _leave(self) -> None:
        if self.pupil:
            self._room.left(self.pupil.id)
            self.pupil = None

    def close(self) -> None:
        self._leave()
        super().close()

    def class_changed(self) -> None:
        self._knows_code, self.alert = False, ""
        self._recognise()
        self.redraw()

    def refresh(self, stale: set[int], *, teacher: bool) -> None:
        if self.pupil.id in stale if self.pupil else teacher:
            self._recognise()
            self.redraw()

    def _circumstances(self) -> object:
        room = self.host.room
        return room.activity if self.pupil else (room.door_open, len(room.pupils) < limits.PUPILS)

    def heard(self, click: Click) -> None:
        self._setting = self._circumstances()
        super().heard(click)

    def redraw(self) -> None:
        # A refusal is not left standing over the next activity, or over a door that has opened.
        if (setting := self._circumstances()) != self._setting:
            self._setting, self.alert = setting, ""
        super().redraw()

    def _try_code(self, typed: object) -> None:
        allowance = self.host.wrong_codes.setdefault(self.address, Allowance(*limits.WRONG_CODES))
        if allowance.spent:
            raise Refused("join.slow-down")
        plain = unicodedata.normalize("NFKC", typed[:40]).upper() if isinstance(typed, str) else ""
        code = "".join(c for c in plain if c.isascii() and c.isalnum())
        self._knows_code = secrets.compare_digest(code, self.host.room.code)
        if not self._knows_code:
            allowance.take()
            raise Refused("join.wrong-code")

    def moment(self) -> str:
        return self._room.moment(self.pupil) if self.pupil else f"guest {self._knows_code}"

    def clicked(self, click: Click) -> None:
        room, pupil = self.host.room, self.pupil
        if not pupil:
            self._guest_clicked(click)
        elif not pupil.removed:
            room.clicks[pupil.id] += 1
            room.touch(pupil.id)
            if click.get("do") == "lang":
                pupil.lang = known_language(click.get("lang"))
                room.save(pupil)
            elif room.activity and pupil.lang and not room.paused:
                room.activity.pupil_clicked(pupil, click)

    def _guest_clicked(self, click: Click) -> None:
        values = click.get("values")
        values = values if isinstance(values, dict) else {}
        if click.get("do") == "lang":
            self.lang = known_language(click.get("lang"))
        elif click.get("do") == "code":
            self._try_code(values.get("code", ""))
        elif click.get("do") == "join" and self._knows_code:
            if not self.host.room.store.holder(self.digest):
                self.host.room.admit(values.get("name"), self.digest)
            self._recognise()

    def drawn(self) -> Json:
        room, pupil = self.host.room, self.pupil
        self.lang = (pupil and pupil.lang) or self.lang
        say = voice(self.lang)
        others = [language_button(lang, icon="globe") for lang in languages() if lang != self.lang]
        if not pupil:
            return {"role": "guest", "title": "Tableside", "tools": others, "panels": [self._door()]}
        page: Json = {"role": "pupil", "title": pupil.label, "avatar": avatar(pupil), "tools": []}
        if pupil.removed:
            return page | {"panels": [panels.group("centre", panels.text(say("join.removed"), "heading"))]}
        if not pupil.lang:
            return page | {"panels": [self._languages(pupil)]}
        page["tools"] = others
        if not (activity := room.activity):
            return page | {"panels": [self._waiting(pupil)]}
        page |= {"scene": activity.id, "cover": say("class.paused") if room.paused else ""}
        return page | {"panels": self.guarded(lambda: activity.pupil_page(pupil))}

    def _door(self) -> Json:
        say, room = voice(self.lang), self.host.room
        name = "name" if self._knows_code else "code"
        go = panels.button("join" if self._knows_code else "code", say("join.go"), "next", primary=True)
        inside = panels.form(name, [panels.field(name, say(f"join.{name}"))], go, big=True)
        note = panels.text(say(f"join.{name}-help"), "note")
        if not self._knows_code:
            return panels.group(
                "centre", {"kind": "fan"}, panels.text(say("join.title"), "title"), inside, note
            )
        try:
            room.check_door()
        except Refused as refusal:
            inside, note = panels.text(say(refusal.said), "heading"), panels.text(say("join.wait"), "note")
        return panels.group("centre", {"kind": "fan"}, panels.text(say("join.title"), "title"), inside, note)

    def _languages(self, pupil: Pupil) -> Json:
        asked = [panels.text(voice(lang)("join.language"), "note", lang=lang) for lang in languages()]
        offered = [language_button(lang, primary=lang == self.lang) for lang in languages()]
        hello = panels.text(voice(self.lang)("join.hello", name=pupil.label), "title")
        return panels.group("centre", fan(pupil), hello, *asked, panels.buttons(*offered, big=True))

    def _waiting(self, pupil: Pupil) -> Json:
        say = voice(self.lang)
        return panels.group(
            "centre",
            fan(pupil),
            panels.text(say("join.in", name=pupil.label), "title"),
            panels.text(say("join.waiting")),
        )
