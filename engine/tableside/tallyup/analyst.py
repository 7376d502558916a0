"""Tally Up for the analysis."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from random import Random

import pandas as pd

from tableside.analysis.analyst import Analyst, Facts
from tableside.analysis.estimating import mean_interval, share_interval
from tableside.phase import Phase
from tableside.tallyup.ending import Over
from tableside.tallyup.race import Race
from tableside.tallyup.table import DicePhase
from tableside.view import View

# The work is planned by the rolls that a slow machine makes in a second, so that a seed repeats the advice.
_ROLLS_A_SECOND, _ROLLS_TO_SET_UP = 90_000, 12
_MOST_SAMPLES = 10_000


class TallyUpAnalyst(Analyst):
    def facts(self, ended: Phase) -> Facts:
        assert isinstance(ended, Over)
        table = ended.table
        winner, (second, first) = table.leaders[0], sorted(table.scores)[-2:]
        won = {f"won_{seat}": seat == winner for seat in table.seats}
        return {
            "winner": winner,
            **won,
            "margin": first - second,
            "rounds": table.played,
            "busts": table.busts,
        }

    def wins(self, view: View, moves: Sequence[str], n: int, rng: Random) -> dict[str, list[int]]:
        phase = view.phase
        assert isinstance(phase, DicePhase)
        wins: dict[str, list[int]] = {move: [] for move in moves}
        for _ in range(n):
            luck = rng.getrandbits(62)
            for move, won in wins.items():
                race = Race(phase, luck)
                race.end_round(move)
                won.append(race.winner() == view.seat)
        return wins

    def advice(self, view: View, rng: Random, seconds: float, n: int | None) -> pd.DataFrame:
        """`made`, the chance of winning, ranks the moves; `score` is the seat's when this round ends.

        The final score would mislead: a game that is lost slowly brings more points than one won at once.
        """
        phase = view.phase
        assert isinstance(phase, DicePhase)
        deadline = math.inf if n else time.monotonic() + seconds
        # A roll takes longer with more players to choose after it.
        rolls = math.inf if n else seconds * _ROLLS_A_SECOND * 8 / (5 + view.players)
        scores: dict[str, list[int]] = {move: [] for move in view.legal()}
        wins: dict[str, list[bool]] = {move: [] for move in scores}
        for done in range(n or _MOST_SAMPLES):
            if done > 1 and (rolls < 0 or time.monotonic() > deadline):
                break
            luck = rng.getrandbits(62)
            for move in scores:
                race = Race(phase, luck)
                race.end_round(move)
                scores[move].append(race.scores[view.seat])
                wins[move].append(race.winner() == view.seat)
                rolls -= race.rolls + _ROLLS_TO_SET_UP
        table = pd.DataFrame(
            [
                (move, *mean_interval(scores[move]), *share_interval(won), len(won))
                for move, won in wins.items()
            ],
            columns=["move", "score", "score_low", "score_high", "made", "made_low", "made_high", "n"],
        )
        return table.sort_values(["made", "score"], ascending=False, kind="stable", ignore_index=True)


ANALYST = TallyUpAnalyst()
