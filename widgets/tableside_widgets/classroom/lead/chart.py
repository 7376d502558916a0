"""The answers so far, without names: counts on the table itself, and bars beside it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from tableside_widgets.classroom import panels
from tableside_widgets.classroom.portraits import chip
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.speech import voice
from tableside_widgets.scenes.look import Json, present

from .exercise import Given

_MOST_BARS = 5


def charted(screen: Json, lang: str, tags: Json, *beside: Json | None, still: bool = True) -> Json:
    """A table with `tags` on the things that have those ids, and panels beside it."""
    return {
        "kind": "charted",
        "table": panels.table(screen, lang, still=still),
        "tags": tags,
        "beside": [panel for panel in beside if panel],
    }


def counts(lang: str, answers: Counter[Given], spots: Callable[[Given], Sequence[str]]) -> Json:
    tally: Counter[str] = Counter()
    for given, n in answers.items():
        tally.update(dict.fromkeys(spots(given), n))
    say = voice(lang)
    return {
        spot: {"text": str(n), "share": n / answers.total(), "label": say("lead.votes", n=n)}
        for spot, n in tally.items()
    }


def mine(lang: str, spots: Iterable[str]) -> Json:
    return {spot: {"text": "●", "label": voice(lang)("lead.mine")} for spot in spots}


def bars(
    lang: str, answers: Counter[Given], name: Callable[[Given], str], right: Mapping[Given, bool | None]
) -> Json | None:
    """The commonest whole answers. Right ones are ticked; a cross before a number would read as "times"."""
    if not answers:
        return None
    ranked = answers.most_common()
    shown = ranked if len(ranked) <= _MOST_BARS else ranked[: _MOST_BARS - 1]
    signs = {True: ("✓ ", "good"), False: ("", "bad"), None: ("", None)}
    rows = [(signs[right.get(given)], name(given), n) for given, n in shown]
    if rest := answers.total() - sum(n for _, n in shown):
        rows.append((("", "soft"), voice(lang)("lead.others"), rest))
    return panels.bars(
        present(
            label=sign + label[:1].upper() + label[1:], share=n / answers.total(), value=str(n), mark=tone
        )
        for (sign, tone), label, n in rows
    )


def turnout(room: Room, lang: str, answered: Collection[int]) -> Json:
    words = voice(lang)("lead.turnout", **room.turnout(answered))
    return panels.text(words, "big", id="turnout", answered=len(answered))


def awaited(room: Room, lang: str, answered: Collection[int], begun: Collection[int] = ()) -> Json | None:
    """For the teacher alone."""
    say = voice(lang)
    chips = []
    for pupil in sorted(room.pupils, key=lambda pupil: bool(room.away(pupil.id))):
        if pupil.id not in answered:
            note = "lead.away" if room.away(pupil.id) else "lead.playing" if pupil.id in begun else ""
            chips.append(chip(pupil, note and say(note)))
    return (
        panels.group("stack", panels.chips(chips), title=say("lead.awaited"), id="awaited") if chips else None
    )


def with_switch(lang: str, buttons: Json, *, on: bool) -> Json:
    """The teacher's buttons, and beside them whether the projector shows the chart."""
    switch = panels.form("chart", [panels.field("chart", voice(lang)("lead.chart"), on)], live="chart")
    return panels.group("columns", buttons, switch, id="lead-asking")


def switched(click: Mapping[str, object]) -> bool:
    values = click.get("values")
    return isinstance(values, dict) and bool(values.get("chart"))
