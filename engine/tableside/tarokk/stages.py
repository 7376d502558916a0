"""The game in layers, for learning: at each stage bots do for everyone what has not been taught yet."""

from __future__ import annotations

from collections.abc import Callable

from tableside.notation import parts
from tableside.stages import Stage
from tableside.standpoint import Standpoint
from tableside.tarokk.announcing import Announcing
from tableside.tarokk.auction import Auction
from tableside.tarokk.pack import HONOURS
from tableside.tarokk.terms import CONTRACTS

_NAMES = ("tricks", "partner", "auction", "bonuses", "kontra")
# The first of those stages at which people play each phase themselves.
_PLAYED_FROM = {"play": 0, "call": 1, "auction": 2, "exchange": 2, "announcements": 3}
_HIDDEN_UNTIL = {"deduction": 1, "called": 1, "announcements": 3}


def _simpler(level: int) -> Callable[[Standpoint, str], str]:
    def instead(shown: Standpoint, move: str) -> str:
        phase = shown.phase.inner
        if isinstance(phase, Auction):
            return _simpler_bid(phase, move, level)
        if isinstance(phase, Announcing):
            return _simpler_talk(phase, move, level)
        return phase.plain_move() if move == "annul" and level < _PLAYED_FROM["exchange"] else move

    return instead


def _simpler_bid(auction: Auction, move: str, level: int) -> str:
    bidding = auction.bidding
    if move in CONTRACTS and bidding.invited_card(auction.turn, move):
        return "hold" if auction.judge("hold").allowed else CONTRACTS[bidding.level]
    # Someone who has not met the auction should not see a deal thrown in for want of a bid.
    unopened = level < _PLAYED_FROM["auction"] and not bidding.bids
    return "three" if unopened and auction.hands[auction.turn] & HONOURS else move


def _simpler_talk(talk: Announcing, move: str, level: int) -> str:
    if level >= _NAMES.index("kontra" if parts(move)[0] == "kontra" else "bonuses"):
        return move
    if talk.must_kontra:
        return "kontra:game"
    if talk.judge("pass").allowed:
        return "pass"
    # What is left is the duty to announce pagát ultimó, before which tarokks must be declared.
    return f"tarokks:{talk.undeclared}" if talk.undeclared else "pagat_ultimo"


STAGES = {
    name: Stage(
        played=frozenset(phase for phase, first in _PLAYED_FROM.items() if first <= level),
        instead=_simpler(level),
        hides=frozenset(part for part, first in _HIDDEN_UNTIL.items() if level < first),
    )
    for level, name in enumerate(_NAMES)
}
