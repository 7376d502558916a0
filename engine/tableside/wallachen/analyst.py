"""Wallachen for the analysis."""

from __future__ import annotations

from collections.abc import Sequence

from tableside.analysis import kernel
from tableside.analysis.analyst import Analyst, Facts, Outcomes
from tableside.analysis.contest import Contest
from tableside.analysis.kernel import Ints
from tableside.cards.dealing import Dealt
from tableside.cards.pack import Card
from tableside.events import Event
from tableside.phase import Phase
from tableside.wallachen.appraisal import bettel_risk, likely_tricks
from tableside.wallachen.play import Answering, Playing
from tableside.wallachen.scoring import Ended
from tableside.wallachen.terms import MADE_WITH, PACK, SEATS, TRICKS

_NOBODY = 3
# Planned milliseconds to solve a whole deal; each trick fewer takes about a third as long.
_SOLVING = 7


class _Doubled(Outcomes):
    """A random defender says Kontra as often as it plays any one card; Re follows half the time."""

    def __init__(self, phase: Playing, reports: Ints, chance: Ints) -> None:
        self._laid = len(phase.play.trick.cards)
        self._said = chance * 0 + _NOBODY
        for ply in (2, 1) if phase.in_first_trick and phase.terms.kontra_by is None else ():
            if ply >= self._laid:
                choices = (reports[:, kernel.WIDTHS] >> 8 * ply & 255) + 1
                self._said[(chance >> 20 * ply & 0xFFFFF) * choices < 1 << 20] = ply
        self._re = chance & 1 & (self._said != _NOBODY)
        super().__init__(reports[:, kernel.TRICKS] * 8 + self._said * 2 + self._re, {})

    def moves(self, game: int, cards: list[Card]) -> Sequence[str]:
        at = self._said[game] - self._laid
        return (
            cards
            if self._said[game] == _NOBODY
            else [*cards[:at], "kontra", "re" if self._re[game] else "pass", *cards[at:]]
        )


class WallachenAnalyst(Analyst):
    rivals = 12
    sample_cost = 5.5
    costs = {"doppler": 3.3, "auction": 3.3, "exchange": 0.45, "play": 0.4}
    bidding = ("auction",)
    solved_from = TRICKS

    def cost(self, phase: Phase) -> float:
        solving = _SOLVING / 3.0 ** (TRICKS - len(phase.play.hand)) if isinstance(phase, Playing) else 0
        return super().cost(phase) + solving

    def facts(self, ended: Phase) -> Facts:
        assert isinstance(ended, Ended)
        terms = ended.terms
        return {
            "declarer": terms.declarer,
            "contract": terms.contract,
            "made": ended.made,
            "tricks": ended.tricks,
            "dopplers": len(terms.doubled),
            "kontra": terms.kontra_by is not None,
            "re": terms.re,
            "value": terms.value,
        }

    def made(self, ended: Phase) -> bool | None:
        return isinstance(ended, Ended) and ended.made

    def declares(self, ended: Phase, seat: int) -> bool:
        return isinstance(ended, Ended) and ended.terms.declarer == seat

    def margin(self, ended: Phase, seat: int) -> int:
        assert isinstance(ended, Ended)
        wants_more = (ended.terms.declarer == seat) != (ended.terms.contract == "bettel")
        return ended.tricks if wants_more else -ended.tricks

    def fit(self, dealt: Dealt, phase: Phase, events: Sequence[Event], seat: int) -> float:
        """A bid claims about the tricks that the hand and the Start should bring; not opening, fewer."""
        claims = {
            each.seat: each
            for each in events
            if each.stage == "auction" and each.move and (each.move != "pass" or each.rule == "opening")
        }
        misfit = 0
        for bidder, claim in claims.items():
            if bidder is None or bidder == seat:
                continue
            hand, contract = (
                PACK.of(dealt.hands[bidder]),
                claim.fact("contract").key.removeprefix("contract."),
            )
            if contract == "bettel":
                misfit += max(bettel_risk(hand, PACK.all - hand) - 3, 0)
                continue
            short = MADE_WITH[contract][0] - likely_tricks(hand, PACK.all - hand) - 1
            misfit += max(1 - short if claim.move == "pass" else short, 0)
        return -misfit

    def contest(self, phase: Phase) -> Contest | None:
        if not isinstance(phase, Playing):
            return None
        terms, declarer = phase.terms, phase.terms.declaring
        defenders = [seat for seat in SEATS if seat != declarer]
        return Contest(
            play=phase.play,
            scoring=[declarer],
            misere=terms.contract == "bettel",
            stopping={"bettel": [declarer], "mord": defenders}.get(terms.contract, []),
            per_trick=1,
            trump_by_lead=phase.at_first_lead and terms.has_trumps,
            beat=PACK.all,
        )

    def only_cards(self, phase: Phase) -> bool:
        """The first lead is left to the bot, since it chooses trumps."""
        return isinstance(phase, Playing) and not isinstance(phase, Answering) and not phase.at_first_lead

    def outcomes(self, phase: Phase, contest: Contest, reports: Ints, chance: Ints) -> Outcomes | None:
        assert isinstance(phase, Playing)
        return None if isinstance(phase, Answering) else _Doubled(phase, reports, chance)


ANALYST = WallachenAnalyst()
