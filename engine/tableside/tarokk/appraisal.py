"""How good a hand is, as a beginner would count it."""

from __future__ import annotations

from tableside.cards.pack import Cards
from tableside.tarokk.pack import HIGH_HONOURS, PACK, TAROKKS, XIX, XVIII, XX

BIG = HIGH_HONOURS | PACK.of([XX, XIX, XVIII])


def strength(hand: Cards) -> int:
    """One for each tarokk, and one more for each from XVIII up. An average hand has about six."""
    return len(hand & TAROKKS) + len(hand & BIG)


def counted(hand: Cards) -> dict[str, int]:
    """The same count, for a reason to quote."""
    return {"n": len(hand & TAROKKS), "big": len(hand & BIG)}
