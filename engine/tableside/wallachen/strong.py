"""The strong bot searches its bids, discards and cards. Doubling is left to the rules of thumb."""

from __future__ import annotations

from random import Random

from tableside.analysis.improving import improved
from tableside.bots import Advice
from tableside.view import View
from tableside.wallachen.bot import basic
from tableside.wallachen.doppler import Doppler
from tableside.wallachen.play import Answering


def strong(view: View, rng: Random, seconds: float) -> Advice:
    usual = basic(view, rng)
    if usual.move == "kontra" or isinstance(view.phase.inner, Doppler | Answering):
        return usual
    return improved(view, usual, [move for move in view.legal() if move != "kontra"], rng, seconds)
