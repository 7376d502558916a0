"""Drills on the auction, the yield and invitations, and on deals that end there."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from tableside.practice.drills import Recipe
from tableside.state import State
from tableside.tarokk.bidding import Bidding
from tableside.tarokk.drills.deals import Positions, Rig, discarded, is_won, terms_of
from tableside.tarokk.pack import HONOURS, KINGS, PACK, PAGAT, TAROKKS, XIX, XVIII, XX
from tableside.tarokk.terms import ACTIVE, CONTRACTS, name_of
from tableside.tarokk.unplayed import Penalty
from tableside.words import Phrase, Seat, phrase

Fits = Callable[[Bidding, int], object]


def _at_turn(rng: Random, fits: Fits, boldness: float = 0) -> Rig:
    return Rig(rng, lambda bidding: bidding.turn is not None and fits(bidding, bidding.turn), boldness)


def _able(fits: Fits, boldness: float = 0) -> Positions:
    """The learner holds an honour, and whatever any call would promise."""

    def positions(rng: Random) -> Iterator[State]:
        rig = _at_turn(rng, fits, boldness)
        bidding, seat = rig.bidding, rig.turn
        promises = (bidding.after(seat, call).promise for call in ("pass", *CONTRACTS[bidding.level :]))
        rig.give(seat, HONOURS, 1)
        rig.give(seat, [each.card for each in promises if each])
        return rig.states()

    return positions


def _holding(fits: Fits, honours: int, among: str, n: int) -> Positions:
    """The learner holds that many honours, and `n` of the cards `among`."""

    def positions(rng: Random) -> Iterator[State]:
        rig, cards = _at_turn(rng, fits), PACK.of(among.split())
        rig.give(rig.turn, HONOURS, honours)
        rig.give(rig.turn, cards, n)
        rig.bar(rig.turn, HONOURS | cards)
        return rig.states()

    return positions


def _weak_with_pagat(rng: Random) -> Iterator[State]:
    rig = _at_turn(rng, lambda bidding, seat: not bidding.bids and not bidding.is_last_chance)
    rig.give(rig.turn, [PAGAT])
    rig.bar(rig.turn, HONOURS | XX.bit)
    return rig.states()


def _passes_over(bidding: Bidding, seat: int) -> bool:
    """Whether the seat before this one passed on an earlier round."""
    return bidding.after_seat(seat)[-1] in bidding.passed[:-1]


def _shut_out(bidding: Bidding, seat: int) -> bool:
    before = bidding.after_seat(seat)[-1]
    return bidding.level == len(CONTRACTS) and before not in bidding.passed and not bidding.has_bid(before)


def _could_invite(bidding: Bidding, seat: int) -> bool:
    return any(bidding.invited_card(seat, bid) for bid in CONTRACTS[bidding.level :])


def _solo(*, invites: bool) -> Fits:
    return lambda bidding, seat: (
        bidding.bids
        and bidding.jump(seat, "solo") > 0
        and bool(bidding.invited_card(seat, "solo")) == invites
    )


def _two_passed(rng: Random) -> Iterator[State]:
    bids, passes = rng.choice([(False, 3), (False, 3), (False, 2), (True, 2)])
    rig = _at_turn(
        rng,
        lambda now, seat: (bool(now.bids), len(now.passed)) == (bids, passes) and not now.would_yield(seat),
    )
    return rig.states()


def _contested(rng: Random) -> Iterator[State]:
    return Rig(
        rng, lambda bidding: is_won(bidding) and len(bidding.bids) > 2 and not bidding.promise
    ).states()


def _invited(rng: Random) -> Iterator[State]:
    return Rig(rng, lambda now: is_won(now) and now.promise and now.promise.card != XX, 0.6).states()


def _lost_gamble(rng: Random, *, annullable: bool = False, match: bool = False) -> Iterator[State]:
    rig = Rig(rng, lambda now: is_won(now) and now.bids == ((now.seats[-1], 1),))
    rig.bar(rig.from_leader[0], HONOURS)
    if annullable:
        rig.give(rng.choice(rig.from_leader), KINGS)
    return rig.states(match=match)


def _thrown_in(rng: Random) -> Iterator[State]:
    if rng.random() < 0.5:
        yield from Rig(rng, lambda bidding: len(bidding.passed) == ACTIVE).states(match=True)
        return
    rig = Rig(rng, is_won)
    seat = rng.choice(rig.from_leader[1:])
    if rng.random() < 0.5:
        rig.give(seat, KINGS)
    else:
        rig.bar(seat, TAROKKS)
    for state in rig.states(match=True):
        if (asked := discarded(state, rng, until=seat)).why("annul").allowed:
            yield asked.advance("annul")


def _gamble(state: State, key: str = "drill.gamble") -> Phrase:
    phase = state.phase.inner
    assert isinstance(phase, Penalty)
    kings = tuple(Seat(seat) for seat, hand in enumerate(phase.hands) if not KINGS - hand)
    return phrase(key, seat=Seat(phase.terms.declaring), kings=kings)


def _who_deals(state: State) -> Phrase:
    if isinstance(state.phase.inner, Penalty):
        end = _gamble(state, "drill.end.gamble")
    else:
        last = state.last_events()[0]
        end = phrase(f"drill.end.{last.move}", seat=Seat(last.seat or 0))
    return phrase("drill.next-dealer", dealer=Seat(terms_of(state).dealer), end=end)


def who_is_next(state: State) -> Phrase:
    return phrase("drill.who-is-next", last=state.last_events()[0].phrase)


def _may(positions: Positions, bid: str) -> Recipe:
    return Recipe(positions, f"may:{bid}", lambda _: phrase("drill.may-bid", bid=name_of("contract", bid)))


def _promise(fits: Fits, bid: str) -> Recipe:
    def positions(rng: Random) -> Iterator[State]:
        # With both cards in hand, the hand does not tell which is promised.
        rig = _at_turn(rng, fits)
        rig.give(rig.turn, HONOURS, 1)
        rig.give(rig.turn, [XIX, XVIII, *([XX] if bid == "pass" else [])])
        return rig.states()

    said = (
        phrase("drill.promise-pass")
        if bid == "pass"
        else phrase("drill.promise", bid=name_of("contract", bid))
    )
    return Recipe(positions, f"promise:{bid}", lambda _: said)


def _invites_by(bid: str) -> Fits:
    return lambda bidding, seat: bidding.invited_card(seat, bid)


def _unbid(bidding: Bidding, seat: int) -> bool:
    return not bidding.has_bid(seat) and not bidding.is_last_chance and bidding.level < len(CONTRACTS)


def _unopened(bidding: Bidding, seat: int) -> bool:
    return not bidding.bids and not bidding.is_last_chance


def _last(bidding: Bidding, seat: int) -> bool:
    return bidding.is_last_chance


def _nearly_yields(bidding: Bidding, seat: int) -> bool:
    return bidding.has_bid(seat) and not bidding.would_yield(seat)


def _calls(positions: Positions, *, permits: bool = False) -> Recipe:
    return Recipe(positions, "legal-moves", permits=permits)


def _next_dealer(positions: Positions) -> Recipe:
    return Recipe(positions, "next-dealer", _who_deals, open=True, hide="ladders")


_OUTBID = _able(Bidding.has_bid, 0.2)
_PENALTY = Recipe(_lost_gamble, "score", _gamble, open=True)
_AFTER_PASS = Recipe(_two_passed, "after-pass")
_DEALER_AFTER_PENALTY = _next_dealer(partial(_lost_gamble, match=True))

DRILLS = {
    "bids": [_calls(_able(lambda bidding, seat: bidding.bids))],
    "honour-to-bid": [
        _calls(_holding(_unbid, 0, "XX XIX XVIII", 2)),
        _may(_holding(_unopened, 0, "XX XIX XVIII", 3), "three"),
        _may(_holding(_unopened, 1, "XX XIX XVIII", 0), "three"),
        _may(_weak_with_pagat, "three"),
    ],
    "pass-is-final": [Recipe(_able(_passes_over), "next-seat", who_is_next, hide="pass-is-final")],
    "hold": [
        _calls(_OUTBID),
        _calls(_OUTBID, permits=True),
        _calls(_able(lambda bidding, seat: bidding.bids and not bidding.has_bid(seat))),
    ],
    "auction-end": [
        Recipe(_contested, "declarer"),
        Recipe(_able(_shut_out, 0.7), "next-seat", who_is_next),
        _AFTER_PASS,
    ],
    "all-pass": [_AFTER_PASS],
    "last-seat-three": [
        _calls(_holding(_last, 0, "XX XIX XVIII", 2)),
        _may(_holding(_last, 0, "XX XIX XVIII", 1), "three"),
        _may(_holding(_last, 0, "XX XIX XVIII", 3), "two"),
        _may(
            _holding(lambda bidding, seat: _unopened(bidding, seat) and bidding.passed, 0, "XX", 1), "three"
        ),
    ],
    "last-seat-penalty": [_PENALTY, _PENALTY._replace(seat=lambda state: terms_of(state).declaring)],
    "penalty-first": [
        Recipe(
            partial(_lost_gamble, annullable=True), "score", partial(_gamble, key="drill.kings"), open=True
        ),
        _DEALER_AFTER_PENALTY,
    ],
    "yield": [
        _calls(_holding(Bidding.would_yield, 1, "XX", 0)),
        _calls(_able(Bidding.would_yield), permits=True),
        _promise(Bidding.would_yield, "pass"),
        _promise(_nearly_yields, "pass"),
    ],
    "jump": [Recipe(_able(lambda bidding, seat: bidding.level < 3), "jumps")],
    "invitation": [
        Recipe(_able(_could_invite), "invitations"),
        Recipe(_able(lambda bidding, seat: bidding.bids and _could_invite(bidding, seat)), "invitations"),
    ],
    "invited-card": [
        _calls(_holding(_could_invite, 1, "XIX XVIII", 1)),
        *(_promise(_invites_by(bid), bid) for bid in CONTRACTS[1:]),
    ],
    "plain-solo": [
        _promise(_solo(invites=False), "solo"),
        _promise(_solo(invites=True), "solo"),
        _calls(_holding(_solo(invites=False), 1, "XIX XVIII", 0), permits=True),
    ],
    "invitation-binds": [Recipe(_invited, "must-call")],
    "void-deal": [_next_dealer(_thrown_in), _next_dealer(_thrown_in), _DEALER_AFTER_PENALTY],
}
