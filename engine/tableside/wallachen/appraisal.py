"""What a hand is worth, counted as a beginner would count it."""

from __future__ import annotations

from functools import cache
from itertools import chain
from operator import itemgetter

from tableside.cards.pack import Card, Cards
from tableside.wallachen.terms import PACK, RANKS

_SUITS = [int(suit) for suit in PACK.suits.values()]

# Each function's `out` is the cards that the other players may hold.


def height(card: Card) -> int:
    return -RANKS.index(card.rank)


def higher(card: Card, cards: Cards) -> Cards:
    """Those of its suit that beat it."""
    return cards & PACK.suits[card.suit] & card.bit - 1


def lower(card: Card, cards: Cards) -> Cards:
    return (cards & PACK.suits[card.suit]) - higher(card, cards) - card.bit


def _winners(own: Cards, theirs: list[Card]) -> int:
    """The tricks that a suit takes when led from the top against one holding, both from high to low."""
    won = 0
    for card in own:
        if theirs and height(theirs[0]) > height(card):
            theirs = theirs[1:]
        else:
            won, theirs = won + 1, theirs[:-1]
    return won


def _by_suit(cards: Cards) -> list[int]:
    """A suit can lie in only a few thousand ways, so what is worked out for one is kept."""
    mask = int(cards)
    return [mask & suit for suit in _SUITS]


@cache
def _likely_in_suit(own: int, out: int) -> int:
    return _winners(PACK.set(own), list(PACK.listed(out))[: out.bit_count() // 2 + 1])


@cache
def _sure_in_suit(own: int, out: int) -> int:
    return _winners(PACK.set(own), list(PACK.listed(out)))


@cache
def _gaps_in_suit(own: int, out: int) -> int:
    return len(lower(PACK.listed(own)[0], PACK.set(out))) if own else 0


@cache
def _leads_in_suit(own: int, out: int) -> list[tuple[bool, int, int, Card]]:
    """For each card: whether nobody can beat it, how leading it changes the gaps, and how low it is."""
    before = _gaps_in_suit(own, out)
    return [
        (not higher(card, PACK.set(out)), _gaps_in_suit(own - card.bit, out) - before, -height(card), card)
        for card in PACK.listed(own)
    ]


def likely_tricks(hand: Cards, out: Cards) -> int:
    """Top cards and long suits, if one opponent has the better part of each suit."""
    return sum(map(_likely_in_suit, _by_suit(hand), _by_suit(out)))


def cannot_lose(hand: Cards, out: Cards) -> bool:
    """Whether every card wins, even if one opponent has all the rest of its suit."""
    return sum(map(_sure_in_suit, _by_suit(hand), _by_suit(out))) == len(hand)


def trump_suit(hand: Cards) -> str:
    """The longest suit, or of two as long the higher."""
    return max(PACK.suits, key=lambda suit: [len(own := hand & PACK.suits[suit]), sum(map(height, own))])


def gaps(hand: Cards, out: Cards) -> int:
    """How many cards could be led under the hand's own in a Bettel, where it must beat them."""
    return sum(map(_gaps_in_suit, _by_suit(hand), _by_suit(out)))


def bettel_lead(hand: Cards, out: Cards) -> Card:
    """The most dangerous card that someone will have to beat."""
    leads = chain.from_iterable(map(_leads_in_suit, _by_suit(hand), _by_suit(out)))
    return min(leads, key=itemgetter(0, 1, 2))[-1]


def bettel_risk(hand: Cards, out: Cards) -> int:
    """The gaps that remain once the first lead has got rid of one card."""
    return gaps(hand - bettel_lead(hand, out).bit, out)
