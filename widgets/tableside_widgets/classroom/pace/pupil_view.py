"""What a pupil sees: the strip of stops, the prose, the table, and at last how it went."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from tableside_widgets.classroom import panels
from tableside_widgets.classroom.portraits import fan
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.store import Pupil
from tableside_widgets.scenes.look import Json

from .trail import END, Stop

if TYPE_CHECKING:
    from .paced import Paced

_ICONS = {"deal": "cards", "reading": "book", "end": "flag"}
_MOST_RULES = 3


def page(paced: Paced, pupil: Pupil) -> list[Json]:
    trail, lang = paced.trail(pupil.id), pupil.lang
    stop = paced.stops[trail.at]
    if stop is END:
        return [_strip(paced, pupil), *_ending(paced, pupil)]
    shown = [_strip(paced, pupil), *paced.reading(stop, lang)]
    if work := paced.work(pupil):
        shown.append(panels.table(work.screen, lang, f"stop-{trail.at}"))
    if stop.kind != "exercise":
        over = stop.kind == "reading" or trail.mark(stop) == "solved"
        onwards = panels.button("onwards", voice(lang)("lesson.next"), "next", primary=over)
        shown.append(panels.buttons(onwards, big=over, id="pace-onwards"))
    return shown


def waiting(pupil: Pupil) -> list[Json]:
    return [panels.group("centre", fan(pupil), panels.text(voice(pupil.lang)("pace.not-you"), "heading"))]


def name_of(paced: Paced, stop: Stop, lang: str) -> str:
    if stop.kind != "exercise":
        return voice(lang)(f"pace.{stop.kind}")
    fellows = [each for each in paced.exercises if each.part == stop.part]
    return voice(lang)("pace.exercise", n=fellows.index(stop) + 1, of=len(fellows))


def _strip(paced: Paced, pupil: Pupil) -> Json:
    trail, lang, say = paced.trail(pupil.id), pupil.lang, voice(pupil.lang)
    here, last = paced.stops[trail.at], len(paced.stops) - 1
    part = paced.stops[max(0, min(trail.at, last - 1))].part
    dots = [
        {
            "to": at,
            "mark": (mark := trail.mark(stop)),
            "label": say(f"pace.is-{mark}", name=name_of(paced, stop, lang)),
            "icon": _ICONS.get(stop.kind, ""),
        }
        for at, stop in enumerate(paced.stops)
        if stop.part == part or stop is END
    ]
    hand = say("pace.hand-is-up" if trail.hand else "pace.raise-hand")
    return {
        "kind": "pace-strip",
        "title": paced.heading(here, lang),
        "label": say("pace.progress"),
        "at": trail.at,
        "dots": dots,
        "back": panels.button(
            "go", say("pace.back"), "back", {"to": trail.at - 1}, id="stop-back", disabled=not trail.at
        ),
        "next": panels.button(
            "go", say("pace.next"), "next", {"to": trail.at + 1}, id="stop-next", disabled=here is END
        ),
        "hand": panels.button("hand", hand, "hand", {"up": not trail.hand}, id="hand", primary=trail.hand),
    }


def _ending(paced: Paced, pupil: Pupil) -> list[Json]:
    trail, say = paced.trail(pupil.id), voice(pupil.lang)
    left, total = paced.left(trail), len(paced.exercises)
    solved = sum(stop.key in trail.solved for stop in paced.exercises)
    if left:
        rest = {"to": paced.stops.index(left[0])}
        title = say("pace.some-left", n=len(left))
        last = panels.buttons(panels.button("go", say("pace.do-them"), "undo", rest, id="rest", primary=True))
    else:
        title = say("pace.well-done" if solved * 2 >= total else "pace.finished", name=pupil.label)
        last = panels.text(say("pace.meanwhile"), "note")
    score = say("pace.right" if paced.one_try else "pace.solved", n=solved, of=total)
    counted = panels.text(score, "big") if total else None
    shown = [panels.group("centre", fan(pupil), panels.text(title, "title"), counted, last, id="pace-end")]
    missed = Counter(
        (stop.game, rule) for stop in paced.exercises for rule in trail.misses.get(stop.key, ()) if rule
    )
    rules = [
        panels.text(voice(pupil.lang, game)(f"rule.{rule}.{part}"), "big" if part == "title" else "")
        for (game, rule), _ in missed.most_common(_MOST_RULES)
        for part in ("title", "text")
    ]
    if rules:
        shown.append(panels.group("card", *rules, title=say("pace.look-again"), id="pace-rules"))
    return shown
