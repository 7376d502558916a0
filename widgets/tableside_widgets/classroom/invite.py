"""The way in, as the teacher and the projector show it."""

from __future__ import annotations

from functools import lru_cache

import segno

from tableside_widgets.scenes.look import Json

from . import panels
from .host import Host
from .portraits import chip
from .room import Room
from .speech import voice


@lru_cache(8)
def qr_code(url: str) -> str:
    """A picture's `src`."""
    return str(segno.make_qr(url, error="m").svg_data_uri(border=4, light="#fff", omitsize=True))


def invitation(host: Host, lang: str) -> Json:
    say = voice(lang)
    if not host.room.door_open:
        return panels.text(say("invite.closed"), "heading")
    return {
        "kind": "invite",
        "qr": qr_code(host.pupils_url),
        "scan": say("invite.scan"),
        "lines": [
            {"label": say("invite.go-to"), "value": host.pupils_origin.removeprefix("http://").rstrip("/")},
            {"label": say("invite.code"), "value": host.room.code, "big": True},
        ],
    }


def roll_call(room: Room, lang: str) -> Json:
    here = room.present
    chips = panels.chips(map(chip, here))
    title = voice(lang)("invite.here", n=len(here)) if here else voice(lang)("invite.nobody")
    return panels.group("stack", chips, title=title, id="here")
