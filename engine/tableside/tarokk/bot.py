"""The basic bot: its bids, its discards and its call. See bot_talk.py and bot_cards.py for the rest."""

from __future__ import annotations

from functools import cache
from random import Random

from tableside.bots import Advice, because
from tableside.cards.pack import Cards
from tableside.notation import parts
from tableside.tarokk.announcing import Announcing
from tableside.tarokk.appraisal import counted, strength
from tableside.tarokk.auction import Auction
from tableside.tarokk.bot_cards import choose_card
from tableside.tarokk.bot_talk import speak
from tableside.tarokk.calling import Calling
from tableside.tarokk.exchange import Exchange
from tableside.tarokk.pack import HIGH_HONOURS, HONOURS, KINGS, ORDER, PACK, TAROKKS, XX, points
from tableside.tarokk.play import Playing
from tableside.tarokk.terms import CONTRACTS, name_of
from tableside.view import View

_TO_BID = {"three": 5, "two": 7, "one": 9, "solo": 10}
_TO_INVITE = 8
_TO_PLAY_ALONE = 13
# What a known partner with a big tarokk adds to a hand.
_INVITED = 2
# What being rid of a suit is worth, in card points.
_VOID = 4


def basic(view: View, rng: Random) -> Advice:
    phase = view.phase.inner
    match phase:
        case Auction():
            return _bid(phase, view.legal())
        case Exchange():
            return _exchange(phase, view.legal())
        case Calling():
            return _call(phase.hands[view.seat], view.legal())
        case Announcing():
            return speak(phase)
    assert isinstance(phase, Playing)
    return choose_card(phase, PACK.of(view.legal()))


def _bid(auction: Auction, legal: tuple[str, ...]) -> Advice:
    bidding, seat = auction.bidding, auction.turn
    hand, promise = auction.hands[seat], bidding.promise
    if not hand & HONOURS:
        return because("pass", "no-honour")
    if len(legal) == 1:
        return because(legal[0], "only-move")
    if bidding.is_last_chance:
        return because("three", "last-bid")
    if bidding.would_yield(seat):
        if "pass" not in legal:
            return because("hold", "cannot-yield")
        # With the pagát as the only honour, a yield would oblige to announce ultimó.
        return because("pass", "yield") if hand & HIGH_HONOURS else because("hold", "hold-for-pagat")
    if promise and promise.seat == seat:
        return because("pass", "invitation-taken", card=promise.card)
    if invitation := _invitation(auction, legal):
        return invitation
    call = next(each for each in ("hold", *CONTRACTS) if each in legal)
    contract = bidding.contract if call == "hold" else call
    facts = {"bid": name_of("contract", contract), **counted(hand)}
    if promise and strength(hand) + _INVITED >= _TO_BID[contract]:
        return because(call, "accept", card=promise.card)
    if strength(hand) < _TO_BID[contract]:
        return because("pass", "too-weak", **facts)
    return because(call, "hold" if call == "hold" else "bid", **facts)


def _invitation(auction: Auction, legal: tuple[str, ...]) -> Advice | None:
    hand = auction.hands[auction.turn]
    if not hand & HIGH_HONOURS or XX in hand:
        return None
    for bid in CONTRACTS:
        card = bid in legal and auction.bidding.invited_card(auction.turn, bid)
        # Nobody need accept, so the hand must be able to play the bid itself.
        if card and strength(hand) >= max(_TO_INVITE, _TO_BID[bid]):
            return because(bid, "invite", card=card, bid=name_of("contract", bid))
    return None


@cache
def _weighed(discard: str) -> tuple[Cards, int, int]:
    """Its cards, the strength of its tarokks, and its card points."""
    cards = PACK.of(parts(discard)[1])
    return cards, sum(ORDER.strength(card)[1] for card in cards & TAROKKS), points(cards)


def _exchange(exchange: Exchange, legal: tuple[str, ...]) -> Advice:
    hand = exchange.hands[exchange.turn]
    if "annul" in legal and strength(hand) < _TO_BID["two"]:
        return because("annul", "annul")
    if "keep" in legal:
        return because("keep", "play-on")
    declares = exchange.turn == exchange.terms.declarer
    promise = exchange.terms.promise
    # A partner's discards count for the defenders.
    for_others = not declares and (promise.seat == exchange.turn if promise else XX in hand)

    held = [int(own) for suit in PACK.suits.values() if (own := (hand - TAROKKS) & suit)]

    def suits_left(cards: Cards) -> int:
        kept = ~cards
        return sum([own & kept > 0 for own in held])

    def cost(move: str) -> tuple[int, ...]:
        cards, tarokks, worth = _weighed(move)
        return tarokks, _VOID * suits_left(cards) + (worth if for_others else -worth)

    move = min((each for each in legal if each != "annul"), key=cost)
    cards = PACK.of(parts(move)[1])
    if cards & TAROKKS:
        key = "discard-tarokk"
    elif suits_left(cards) < suits_left(PACK.none):
        key = "discard-suit"
    else:
        key = "discard-cheap" if for_others else "discard-points"
    return because(move, key, cards=cards)


def _call(hand: Cards, legal: tuple[str, ...]) -> Advice:
    cards = PACK.of(parts(move)[1][0] for move in legal)
    if XX in hand & cards and strength(hand) >= _TO_PLAY_ALONE and not hand - TAROKKS - KINGS:
        return because(f"call:{XX}", "call-alone")
    card = max(cards - hand, key=ORDER.strength)
    return because(f"call:{card}", "call", card=card)
