"""A state or a view as plain text, which survives any export of a notebook."""

from __future__ import annotations

from tableside.phase import CHANCE
from tableside.standpoint import Standpoint
from tableside.words import Voice

_MOST_MOVES = 8


def diagram(shown: Standpoint) -> str:
    voice, layout = Voice(shown.game.name, "en"), shown.layout()
    title = voice("name") + ("" if shown.seat is None else f", as seat {shown.seat} sees it")
    lines = [" · ".join([title, *(voice(fact.text) for fact in layout.facts)]), *layout.drawn(voice)]
    if shown.over or any(shown.scores):
        lines.append("Scores: " + ", ".join(map(str, shown.scores)))
    if shown.over:
        lines.append("Over.")
    else:
        legal = shown.legal()
        more = f" … ({len(legal)} moves)" if len(legal) > _MOST_MOVES else ""
        mover = "Chance" if shown.turn == CHANCE else f"Seat {shown.turn}"
        lines.append(f"{mover} to move" + (f": {' '.join(legal[:_MOST_MOVES])}{more}" if legal else "."))
    return "\n".join(lines)
