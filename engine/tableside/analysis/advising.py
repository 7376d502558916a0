"""What each legal move is likely to bring."""

from __future__ import annotations

import time
from random import Random

import pandas as pd

from tableside.analysis.analyst import analyst_of
from tableside.analysis.estimating import mean_interval, share_interval
from tableside.analysis.simulating import seed_of
from tableside.analysis.trials import planned_samples, trials
from tableside.errors import InputError, quoted
from tableside.notation import whole_number
from tableside.view import View

# The share of the time that is planned for; the rest is the margin for a slow machine.
_PLANNED = 0.7
_TIDYING_SECONDS = 0.3


def advise(view: View, seed: int | None = 0, *, seconds: float = 5, n: int | None = None) -> pd.DataFrame:
    """Each legal move, best first, with the seat's expected `score` and the contract's chance of being `made`.

    `n` asks for that many samples, however long they take.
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
    samples = (
        planned_samples(view, len(moves), seconds * _PLANNED) if n is None else whole_number(n, "n", 2, 10**6)
    )
    deadline = began + max(seconds - _TIDYING_SECONDS, seconds / 2) if n is None else float("inf")
    is_bidding = view.phase.stage in analyst_of(view.game).bidding
    rows = []
    for move, tried in trials(view, moves, samples, Random(seed_of(seed)), deadline).items():
        # After a bid, the contract that matters is one's own.
        own = [each for each in tried if each.declares] if is_bidding and move != "pass" else tried
        made = share_interval([each.made for each in own if each.made is not None])
        rows.append((str(move), *mean_interval([each.score for each in tried]), *made, len(tried)))
    table = pd.DataFrame(
        rows, columns=["move", "score", "score_low", "score_high", "made", "made_low", "made_high", "n"]
    )
    return table.sort_values("score", ascending=False, kind="stable", ignore_index=True)
