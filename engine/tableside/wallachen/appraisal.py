"""What a hand is worth, counted as a beginner would count it."""

from __future__ import annotations

from tableside.cards.pack import Card, Cards
from tableside.wallachen.terms import PACK, RANKS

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


def likely_tricks(hand: Cards, out: Cards) -> int:
    """Top cards and long suits, if one opponent has the better part of each suit."""
    return sum(
        _winners(hand & suit, list(out & suit)[: len(out & suit) // 2 + 1]) for suit in PACK.suits.values()
    )


def cannot_lose(hand: Cards, out: Cards) -> bool:
    """Whether every card wins, even if one opponent has all the rest of its suit."""
    return sum(_winners(hand & suit, list(out & suit)) for suit in PACK.suits.values()) == len(hand)


def trump_suit(hand: Cards) -> str:
    """The longest suit, or of two as long the higher."""
    return max(PACK.suits, key=lambda suit: [len(own := hand & PACK.suits[suit]), sum(map(height, own))])


def gaps(hand: Cards, out: Cards) -> int:
    """How many cards could be led under the hand's own in a Bettel, where it must beat them."""
    return sum(len(lower(next(iter(own)), out)) for suit in PACK.suits.values() if (own := hand & suit))


def bettel_lead(hand: Cards, out: Cards) -> Card:
    """The most dangerous card that someone will have to beat."""
    safe = hand.where(lambda card: higher(card, out)) or hand
    return min(safe, key=lambda card: (gaps(hand - card.bit, out), -height(card)))


def bettel_risk(hand: Cards, out: Cards) -> int:
    """The gaps that remain once the first lead has got rid of one card."""
    return gaps(hand - bettel_lead(hand, out).bit, out)
