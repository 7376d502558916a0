"""The basic bot: its bids, combinations, peeks and swaps. Its cards are chosen in bot_cards.py."""

from __future__ import annotations

from random import Random

from tableside.bots import Advice, because
from tableside.cards.pack import Cards, suit_name
from tableside.kqj.bidding import Bidding
from tableside.kqj.bot_cards import choose_card
from tableside.kqj.combinations import best_set, combinations_in, value_of
from tableside.kqj.play import SHOW_TIME, Peeking, Playing, Swapping
from tableside.kqj.terms import ALL_TRUMP, MODES, NO_TRUMP, PACK, SEATS, points
from tableside.view import View
from tableside.words import Seat

# The card points, with the turned card, that are worth a bid: in the trumps alone, or in a whole hand.
_TRUMPS_TO_TAKE = 35
_TO_BID_MODE = {NO_TRUMP: 60, ALL_TRUMP: 50}
_LONG_TRUMPS = 4
# An average hand holds about 30 points once a trick is gone.
_WEAK_HAND = 20


def basic(view: View, rng: Random) -> Advice:
    phase = view.phase.inner
    match phase:
        case Bidding():
            return _bid(phase, phase.hands[view.seat] | phase.turned.bit)
        case Peeking():
            return _name_seat(phase, "peek")
        case Swapping():
            return _name_seat(phase, "swap")
    assert isinstance(phase, Playing)
    return _show(phase) or choose_card(phase)


def _bid(bidding: Bidding, six: Cards) -> Advice:
    def worth(suit: str) -> int:
        return points(suit, six & PACK.suits[suit])

    turned = bidding.turned.suit
    suits = [turned] if bidding.first_lap else [suit for suit in PACK.suits if suit != turned]
    for suit in sorted(suits, key=worth, reverse=True):
        trumps = six & PACK.suits[suit]
        if worth(suit) >= _TRUMPS_TO_TAKE or len(trumps) >= _LONG_TRUMPS:
            key = "take-strong" if worth(suit) >= _TRUMPS_TO_TAKE else "take-long"
            move = "take" if bidding.first_lap else f"trump:{suit}"
            return because(move, key, suit=suit_name(suit), n=worth(suit), enough=_TRUMPS_TO_TAKE)
    for mode in MODES if bidding.terms.options["modes"] else ():
        if points(mode, six) >= _TO_BID_MODE[mode]:
            return because(mode, mode, n=points(mode, six))
    best = max(suits, key=worth)
    key = "pass" if bidding.first_lap else "pass-again"
    return because("pass", key, suit=suit_name(best), n=worth(best), enough=_TRUMPS_TO_TAKE)


def _show(playing: Playing) -> Advice | None:
    terms, bonuses, hand = playing.terms, playing.bonuses, playing.play.hand
    if playing.number != SHOW_TIME or not terms.options["combinations"] or bonuses.cancelled:
        return None
    free, team = hand - bonuses.used, terms.team_of(playing.turn)
    best, carres = best_set(free), {each.carre: each for each in combinations_in(free)}
    by_team = [
        value_of([each for seat, each in bonuses.shown if terms.team_of(seat) == n])
        for n in range(terms.teams)
    ]
    ours = by_team.pop(team) + value_of(best)
    theirs, weak = max(by_team), points(terms.mode, hand) < _WEAK_HAND
    if "5" in carres and (theirs > ours or (weak and not ours and terms.team_of(terms.taker or 0) != team)):
        return because(carres["5"].move, "four-fives")
    if "6" in carres and theirs > ours:
        return because(carres["6"].move, "four-sixes", theirs=theirs, ours=ours)
    if best:
        return because(best[0].move, "show", name=best[0].name, cards=best[0].cards, n=best[0].value)
    # A swap would take away the Queen that an announced King is waiting for.
    if "4" in carres and weak and all(seat != playing.turn for seat, _ in bonuses.announced):
        return because(carres["4"].move, "four-fours")
    return None


def _name_seat(playing: Playing, verb: str) -> Advice:
    """The opponent who has given most sign of a strong hand, or else the next."""
    terms, turn = playing.terms, playing.turn
    opponents = [seat % len(SEATS) for seat in range(turn, turn + len(SEATS)) if (seat - turn) % terms.teams]

    def strength(seat: int) -> tuple[bool, int]:
        shown = (card for shower, each in playing.bonuses.shown if shower == seat for card in each.cards)
        return seat == terms.taker, points(terms.mode, shown)

    seat = max(opponents, key=strength)
    return because(f"{verb}:{seat}", f"{verb}-taker" if seat == terms.taker else verb, seat=Seat(seat))
