"""KQJ for the analysis."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from tableside.analysis.analyst import Analyst, Facts
from tableside.analysis.contest import Contest
from tableside.cards.dealing import Dealt
from tableside.cards.pack import Card
from tableside.events import Event
from tableside.kqj.combinations import best_set
from tableside.kqj.play import SHOW_TIME, Playing, Swapping
from tableside.kqj.scoring import LAST_TRICK, Ended
from tableside.kqj.terms import MODES, PACK, SEATS, TRICKS, DealPhase, points, ranks_as_trumps
from tableside.phase import Phase

# About the points in trumps, or in all six cards for a mode, with which a player takes.
_ENOUGH = 45
_PER_POINT = 0.08


@cache
def _worth(mode: str) -> dict[Card, int]:
    return {card: points(mode, [card]) for card in PACK.all}


class KQJAnalyst(Analyst):
    rivals = 6
    sample_cost = 5.5
    costs = {"bidding": 1, "play": 0.8}
    bidding = ("bidding",)
    solved_from = 3

    def facts(self, ended: Phase) -> Facts:
        """`points`, `tricks` and `bonus` are the taker's team's."""
        assert isinstance(ended, DealPhase)
        terms, played = ended.terms, ended if isinstance(ended, Ended) and not ended.abandoned else None
        team = terms.team_of(terms.taker or 0)
        return {
            "declarer": terms.taker,
            "contract": None if terms.taker is None else terms.mode if terms.mode in MODES else "take",
            "trump": None if terms.taker is None or terms.mode in MODES else terms.mode,
            "made": self.made(ended),
            "tricks": played and played.tricks(team),
            "points": played and played.trick_points(team),
            "bonus": played and played.total(team) - played.trick_points(team),
            "capot": played and played.tricks(team) == TRICKS,
        }

    def made(self, ended: Phase) -> bool | None:
        """Taking brings no duty; it is made if the taker's team wins the deal."""
        if not isinstance(ended, Ended) or ended.abandoned:
            return None
        return ended.top_teams == [ended.terms.team_of(ended.terms.taker or 0)]

    def declares(self, ended: Phase, seat: int) -> bool:
        return isinstance(ended, Ended) and ended.terms.team_of(
            ended.terms.taker or 0
        ) == ended.terms.team_of(seat)

    def fit(self, dealt: Dealt, phase: Phase, events: Sequence[Event], seat: int) -> float:
        turned, misfit = dealt.stock[0], 0
        for each in events:
            if each.stage != "bidding" or not each.move or each.seat is None or each.seat == seat:
                continue
            mode = turned.suit if each.move in ("pass", "take") else each.move.removeprefix("trump:")
            worth = points(
                mode, (card for card in (*dealt.hands[each.seat], turned) if mode in (*MODES, card.suit))
            )
            if each.move != "pass":
                misfit += max(_ENOUGH - worth, 0)
            elif each.rule == "take":
                misfit += max(worth - _ENOUGH, 0)
        return -_PER_POINT * misfit

    def contest(self, phase: Phase) -> Contest | None:
        if not isinstance(phase, Playing) or isinstance(phase, Swapping):
            return None
        terms, bonuses = phase.terms, phase.bonuses
        if bonuses.shower_of("4") is not None and not bonuses.cancelled and not bonuses.swap:
            return None
        return Contest(
            play=phase.play,
            scoring=SEATS[terms.team_of(phase.turn) :: terms.teams],
            last_trick=LAST_TRICK,
            worth=_worth(terms.mode),
            beat=[card for card in PACK.all if ranks_as_trumps(terms.mode, card.suit)],
            teams=terms.teams,
        )

    def only_cards(self, phase: Phase) -> bool:
        return type(phase) is Playing

    def after_cards(self, phase: Phase, cards: Iterable[Card]) -> Phase:
        """Everyone announces what they can, and shows their combinations that are worth points."""
        for card in cards:
            assert isinstance(phase, Playing)
            if phase.number == SHOW_TIME:
                for shown in best_set(phase.play.hand - phase.bonuses.used):
                    phase = (
                        phase.after(shown.move) if shown.value and phase.judge(shown.move).allowed else phase
                    )
                    phase = phase if self.only_cards(phase) else phase.after(phase.plain_move())
            assert isinstance(phase, Playing)
            announced = (
                card.rank in "KQJ"
                and phase.bonuses.judge_announcement(
                    phase.terms.mode, phase.turn, phase.play.hand, card
                ).allowed
            )
            phase = phase.after(f"announce:{card}" if announced else card)
        return phase


ANALYST = KQJAnalyst()
