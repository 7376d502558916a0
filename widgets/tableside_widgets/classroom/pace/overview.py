"""The class at work: by name for the teacher, and without names for the projector."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from tableside.words import Phrase, phrase
from tableside_widgets.classroom import panels
from tableside_widgets.classroom.portraits import avatar
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.store import Pupil
from tableside_widgets.scenes.look import Json

from .pupil_view import name_of
from .trail import END

if TYPE_CHECKING:
    from .paced import Paced

_MISSES = 3
_MINUTES = 3
_BANDS = 10


class _Trouble(NamedTuple):
    signs: list[Phrase]
    rule: str


def _trouble(paced: Paced, pupil: Pupil) -> _Trouble:
    trail = paced.trail(pupil.id)
    stop = paced.stops[trail.at]
    unsolved = stop.key not in trail.solved
    misses = trail.run if paced.one_try else trail.misses.get(stop.key, []) if unsolved else []
    minutes = int(paced.clock - trail.since) // 60
    signs = [phrase("pace.hand")] if trail.hand else []
    if not paced.room.away(pupil.id):
        if len(misses) >= _MISSES:
            signs.append(phrase("pace.run" if paced.one_try else "pace.misses", n=len(misses)))
        if trail.kept.get(stop.key, {}).get("shown"):
            signs.append(phrase("pace.shown"))
        if minutes >= _MINUTES and paced.left(trail):
            signs.append(phrase("pace.idle", n=minutes))
    return _Trouble(signs, misses[-1] if misses else stop.rule)


def _row(paced: Paced, pupil: Pupil, trouble: _Trouble, lang: str) -> Json:
    trail, say, total = paced.trail(pupil.id), voice(lang), len(paced.exercises)
    stop, left = paced.stops[trail.at], paced.left(trail)
    solved = sum(each.key in trail.solved for each in paced.exercises)
    where = name_of(paced, stop, lang) if left or stop.kind == "deal" else say("pace.done")
    about = paced.heading(stop, lang) if stop.part and paced.stops[0].part != paced.stops[-2].part else ""
    if trouble.signs and trouble.rule:
        game = stop.game or paced.exercises[0].game
        about = " · ".join(filter(None, [about, voice(lang, game)(f"rule.{trouble.rule}.title")]))
    helped = panels.button("helped", say("pace.helped"), "check", {"pupil": pupil.id})
    watch = panels.button("watch", say("pace.watch"), "eye", {"pupil": pupil.id})
    return {
        "pupil": pupil.id,
        "name": pupil.label,
        "avatar": avatar(pupil),
        "away": say("register.away") if paced.room.away(pupil.id) else "",
        "marks": "".join(trail.mark(each)[0] for each in paced.exercises),
        "count": f"{solved} / {total}",
        "where": where,
        "about": about,
        "trouble": " · ".join(map(say, trouble.signs)),
        "buttons": [*([helped] if trail.hand else []), *([watch] if pupil.lang else [])],
    }


def teacher_page(paced: Paced, lang: str) -> list[Json]:
    say, pupils = voice(lang), paced.pupils
    if not pupils:
        return [panels.text(say("pace.nobody"), "note")]
    troubles = {pupil.id: _trouble(paced, pupil) for pupil in pupils}
    pupils = sorted(pupils, key=lambda each: (not paced.trail(each.id).hand, not troubles[each.id].signs))
    stuck = sum(bool(each.signs) for each in troubles.values())
    done = sum(not paced.left(paced.trail(pupil.id)) for pupil in pupils)
    rows = [_row(paced, pupil, troubles[pupil.id], lang) for pupil in pupils]
    return [
        panels.text(say("pace.summary", stuck=stuck, done=done, of=len(pupils)), "big", id="pace-summary"),
        *([_screen_of(paced, paced.watched, lang)] if paced.watched and paced.watched in pupils else []),
        {"kind": "pace-rows", "label": say("tab.pupils"), "rows": rows},
    ]


def _screen_of(paced: Paced, pupil: Pupil, lang: str) -> Json:
    say, trail = voice(lang), paced.trail(pupil.id)
    stop, work = paced.stops[trail.at], paced.work(pupil)
    close = panels.button("watch", say("pace.unwatch"), "close", id="unwatch")
    inside = [panels.buttons(close, title=say("pace.screen-of", name=pupil.label))]
    if work:
        inside.append(panels.table(work.screen, pupil.lang, f"stop-{trail.at}", still=True))
    else:
        inside += [panels.text(say("pace.end"))] if stop is END else paced.reading(stop, pupil.lang)
    return {"kind": "pace-watch", "id": f"watched-{pupil.id}", "panels": inside}


def projector_page(paced: Paced, lang: str) -> list[Json]:
    say, total = voice(lang), len(paced.exercises)
    done = [total - len(paced.left(paced.trail(pupil.id))) for pupil in paced.pupils]
    width = max(1, -(-total // _BANDS))
    bands = Counter(n // width for n in done if n < total)
    columns: list[Json] = []
    for band, low in enumerate(range(0, total, width)):
        high = min(low + width, total) - 1
        columns.append({"label": f"{low}–{high}" if high > low else str(low), "pupils": bands[band]})
    columns.append({"label": say("pace.goal"), "pupils": done.count(total)})
    whole = total * len(done)
    together = {"label": say("pace.together"), "share": sum(done) / max(whole, 1)}
    return [
        panels.bars([together | {"value": f"{sum(done)} / {whole}"}]),
        {"kind": "pace-track", "columns": columns, "caption": say("pace.track")},
    ]
