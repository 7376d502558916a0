"""A pupil's animal, and the panels that show it."""

from tableside_widgets.scenes.look import Json, present
from tableside_widgets.wording import AVATARS

from .store import Pupil


def avatar(pupil: Pupil) -> int:
    return (pupil.id - 1) % AVATARS


def fan(pupil: Pupil) -> Json:
    return {"kind": "fan", "avatar": avatar(pupil)}


def chip(pupil: Pupil, note: str = "") -> Json:
    return {"text": pupil.label, "avatar": avatar(pupil)} | present(note=note)
