"""Tarokk for the analysis."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tableside.analysis import kernel
from tableside.analysis.analyst import Analyst, Facts, Outcomes
from tableside.analysis.contest import Contest
from tableside.analysis.kernel import Ints
from tableside.cards.dealing import Dealt
from tableside.events import Event
from tableside.phase import Phase
from tableside.tarokk.ending import Ended
from tableside.tarokk.pack import (
    ALL_POINTS,
    HIGH_HONOURS,
    HONOURS,
    KINGS,
    PACK,
    PAGAT,
    POINTS,
    SKIZ,
    TAROKKS,
    TRICKS,
    XXI,
)
from tableside.tarokk.play import Playing
from tableside.tarokk.settlement import FOR_DOUBLE, TO_WIN, settled
from tableside.tarokk.terms import BONUSES, DECLARERS, SIDES, DealPhase
from tableside.tarokk.unplayed import Penalty

# Tarokks, and high honours once more: about this many are worth a bid.
_ENOUGH = 6.5
# The declarers' card points at which the score changes.
_STEPS = (ALL_POINTS - FOR_DOUBLE + 1, TO_WIN, FOR_DOUBLE)


class TarokkAnalyst(Analyst):
    rivals = 5
    sample_cost = 10
    costs = {"auction": 3.2, "exchange": 1.8, "call": 1, "announcements": 1, "play": 0.7}
    bidding = ("auction",)
    solved_from = 5

    def facts(self, ended: Phase) -> Facts:
        """`points` and `tricks` are the declarers'. Each bonus names the side that made it, if any did."""
        assert isinstance(ended, DealPhase)
        terms, facts = ended.terms, ended.facts() if isinstance(ended, Ended) else None
        return {
            "declarer": terms.declarer,
            "partner": facts.declarers[1] if facts and len(facts.declarers) > 1 else None,
            "contract": terms.contract,
            "made": self.made(ended),
            "tricks": facts and facts.tricks,
            "points": facts and facts.points,
            "kontra": terms.game_kontra,
            "announced": " ".join(f"{each.side}:{each.bonus}" for each in terms.announced),
            **{
                bonus: next((side for side in SIDES if facts and facts.made(side, bonus)), "nobody")
                for bonus in BONUSES
            },
            "value": facts and settled(facts).value,
        }

    def made(self, ended: Phase) -> bool | None:
        if isinstance(ended, Ended):
            return ended.facts().winner == DECLARERS
        return False if isinstance(ended, Penalty) else None

    def declares(self, ended: Phase, seat: int) -> bool:
        if isinstance(ended, Ended):
            return ended.side_of(seat) == DECLARERS
        return isinstance(ended, Penalty) and ended.terms.declarer == seat

    def margin(self, ended: Phase, seat: int) -> int:
        if not isinstance(ended, Ended):
            return 0
        won = ended.facts().points
        return won if self.declares(ended, seat) else ALL_POINTS - won

    def fit(self, dealt: Dealt, phase: Phase, events: Sequence[Event], seat: int) -> float:
        assert isinstance(phase, DealPhase)
        first_calls = {
            each.seat: each.move for each in reversed(events) if each.stage == "auction" and each.move
        }
        misfit = 0.0
        for each, cards in zip(sorted(phase.terms.seats), dealt.hands, strict=True):
            hand = PACK.of(cards)
            if each != seat and each in first_calls and hand & HONOURS:
                spare = len(hand & TAROKKS) + len(hand & HIGH_HONOURS) - _ENOUGH
                misfit += max(spare if first_calls[each] == "pass" else -spare, 0)
        return -misfit

    def contest(self, phase: Phase) -> Contest | None:
        if not isinstance(phase, Playing):
            return None
        side_of = {seat: phase.side_of(seat) for seat in phase.terms.seats}
        return Contest(
            play=phase.play,
            scoring=[seat for seat, side in side_of.items() if side == side_of[phase.turn]],
            worth=POINTS,
            keep={
                seat: PAGAT
                for seat, side in side_of.items()
                if phase.terms.announcement(side, "pagat_ultimo")
            },
            watch=(SKIZ, XXI),
        )

    def outcomes(self, phase: Phase, contest: Contest, reports: Ints, chance: Ints) -> Outcomes | None:
        """The score hangs on a few thresholds, and on who took the Kings and the honours, and how."""
        assert isinstance(phase, Playing)
        # One game played out by the engine tells what the declarers have apart from the kernel's count.
        example = self.after_cards(phase, contest.line(0))
        assert isinstance(example, Ended)
        facts, counted = example.facts(), contest.playouts(0, 0, 1)[0][0]
        sign = 1 if phase.side_of(phase.turn) == DECLARERS else -1
        won = facts.points + sign * (reports[:, kernel.GAIN] - counted[kernel.GAIN])
        tricks = facts.tricks + sign * (reports[:, kernel.TRICKS] - counted[kernel.TRICKS])
        kinds = np.searchsorted(_STEPS, won, side="right") * 3 + (tricks > 0) + (tricks == TRICKS)
        for cards in (HONOURS, KINGS):
            mask = contest.mask(cards - phase.won_cards(*phase.terms.seats) - phase.earlier.gone)
            taken = reports[:, kernel.WON] & mask
            kinds = kinds * 3 + (taken != 0) + (taken == mask)
        pagat = contest.cards.index(PAGAT)
        kinds = (
            kinds * 3 + (reports[:, kernel.LAST_CARDS] >> pagat & 1) + (reports[:, kernel.LAST_BEST] == pagat)
        )
        return Outcomes(kinds * 2 + reports[:, kernel.WATCHED], {"points": won, "tricks": tricks})


ANALYST = TarokkAnalyst()
