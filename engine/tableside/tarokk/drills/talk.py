"""Drills on announcements, tarokk counts and kontra."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from tableside.practice.drills import Recipe, any_order
from tableside.state import State
from tableside.tarokk.announcing import Announcing
from tableside.tarokk.bidding import Bidding
from tableside.tarokk.drills.auction import who_is_next
from tableside.tarokk.drills.deals import Positions, Rig, called, is_bound, is_won, is_won_plainly, terms_of
from tableside.tarokk.pack import HIGH_HONOURS, HONOURS, KINGS, PAGAT, TAROKKS, XX
from tableside.tarokk.terms import BONUSES, DECLARERS, DEFENDERS, name_of
from tableside.words import Phrase, phrase

_LONGEST_TALK = 10


def _talk(
    fits: Callable[[Announcing], object],
    auction: Callable[[Bidding], object] = is_won_plainly,
    *,
    boldness: float = 0,
    profile: str = "kegl",
) -> Positions:
    """The moments that fit, in a round where everyone says whatever is allowed."""

    def positions(rng: Random) -> Iterator[State]:
        rig, found = Rig(rng, auction, boldness, profile), []
        rig.give(rng.choice(rig.from_leader[1:]), [XX])
        for dealt in rig.states():
            state = called(dealt, rng)
            for _ in range(_LONGEST_TALK):
                if not isinstance(phase := state.phase.inner, Announcing):
                    break
                if fits(phase):
                    found.append(state)
                state = state.advance(_some_word(state, phase, rng))
        return iter(any_order(found, rng))

    return positions


def _some_word(state: State, phase: Announcing, rng: Random) -> str:
    legal = state.legal()
    opens = phase.turns == 0 and not phase.terms.announced
    if "pass" in legal and rng.random() < (0.15 if opens else 0.75 if phase.said else 0.5):
        return "pass"
    kontras = [move for move in legal if move.startswith("kontra")]
    return rng.choice(kontras if kontras and rng.random() < 0.5 else legal)


def _is_declarer(phase: Announcing) -> bool:
    return phase.turn == phase.terms.declarer


def _may_try_trull(phase: Announcing) -> bool:
    """Whether only the matter of sides could stand in the way of trull."""
    limited = any(phase.terms.announcement(phase.side, bonus) for bonus in ("trull", "volat"))
    return not limited and not _is_declarer(phase)


def _defends_quietly(phase: Announcing) -> bool:
    return _may_try_trull(phase) and phase.side == DEFENDERS and not phase.terms.game_kontra


def _lapsed(bidding: Bidding) -> bool:
    return is_won(bidding) and bidding.promise is not None and bidding.promise.seat == bidding.leader


def _declared(state: State) -> list[str]:
    return [each.bonus for each in terms_of(state).announced if each.side == DECLARERS]


def _announced_items(state: State, rng: Random) -> str:
    return "kontras:" + ",".join(["game", *_declared(state)])


def _any_items(state: State, rng: Random) -> str:
    offered = {*_declared(state)[:2], *rng.sample(list(BONUSES), 3)}
    return "kontras:" + ",".join(["game", *(bonus for bonus in BONUSES if bonus in offered)])


def _passed_to(state: State, seat: int) -> Iterator[State]:
    while state.turn != seat:
        if not state.why("pass").allowed:
            return
        state = state.advance("pass")
    yield state


def _long_hand(rng: Random, counts: tuple[int, ...], *, against_ultimo: bool = False) -> Iterator[State]:
    rig = Rig(rng, lambda bidding: is_won_plainly(bidding) and len(bidding.bids) < 3)
    declarer, *others = rig.from_leader
    partner, defender = rng.sample(others, 2)
    seat = defender if against_ultimo else rng.choice([declarer, partner])
    rig.give(partner, [XX])
    rig.give(seat, [PAGAT] if not against_ultimo else HIGH_HONOURS, 1)
    rig.give(seat, TAROKKS - HONOURS, rng.choice(counts) - 1 - (seat == partner))
    rig.bar(seat, TAROKKS | KINGS)
    for dealt in rig.states():
        state = called(dealt, rng)
        for bonus in (
            (rng.choice(["trull", "four_kings", "double"]), "pagat_ultimo") if against_ultimo else ()
        ):
            state = state.advance(bonus) if state.why(bonus).allowed else state
        yield from _passed_to(state, seat)


def _promiser(rng: Random, *, surely_bound: bool) -> Iterator[State]:
    rig = Rig(rng, is_bound, 0.6)
    assert rig.bidding.promise
    seat = rig.bidding.promise.seat
    case = "alone" if surely_bound else rng.choice(["alone", "draws", "with-another", "other", "announced"])
    rig.give(seat, [] if case == "other" else [PAGAT])
    rig.give(seat, HIGH_HONOURS, 1 if case in ("with-another", "other") else 0)
    if case == "draws":
        rig.let_draw(seat, HIGH_HONOURS)
    rig.bar(seat, HONOURS)
    for dealt in rig.states():
        state = called(dealt, rng)
        if case == "announced" and state.why("pagat_ultimo").allowed:
            state = state.advance("pagat_ultimo")
        yield from _passed_to(state, seat)


def _after_promise(state: State, key: str) -> Phrase:
    promise = terms_of(state).promise
    assert promise
    dealt = next(each for each in state.events if each.kind == "dealt" and each.seat == promise.seat)
    return phrase(key, card=promise.card, cards=dealt.fact("cards") & HONOURS)


def _side_prompt(state: State, key: str) -> Phrase:
    phase = state.phase.inner
    assert isinstance(phase, Announcing)
    profile = "" if phase.terms.options["profile"] == "kegl" else phrase("drill.by-pagat")
    return phrase(key, profile=profile, side=name_of("side", phase.side))


def _may_trull(positions: Positions) -> Recipe:
    return Recipe(positions, "may:trull", partial(_side_prompt, key="drill.may-trull"))


def _side_calls(positions: Positions, *, permits: bool = False) -> Recipe:
    ask = "legal-moves:pass,trull,four_kings,kontra:game"
    return Recipe(positions, ask, partial(_side_prompt, key="drill.side-calls"), permits=permits)


def _bonuses(fits: Callable[[Announcing], object], *, permits: bool = False) -> Recipe:
    ask = "legal-moves:" + ",".join(BONUSES)
    return Recipe(_talk(fits), ask, lambda _: phrase("drill.bonuses"), permits=permits)


_SECRET_SIDES = _talk(_may_try_trull)
_ASSUMED_SIDES = _talk(lambda phase: _may_try_trull(phase) and not phase.said, profile="pagat")
_PUBLIC_SIDES = _talk(_defends_quietly, is_bound, boldness=0.6)
_RAISED = _talk(lambda phase: phase.terms.game_kontra or any(each.kontra for each in phase.terms.announced))
_MAY_PASS = Recipe(
    partial(_promiser, surely_bound=False),
    "may:pass",
    partial(_after_promise, key="drill.pass-after-promise"),
)

DRILLS = {
    "pagat-duty": [
        Recipe(
            partial(_promiser, surely_bound=True),
            "legal-moves:pass,trull,pagat_ultimo",
            partial(_after_promise, key="drill.after-promise"),
        ),
        *[_MAY_PASS] * 3,
    ],
    "announce-turns": [Recipe(_talk(lambda phase: True), "next-seat", who_is_next, hide="deduction")],
    "announce-end": [Recipe(_talk(lambda phase: phase.turns), "passes-left", hide="deduction")],
    "announce-limits": [_bonuses(_is_declarer)],
    "announce-any-hand": [_bonuses(_is_declarer, permits=True)],
    "tarokk-count": [Recipe(partial(_long_hand, counts=(7, 8, 9)), "legal-moves:pass,tarokks:8,tarokks:9")],
    "count-before-ultimo": [
        Recipe(partial(_long_hand, counts=(8, 9)), "legal-moves:pass,trull,pagat_ultimo,tarokks:8,tarokks:9"),
        Recipe(partial(_long_hand, counts=(8, 9), against_ultimo=True), _announced_items),
    ],
    "kontra": [Recipe(_RAISED, _announced_items)],
    "no-silent-kontra": [
        Recipe(_talk(lambda phase: phase.side == DEFENDERS and phase.terms.announced), _any_items)
    ],
    "show-your-side": [_side_calls(_SECRET_SIDES), *[_may_trull(_SECRET_SIDES)] * 2],
    "sides-public": [
        _side_calls(_PUBLIC_SIDES, permits=True),
        _may_trull(_PUBLIC_SIDES),
        _may_trull(_talk(_defends_quietly, _lapsed, boldness=0.6)),
    ],
    "assumed-side": [_side_calls(_ASSUMED_SIDES), *[_may_trull(_ASSUMED_SIDES)] * 2],
}
