"""What the basic bot announces, and what it says kontra to."""

from __future__ import annotations

from collections.abc import Iterator

from tableside.bots import Advice, because
from tableside.tarokk.announcing import Announcing
from tableside.tarokk.appraisal import BIG, counted, strength
from tableside.tarokk.pack import HIGH_HONOURS, PAGAT, SKIZ, TAROKKS
from tableside.tarokk.terms import DECLARERS, DEFENDERS, name_of, other

_TO_KONTRA = 9
_TO_REKONTRA = 11
_TO_FOUR_KINGS = 11
_TO_DOUBLE = 12
# The side that holds the Skiz cannot be beaten to these.
_NEED_SKIZ = ("trull", "volat", "xxi_catch")


def speak(talk: Announcing) -> Advice:
    """The first wish that the rules allow, so that no announcement hides whose it is."""
    return next(advice for advice in _wishes(talk) if talk.judge(advice.move).allowed)


def _wishes(talk: Announcing) -> Iterator[Advice]:
    if talk.must_kontra:
        yield because("kontra:game", "must-kontra", card=talk.terms.called)
    if talk.undeclared:
        yield because(f"tarokks:{talk.undeclared}", "count", n=talk.undeclared)
    if talk.turn == talk.bound:
        yield because("pagat_ultimo", "must-ultimo")
    yield from _kontras(talk)
    yield from _bonuses(talk)
    yield because("pass", "said-enough" if talk.said else "stay-silent")


def _kontras(talk: Announcing) -> Iterator[Advice]:
    terms, hand = talk.terms, talk.hands[talk.turn]
    if talk.side == DEFENDERS and not terms.game_kontra and strength(hand) >= _TO_KONTRA:
        yield because("kontra:game", "kontra-game", **counted(hand))
    if talk.side == DECLARERS and terms.game_kontra == 1 and strength(hand) >= _TO_REKONTRA:
        yield because("kontra:game", "rekontra", **counted(hand))
    for side, bonus, level in terms.announced:
        if side != other(talk.side) or level:
            continue
        move, name = f"kontra:{side},{bonus}", name_of("bonus", bonus)
        if bonus in _NEED_SKIZ:
            if SKIZ in hand:
                yield because(move, "kontra-skiz", bonus=name)
        elif len(hand & TAROKKS) >= 6 and (bonus == "pagat_ultimo" or len(hand & BIG) >= 2):
            yield because(move, "kontra-long", bonus=name, **counted(hand))


def _bonuses(talk: Announcing) -> Iterator[Advice]:
    hand = talk.hands[talk.turn]
    tarokks, big = len(hand & TAROKKS), len(hand & BIG)
    both_high = hand & HIGH_HONOURS == HIGH_HONOURS
    if both_high and tarokks >= (5 if PAGAT in hand else 6):
        yield because("trull", "trull", n=tarokks)
    if SKIZ in hand and strength(hand) >= _TO_FOUR_KINGS:
        yield because("four_kings", "four-kings", n=tarokks)
    if PAGAT in hand and tarokks >= 8 and big >= 2:
        yield because("pagat_ultimo", "ultimo", n=tarokks)
    if SKIZ in hand and strength(hand) >= _TO_DOUBLE:
        yield because("double", "double", **counted(hand))
