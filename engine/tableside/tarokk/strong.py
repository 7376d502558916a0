"""The strong bot searches its bids, discards and cards.

Playouts never play for a bonus, so the call and the announcements are left to the rules of thumb.
"""

from __future__ import annotations

from random import Random

from tableside.analysis.improving import improved
from tableside.bots import Advice
from tableside.tarokk.bot import basic
from tableside.view import View


def strong(view: View, rng: Random, seconds: float) -> Advice:
    usual = basic(view, rng)
    if view.phase.stage in ("call", "announcements"):
        return usual
    return improved(view, usual, view.legal(), rng, seconds)
