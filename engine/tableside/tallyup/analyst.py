"""Tally Up for the analysis."""

from __future__ import annotations

from tableside.analysis.analyst import Analyst, Facts
from tableside.phase import Phase
from tableside.tallyup.ending import Over


class TallyUpAnalyst(Analyst):
    costs = dict.fromkeys(("pick", "choice", "bonus-pick"), 12)

    def facts(self, ended: Phase) -> Facts:
        assert isinstance(ended, Over)
        table = ended.table
        winner, (second, first) = table.leaders[0], sorted(table.scores)[-2:]
        won = {f"won_{seat}": seat == winner for seat in table.seats}
        return {"winner": winner, **won, "margin": first - second, "rounds": table.played}


ANALYST = TallyUpAnalyst()
