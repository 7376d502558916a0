"""What each legal move is likely to bring."""

from __future__ import annotations

import time
from random import Random
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tableside.analysis.analyst import analyst_of
from tableside.analysis.estimating import Interval, mean_interval, share_interval, student
from tableside.analysis.simulating import seed_of
from tableside.bots import bot
from tableside.errors import InputError, quoted
from tableside.notation import whole_number
from tableside.view import View

if TYPE_CHECKING:
    from tableside.analysis.trials import Trial

# The share of the time that is kept for making the table.
_TIDYING = 0.08


def advise(view: View, seed: int | None = 0, *, seconds: float = 5, n: int | None = None) -> pd.DataFrame:
    """Each legal move, best first, with the seat's expected `score` and the contract's chance, `made`.

    `n` asks for that many samples of every move, however long they take.
    """
    began = time.monotonic()
    if not isinstance(view, View):
        raise InputError(
            "advise needs a view, such as state.view(state.turn); with open hands there is solve"
        )
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= 3600:
        raise InputError(f"seconds must be a number above 0 and up to 3600, not {quoted(seconds)}")
    moves = view.legal()
    if not moves:
        raise InputError(
            f"seat {view.seat} has no move: " + ("the game is over" if view.over else "it is not its turn")
        )
    rng, n = Random(seed_of(seed)), None if n is None else whole_number(n, "n", 2, 10**6)
    if (own_way := analyst_of(view.game).advice(view, rng, seconds * (1 - _TIDYING), n)) is not None:
        return own_way
    # Only card play needs the kernel, and so numba.
    from tableside.analysis.trials import merit, trials, trials_within

    if n is None:
        results = trials_within(view, moves, seconds * (1 - _TIDYING), rng, spent=time.monotonic() - began)
    else:
        results = trials(view, moves, n, rng)
    is_bidding, scores = view.phase.stage in analyst_of(view.game).bidding, _scores(results)
    usual = bot(view.game).choose(view, rng)

    def rank(move: str) -> tuple[object, ...]:
        return scores[move][0], len(results[move]), merit(results[move]), move == usual

    rows = []
    for move in sorted(moves, key=rank, reverse=True):
        tried = results[move]
        # After a bid, the contract that matters is one's own.
        own = [each for each in tried if each.declares] if is_bidding and move != "pass" else tried
        made = share_interval([each.made for each in own if each.made is not None])
        rows.append((str(move), *scores[move], *made, len(tried)))
    return pd.DataFrame(
        rows, columns=["move", "score", "score_low", "score_high", "made", "made_low", "made_high", "n"]
    )


def _scores(results: dict[str, list[Trial]]) -> dict[str, Interval]:
    """A move dropped early met few deals, so their luck, as the finalists show it, is taken off its mean."""
    scores = {move: np.array([each.score for each in tried]) for move, tried in results.items()}
    most = max(map(len, scores.values()))
    finalists = np.array([each for each in scores.values() if len(each) == most])

    def interval(own: NDArray[np.int64]) -> Interval:
        if (n := len(own)) == most:
            return mean_interval(own)
        mean = float(finalists.mean() + (own - finalists[:, :n]).mean())
        # A few equal scores are no proof of a small spread.
        half = student(n) * float(max(own.std(ddof=1), finalists.std(ddof=1))) / n**0.5
        return mean, mean - half, mean + half

    return {move: interval(own) for move, own in scores.items()}
