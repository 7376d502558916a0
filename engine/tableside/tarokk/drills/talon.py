"""Drills on the talon, the discards and the call of a partner."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from random import Random

from tableside.cards.pack import Card
from tableside.practice.drills import Recipe
from tableside.state import State
from tableside.tarokk.announcing import Announcing, Talking
from tableside.tarokk.calling import CALLABLE, next_card
from tableside.tarokk.drills.deals import (
    Positions,
    Rig,
    called,
    discarded,
    is_bound,
    is_won_plainly,
    terms_of,
)
from tableside.tarokk.pack import HONOURS, KINGS, PACK, PAGAT, SKIZ, TAROKKS, XX, XXI
from tableside.tarokk.terms import ACTIVE, DECLARERS, DEFENDERS, name_of
from tableside.words import Phrase, Seat, phrase

# From XIX down.
_BELOW_XX = list(CALLABLE - XX.bit)
# A hand's only tarokks: the first two allow an annulment, and the others just miss.
_FEW_TAROKKS: tuple[list[Card], ...] = ([], [XXI], [PAGAT], [SKIZ], [XXI, PAGAT], [_BELOW_XX[-1]])


def _drawing(rng: Random) -> Rig:
    """An auction whose winner has a share of the talon."""
    return Rig(rng, lambda bidding: is_won_plainly(bidding) and bidding.contract != "solo")


def _standing_bid(rng: Random) -> Iterator[State]:
    level = rng.randint(1, 4)
    return Rig(rng, lambda bidding: bidding.turn is not None and bidding.level == level, 0.3).states()


def _discarding(rng: Random, *, with_xx: bool = False) -> Iterator[State]:
    rig = _drawing(rng)
    seat = rng.choice(rig.from_leader)
    rig.give(seat, KINGS, 1)
    if with_xx:
        rig.give(seat, [XX])
    else:
        rig.bar(seat, PACK.of([XX]))
    return (discarded(state, rng, until=seat) for state in rig.states())


def _promiser_discarding(rng: Random) -> Iterator[State]:
    rig = Rig(rng, is_bound, 0.6)
    assert rig.bidding.promise
    seat = rig.bidding.promise.seat
    return (discarded(state, rng, until=seat) for state in rig.states())


def _partner_called(rng: Random) -> Iterator[State]:
    rig = _drawing(rng)
    rig.give(rng.choice(rig.from_leader[1:]), [XX])
    return (called(state, rng) for state in rig.states())


def _discard_points(side: str) -> Recipe:
    def prompt(state: State) -> Phrase:
        phase = state.phase.inner
        assert isinstance(phase, Talking)
        declarer, *others = phase.terms.from_declarer
        partner = next(seat for seat in others if XX in phase.hands[seat])
        first, second = (seat for seat in others if seat != partner)
        roles = {"declarer": declarer, "partner": partner, "first": first, "second": second}
        facts = {
            role: phrase("drill.put-away", seat=Seat(seat), cards=phase.discards[seat])
            for role, seat in roles.items()
        }
        return phrase("drill.discard-points", side=name_of("side", side), **facts)

    return Recipe(
        _partner_called, f"discard-points:{side}", prompt, open=True, hide="announcements deduction"
    )


def _poor_hand(rng: Random) -> Iterator[State]:
    rig = _drawing(rng)
    seat = rng.choice(rig.from_leader[1:])
    if rng.random() < 0.3:
        rig.give(seat, KINGS, rng.randint(3, 4))
        rig.bar(seat, KINGS)
    else:
        rig.give(seat, rng.choice([*_FEW_TAROKKS[:2], *_FEW_TAROKKS]))
        rig.bar(seat, TAROKKS)
    return (discarded(state, rng, until=seat) for state in rig.states())


def _annul_too_early(rng: Random) -> Iterator[State]:
    rig = Rig(rng, lambda bidding: bidding.turn is not None and not bidding.has_bid(bidding.turn))
    rig.give(rig.turn, rng.choice(_FEW_TAROKKS[:2]))
    rig.bar(rig.turn, TAROKKS)
    return rig.states()


def _annul_too_late(rng: Random) -> Iterator[State]:
    rig = _drawing(rng)
    rig.give(rig.from_leader[0], KINGS)
    return (discarded(state, rng) for state in rig.states())


def _talon_decides(rng: Random, *, spoils: bool) -> Iterator[State]:
    rig = _drawing(rng)
    seat = rng.choice(rig.from_leader[1:])
    if spoils:
        rig.let_draw(seat, CALLABLE)
        rig.bar(seat, TAROKKS | KINGS)
    else:
        rig.let_draw(seat, KINGS)
        rig.give(seat, KINGS)
    return (discarded(state, rng, until=seat) for state in rig.states())


def _calling(rng: Random, *, with_xx: bool, puts_away: bool = False) -> Iterator[State]:
    rig = _drawing(rng)
    seat, run = rig.from_leader[0], _BELOW_XX[: rng.randint(puts_away, 3)]
    rig.give(seat, run)
    rig.give(seat if with_xx else rng.choice(rig.from_leader[1:]), [XX])
    return (discarded(state, rng, going={seat: run[-1]} if puts_away else None) for state in rig.states())


def _calling_when_bound(rng: Random) -> Iterator[State]:
    return (discarded(state, rng) for state in Rig(rng, is_bound, 0.4).states())


def _calls_on_offer(state: State, rng: Random) -> str:
    phase = state.phase.inner
    assert isinstance(phase, Talking)
    seat = phase.terms.declaring
    due = _BELOW_XX.index(next_card(phase.hands[seat] | phase.discards[seat]))
    cards = (XXI, XX, *_BELOW_XX[: max(2, due + rng.randint(1, 2))])
    return "legal-moves:" + ",".join(f"call:{card}" for card in cards)


def _after_own_discard(state: State, key: str) -> Phrase:
    phase = state.phase.inner
    assert isinstance(phase, Talking) and isinstance(state.turn, int)
    return phrase(key, cards=phase.discards[state.turn], card=phase.terms.called)


def _tarokk_discarded(rng: Random, *, surely_called: bool) -> Iterator[State]:
    rig = _drawing(rng)
    declarer, seat, run = rig.from_leader[0], rng.choice(rig.from_leader[1:]), rng.randint(0, 2)
    card = _BELOW_XX[run + (0 if surely_called else rng.choice([0, 0, 1, 2]))]
    rig.give(declarer, [XX, *_BELOW_XX[:run]])
    rig.bar(declarer, PACK.of([_BELOW_XX[run]]))
    rig.give(seat, [card])
    for state in rig.states():
        state = called(state, rng, going={seat: card})
        while state.turn != seat and state.why("pass").allowed:
            state = state.advance("pass")
        phase = state.phase.inner
        if isinstance(phase, Talking) and state.turn == seat and card in phase.discards[seat]:
            yield state


def _first_tricks(rng: Random, most: int) -> Iterator[State]:
    rig = Rig(rng, is_won_plainly)
    partner, short, _ = rng.sample(rig.from_leader[1:], 3)
    rig.give(partner, [XX])
    rig.give(short, CALLABLE, rng.randint(0, 1))
    rig.bar(short, TAROKKS - HONOURS)
    for state in rig.states():
        state = called(state, rng)
        while isinstance(state.phase.inner, Announcing):
            state = state.advance("pass")
        for _ in range(ACTIVE * rng.randint(min(most, 1), most)):
            legal = state.legal()
            tarokks = [card for card in legal if PACK.card(card) in TAROKKS]
            state = state.advance(XX if XX in legal and rng.random() < 0.3 else rng.choice(tarokks or legal))
        yield state


def _partners(most_tricks: int) -> Recipe:
    return Recipe(
        partial(_first_tricks, most=most_tricks),
        "partners",
        lambda state: phrase("drill.partners", declarer=Seat(terms_of(state).declaring)),
        seat=lambda state: 0,
        hide="announcements",
    )


def _may_annul(positions: Positions) -> Recipe:
    return Recipe(positions, "may:annul", lambda _: phrase("drill.may-annul"))


_CALL = Recipe(
    partial(_calling, with_xx=True), _calls_on_offer, partial(_after_own_discard, key="drill.call")
)

DRILLS = {
    "talon-shares": [Recipe(_standing_bid, "talon-share", seat=lambda state: 0)],
    "discard": [Recipe(_discarding, "discardable")],
    "discard-tarokks": [
        Recipe(partial(_discarding, with_xx=True), "discardable"),
        Recipe(_promiser_discarding, "discardable"),
    ],
    "declarer-discards": [_discard_points(DECLARERS)],
    "other-discards": [_discard_points(DEFENDERS)],
    "annulment": [_may_annul(_poor_hand)],
    "annul-time": [
        _may_annul(_annul_too_early),
        _may_annul(_annul_too_late),
        _may_annul(partial(_talon_decides, spoils=True)),
        _may_annul(partial(_talon_decides, spoils=False)),
        _may_annul(_poor_hand),
    ],
    "call-partner": [_CALL._replace(positions=partial(_calling, with_xx=False)), _partners(0)],
    "call-with-xx": [_CALL],
    "call-promised": [
        Recipe(
            _calling_when_bound,
            _calls_on_offer,
            lambda _: phrase("drill.call-after-auction"),
            hide="invitation-binds yield",
        )
    ],
    "uncallable": [_CALL._replace(positions=partial(_calling, with_xx=True, puts_away=True))],
    "called-discard": [
        Recipe(
            partial(_tarokk_discarded, surely_called=True),
            "legal-moves:pass,kontra:game",
            partial(_after_own_discard, key="drill.after-discard"),
            hide="deduction",
        ),
        *[
            Recipe(
                partial(_tarokk_discarded, surely_called=False),
                "may:pass",
                partial(_after_own_discard, key="drill.pass-after-discard"),
                hide="deduction",
            )
        ]
        * 3,
    ],
    "secret-sides": [_partners(2)],
}
