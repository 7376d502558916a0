"""The strong bots' search: the basic bot's move, unless another does clearly better in sampled deals."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tableside.analysis.noise import assured_gain
from tableside.analysis.trials import Results, plan, trials_within
from tableside.bots import Advice, because
from tableside.errors import InputError
from tableside.notation import parts
from tableside.view import View

# The share of the time that is kept for the playout under way when the clock runs out.
_RESERVE = 0.15
# Fewer samples than this say nothing of their own noise.
_FEWEST_SAMPLES = 4
_MOST_MOVES = 12
# Standard errors by which a move must lead. A call is judged by rougher playouts than a card.
_FOR_A_CARD, _FOR_A_CALL = 1.0, 1.5


def improved(view: View, usual: Advice, moves: Sequence[str], rng: Random, seconds: float) -> Advice:
    """The best of `moves`, if it beats the usual move by more than the noise of their paired trials."""
    field, seconds = _nearest(usual.move, moves, rng), seconds * (1 - _RESERVE)
    if len(field) < 2 or plan(view, len(field), seconds)[0][1] < _FEWEST_SAMPLES:
        return usual
    try:
        results = trials_within(view, field, seconds, rng)
    except InputError:
        # The sampler can miss a rare deal, and the game must go on.
        return usual
    return _better(results, usual.move, is_card=view.phase.stage == "play") or usual


def _nearest(usual: str, moves: Sequence[str], rng: Random) -> list[str]:
    """Of hundreds of discards, only those most like the usual one can get enough samples."""
    others, cards = [move for move in moves if move != usual], set(parts(usual)[1])
    if len(others) >= _MOST_MOVES:
        rng.shuffle(others)
        others.sort(key=lambda move: -len(cards.intersection(parts(move)[1])))
    return [usual, *others[: _MOST_MOVES - 1]]


def _better(results: Results, usual: str, *, is_card: bool) -> Advice | None:
    n, errors = len(results[usual]), _FOR_A_CARD if is_card else _FOR_A_CALL
    if n < _FEWEST_SAMPLES:
        return None
    pairs = {move: list(zip(tried, results[usual], strict=True)) for move, tried in results.items()}
    scores = {move: [new.score - old.score for new, old in each] for move, each in pairs.items()}
    margins = {move: [new.margin - old.margin for new, old in each] for move, each in pairs.items()}

    def merit(move: str) -> tuple[int, int]:
        return sum(scores[move]), sum(margins[move])

    for move in sorted(results, key=merit, reverse=True):
        if assured_gain(scores[move], errors) > 0:
            return because(move, "scores-more", n=n, gain=float(f"{sum(scores[move]) / n:.2g}"))
        # Tricks under different contracts cannot be compared.
        if is_card and sum(scores[move]) >= 0 and assured_gain(margins[move], errors) > 0:
            return because(move, "plays-better", n=n)
    return None
