"""The game in layers, for learning: at each stage bots do for everyone what has not been taught yet."""

from __future__ import annotations

from collections.abc import Callable

from tableside.notation import parts
from tableside.stages import Stage
from tableside.standpoint import Standpoint
from tableside.tarokk.auction import Auction
from tableside.tarokk.terms import CONTRACTS

_NAMES = ("tricks", "partner", "auction", "bonuses", "kontra")
# The first of those stages at which people play each phase themselves.
_PLAYED_FROM = {"play": 0, "call": 1, "auction": 2, "exchange": 2, "announcements": 3}
_HIDDEN_UNTIL = {"deduction": 1, "called": 1, "announcements": 3}


def _simpler(level: int) -> Callable[[Standpoint, str], str]:
    def instead(shown: Standpoint, move: str) -> str:
        phase = shown.phase.inner
        if isinstance(phase, Auction) and move in CONTRACTS and phase.bidding.invited_card(phase.turn, move):
            return "hold" if phase.judge("hold").allowed else CONTRACTS[phase.bidding.level]
        if move == "annul" and level < _PLAYED_FROM["exchange"]:
            return phase.plain_move()
        needs = _NAMES.index("kontra" if parts(move)[0] == "kontra" else "bonuses")
        # Where a pass is refused, the rules demand the announcement or the kontra.
        untaught = phase.stage == "announcements" and level < needs and phase.judge("pass").allowed
        return "pass" if untaught else move

    return instead


STAGES = {
    name: Stage(
        played=frozenset(phase for phase, first in _PLAYED_FROM.items() if first <= level),
        instead=_simpler(level),
        hides=frozenset(part for part, first in _HIDDEN_UNTIL.items() if level < first),
    )
    for level, name in enumerate(_NAMES)
}
