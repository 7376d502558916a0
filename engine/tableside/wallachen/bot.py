"""The basic bot: its calls and its discards. Its cards are chosen in bot_cards.py."""

from __future__ import annotations

from itertools import combinations
from random import Random

from tableside.bots import Advice, because
from tableside.cards.pack import Cards, suit_name
from tableside.view import View
from tableside.wallachen import appraisal
from tableside.wallachen.appraisal import bettel_risk, height, likely_tricks, trump_suit
from tableside.wallachen.auction import Auction
from tableside.wallachen.bot_cards import choose_card
from tableside.wallachen.doppler import Doppler
from tableside.wallachen.exchange import Exchange, Switch
from tableside.wallachen.play import Answering, Playing
from tableside.wallachen.terms import CONTRACTS, MADE_WITH, PACK, TRICKS, Terms, above, contract_name

# The most gaps with which a Bettel is worth trying, before the Start and after it.
_GAPS_TO_BID = 3
_GAPS_TO_SWITCH = 2


def basic(view: View, rng: Random) -> Advice:
    phase = view.phase.inner
    match phase:
        case Doppler():
            return _double(phase.hands[view.seat])
        case Auction():
            return _bid(phase, phase.hands[view.seat])
        case Exchange():
            return _discard(phase.terms, phase.hands[view.seat])
        case Switch():
            return _switch(phase, phase.hands[view.seat])
        case Answering():
            return _answer(phase)
    assert isinstance(phase, Playing)
    return ("kontra" in view.legal() and _kontra(phase)) or choose_card(phase)


def _double(packet: Cards) -> Advice:
    high = packet.where(lambda card: card.rank in ("A", "K"))
    aces = packet.where(lambda card: card.rank == "A")
    if len(aces) > 1 or (aces and high == packet):
        return because("double", "double", cards=high)
    return because("keep", "keep")


def _suits_mord(terms: Terms, hand: Cards, out: Cards) -> bool:
    # With trumps, a short suit could not draw them all.
    draws = not terms.options["always_trumps"] or len(hand & PACK.suits[trump_suit(hand)]) >= 4
    return draws and appraisal.cannot_lose(hand, out)


def _suits_bettel(terms: Terms, hand: Cards, out: Cards, most_gaps: int) -> bool:
    # With trumps, even a low hand is made to win by trumping.
    return not terms.options["always_trumps"] and bettel_risk(hand, out) <= most_gaps


def _bid(auction: Auction, hand: Cards) -> Advice:
    out, opening = PACK.all - hand, auction.holder is None
    # The Start is worth about a trick.
    tricks = min(likely_tricks(hand, out) + 1, TRICKS)
    facts = {"n": tricks, "suit": suit_name(trump_suit(hand))}
    within_reach = {contract: "bid" for contract in CONTRACTS[:4] if tricks >= MADE_WITH[contract][0]}
    if _suits_bettel(auction.terms, hand, out, _GAPS_TO_BID):
        within_reach["bettel"] = "bid-bettel"
    if _suits_mord(auction.terms, hand, out):
        within_reach["mord"] = "bid-mord"
    enough = CONTRACTS if opening else (auction.bid,) if auction.holder_to_answer else above(auction.bid)
    contract = next((each for each in enough if each in within_reach), None)
    if contract is None:
        return because("pass", "too-weak" if opening else "too-high", bid=contract_name(auction.bid), **facts)
    if opening and contract != "six":
        return because("play", "open-for-bettel")
    move = "play" if opening else "hold" if auction.holder_to_answer else contract
    return because(move, within_reach[contract], contract=contract_name(contract), **facts)


def _discard(terms: Terms, twelve: Cards) -> Advice:
    out, trumps = PACK.all - twelve, trump_suit(twelve)
    pairs = [PACK.of(pair) for pair in combinations(twelve, 2)]

    def loss(pair: Cards) -> tuple[int, ...]:
        kept = twelve - pair
        suits_kept = sum(bool(kept & suit) for suit in PACK.suits.values())
        return len(pair & PACK.suits[trumps]), -likely_tricks(kept, out), suits_kept, sum(map(height, pair))

    for_bettel = min(pairs, key=lambda pair: bettel_risk(twelve - pair, out))
    for_mord = next((pair for pair in reversed(pairs) if _suits_mord(terms, twelve - pair, out)), None)
    if terms.contract != "bettel" and (for_mord or terms.contract == "mord"):
        pair, key = for_mord or min(pairs, key=lambda pair: loss(pair)[1:]), "discard-for-mord"
    elif terms.contract == "bettel" or _suits_bettel(terms, twelve - for_bettel, out, _GAPS_TO_SWITCH):
        pair, key = for_bettel, "discard-for-bettel"
    else:
        pair, key = min(pairs, key=loss), "discard-weak"
    return because(f"discard:{','.join(pair)}", key, cards=pair, suit=suit_name(trumps))


def _switch(switch: Switch, hand: Cards) -> Advice:
    terms, out = switch.terms, PACK.all - hand - switch.discards
    if "mord" in above(terms.contract) and _suits_mord(terms, hand, out):
        return because("mord", "bid-mord")
    if "bettel" in above(terms.contract) and _suits_bettel(terms, hand, out, _GAPS_TO_SWITCH):
        return because("bettel", "bid-bettel")
    return because("stay", "stay", contract=contract_name(terms.contract))


def _kontra(playing: Playing) -> Advice | None:
    hand, contract = playing.play.hand, playing.terms.contract
    if contract == "bettel":
        return None
    trumps = playing.play.trick.order.trumps
    # The declarer has most of the trumps, so each beyond the second should take a trick.
    tricks = sum(card.rank == "A" for card in hand) + max(len(hand & trumps) - 2, 0)
    needed = TRICKS + 1 - MADE_WITH[contract][0]
    # A partner is good for a trick or so, but not against a high contract.
    if tricks < max(needed - 1, 2):
        return None
    return because("kontra", "kontra", n=tricks, needed=needed, contract=contract_name(contract))


def _answer(playing: Answering) -> Advice:
    terms, play = playing.terms, playing.play
    hand = play.hands[terms.declaring] | play.trick.cards[0].bit
    out = PACK.all - hand - playing.discards
    if terms.contract == "bettel":
        safe = bettel_risk(hand, out) == 0
    else:
        spare = likely_tricks(hand, out) > MADE_WITH[terms.contract][0]
        safe = spare or _suits_mord(terms, hand, out)
    return because("re", "re") if safe else because("pass", "no-re")
