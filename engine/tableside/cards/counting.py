"""Counting cards, as a careful player does."""

from __future__ import annotations

from tableside.cards.following import Chain, ruled_out
from tableside.cards.pack import Cards
from tableside.cards.sampling import played_by
from tableside.cards.tricks import Play


def still_out(play: Play, seen: Cards) -> Cards:
    """The cards that are neither played nor among those `seen` elsewhere, such as one's own hand."""
    return play.trick.order.pack.all - sum(played_by(play)) - seen


def may_hold(chain: Chain, play: Play, out: Cards) -> list[Cards]:
    """For each seat, those of the cards still `out` that its play so far allows it to hold."""
    return [out - lacks for lacks in ruled_out(chain, play)]
