"""Which cards may be played."""

from __future__ import annotations

from functools import cache

from tableside.cards.following import Chain, follow_suit, narrows
from tableside.cards.pack import Cards
from tableside.cards.tricks import Trick
from tableside.kqj.terms import PACK, TRUMP_ORDER


@narrows("overtrump")
def overtrump(trick: Trick) -> Cards:
    return trick.beaters if trick.order.ranks[trick.cards[0].suit] == TRUMP_ORDER else PACK.none


def team_mate_is_winning(trick: Trick, teams: int) -> bool:
    """For the player whose turn it is."""
    return (len(trick.cards) - trick.top) % teams == 0


@cache
def play_rules(teams: int) -> Chain:
    @narrows("must-trump")
    def must_trump(trick: Trick) -> Cards:
        return PACK.none if team_mate_is_winning(trick, teams) else trick.beaters & trick.order.trumps

    return follow_suit, overtrump, must_trump
