"""A move as an answer: any that the table offers is taken, allowed or not."""

from __future__ import annotations

from tableside.errors import InputError
from tableside.notation import parts
from tableside.state import State
from tableside.words import Voice
from tableside_widgets.scenes.controls import clicked_move, offer_moves
from tableside_widgets.scenes.look import Json, Look, label_at
from tableside_widgets.sitting import hinted
from tableside_widgets.surface import Click

from .exercise import lifeless


def offered_move(state: State, click: Click) -> str | None:
    """The move that a click stands for, in its clean notation; None if no table offers such a click."""
    if click.get("do") != "move" or not isinstance(state.turn, int):
        return None
    if "verb" not in click:
        return next((str(move) for move in state.phase.moves() if move == click.get("move")), None)
    pick, picked = state.layout().pick, click.get("picked")
    if not pick or click["verb"] != pick.verb or not isinstance(picked, list):
        return None
    items = [item for item in pick.items if item in picked]
    if not pick.least <= len(items) == len(picked) <= pick.most:
        return None
    try:
        return str(state.game.read_move(*parts(clicked_move({"verb": pick.verb, "picked": items}))))
    except InputError:
        return None


def spots_of(state: State, move: str) -> list[str]:
    """What one clicks to make a move."""
    pick = state.layout().pick
    if not pick or parts(move)[0] != pick.verb:
        return [move]
    # Counted on the cards, a combination shown would pass for cards played.
    return ["pick"] if pick.optional else [name for name, _ in hinted(move)[1:]]


def move_name(voice: Voice, state: State, move: str) -> str:
    return voice.inline(label_at(state, move))


def moves_on_show(look: Look) -> Json | None:
    """The controls of the seat to move, for the chart to lie on."""
    controls = lifeless(offer_moves(look, dimmed=False))
    look.sends = {move: {} for move in look.sends}
    return controls if controls["groups"] else None
