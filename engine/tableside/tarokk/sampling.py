"""How a deal may have gone, from one seat's knowledge.

Each hand and each discard is a pot with a size and the cards that it may hold. Every clue narrows some pots.
Where a clue says only "one of these", such as a bidder's honour or the partner, one is picked at random.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from tableside.cards.dealing import Dealt, shuffled
from tableside.cards.following import ruled_out
from tableside.cards.pack import Card, Cards
from tableside.cards.sampling import Guess, Need, cards_seen, distribute, played_by, whole_hands
from tableside.errors import InputError
from tableside.events import Event
from tableside.phase import Phase
from tableside.tarokk import sides
from tableside.tarokk.calling import CALLABLE
from tableside.tarokk.ending import Ended, InPlay
from tableside.tarokk.pack import HIGH_HONOURS, HONOURS, KINGS, ORDER, PACK, PLAIN_CARDS, TAROKKS, TRICKS, XX
from tableside.tarokk.play import play_rules
from tableside.tarokk.terms import DECLARERS, DEFENDERS, DealPhase, Terms
from tableside.tarokk.unplayed import Penalty

Pot = tuple[int, str]
_HAND, _DISCARD = "hand", "discard"
_BIDS = ("bid", "plain-jump", "invited")


class _Pots:
    def __init__(self, terms: Terms, discarders: Sequence[int]) -> None:
        self.sizes: dict[Pot, int] = {}
        for seat in terms.seats:
            share = 0 if terms.contract is None else terms.share(seat)
            self.sizes[seat, _HAND] = TRICKS + share * (seat not in discarders)
            self.sizes[seat, _DISCARD] = share * (seat in discarders)
        kept = HONOURS | KINGS | (XX.bit if terms.profile.discards_tarokks == "not-xx" else 0)
        self.allowed = {pot: PACK.all - kept if pot[1] == _DISCARD else PACK.all for pot in self.sizes}
        # What may be left in the talon, until it is shared out.
        self.loose = PACK.all
        # How many of a pot's cards are tarokks, where that is known.
        self.tarokks: dict[Pot, int] = {}
        # What a seat must have had before the talon.
        self.dealt = dict.fromkeys(terms.seats, PACK.none)

    def put(self, cards: int, *pots: Pot) -> None:
        self.loose -= cards
        self.bar(cards, *(pot for pot in self.allowed if pot not in pots))

    def bar(self, cards: int, *pots: Pot) -> None:
        for pot in pots:
            self.allowed[pot] -= cards

    def was_dealt(self, seat: int, cards: int) -> None:
        self.put(cards, (seat, _HAND), (seat, _DISCARD))
        self.dealt[seat] |= cards

    def was_dealt_one_of(self, seat: int, cards: Cards, rng: Random) -> None:
        if not self.dealt[seat] & cards:
            self.was_dealt(seat, _one_of(cards & self.allowed[seat, _HAND], rng).bit)

    def fill(self, rng: Random) -> dict[Pot, Cards]:
        needs: list[tuple[Pot | None, Need]] = [
            (None, Need(len(PACK.all) - sum(self.sizes.values()), self.loose))
        ]
        for pot, size in self.sizes.items():
            allowed, count = self.allowed[pot], self.tarokks.get(pot)
            split = (
                [Need(size, allowed)]
                if count is None
                else [Need(count, allowed & TAROKKS), Need(size - count, allowed - TAROKKS)]
            )
            needs += [(pot, need) for need in split]
        drawn = distribute(PACK.all, [need for _, need in needs], rng)
        return {
            pot: PACK.set(sum(cards for (each, _), cards in zip(needs, drawn, strict=True) if each == pot))
            for pot in self.sizes
        }


def _one_of(cards: Iterable[Card], rng: Random) -> Card:
    if not (choices := list(cards)):
        raise InputError("this guess leaves a bidder no honour")
    return rng.choice(choices)


def guess(phase: Phase, seat: int, events: Sequence[Event], rng: Random) -> Guess:
    assert isinstance(phase, DealPhase)
    terms = phase.terms
    if isinstance(phase, InPlay) and terms.given_side:
        barred = _barred(phase, terms.given_side)
        hands = whole_hands(phase.play, barred, rng, elsewhere=phase.earlier.gone)
        return Guess(Dealt(tuple(map(tuple, hands)), ()))
    discarders = [each.seat for each in events if each.kind.startswith("discarded") and each.seat is not None]
    pots = _Pots(terms, discarders)
    _own_cards(pots, seat, events)
    _from_discards(pots, terms)
    _from_call(pots, phase, rng)
    _from_auction(pots, phase, events, rng)
    filled = pots.fill(rng)
    rows, talon = {}, {}
    for each in terms.seats:
        pool = shuffled(filled[each, _HAND] | filled[each, _DISCARD], rng)
        pool.sort(key=lambda card: card not in pots.dealt[each])
        rows[each], talon[each] = tuple(pool[:TRICKS]), pool[TRICKS:]
    stock = shuffled(PACK.all - sum(filled.values()), rng)
    stock = stock or [card for each in terms.from_declarer for card in talon[each]]
    unseen = ["discard:" + ",".join(filled[each, _DISCARD]) for each in discarders if each != seat]
    return Guess(Dealt(tuple(rows[each] for each in sorted(rows)), tuple(stock)), unseen)


def _own_cards(pots: _Pots, seat: int, events: Sequence[Event]) -> None:
    if seat in pots.dealt:
        pots.was_dealt(seat, PACK.of(cards_seen(events, "dealt")))
        pots.put(PACK.of(cards_seen(events, "drew")), (seat, _HAND), (seat, _DISCARD))
        pots.put(PACK.of(cards_seen(events, "discarded")), (seat, _DISCARD))
        pots.bar(
            PACK.all - PACK.of([*cards_seen(events, "dealt"), *cards_seen(events, "drew")]), (seat, _HAND)
        )


def _from_discards(pots: _Pots, terms: Terms) -> None:
    for seat, tarokks, shown in terms.discarded:
        pots.put(shown, (seat, _DISCARD))
        if tarokks is not None:
            pots.tarokks[seat, _DISCARD] = tarokks
        if tarokks and terms.profile.discards_tarokks == "if-forced":
            pots.bar(PLAIN_CARDS, (seat, _HAND))
    if terms.profile.discards_tarokks == "if-forced" and not terms.discarded:
        # Being forced to is so rare that, until it is told, nobody is taken to have discarded a tarokk.
        unseen = [pot for pot in pots.sizes if pot[1] == _DISCARD and not pots.dealt[pot[0]]]
        pots.bar(TAROKKS, *unseen)
    for seat, count in terms.counts:
        pots.tarokks[seat, _HAND] = count


def _from_auction(pots: _Pots, phase: DealPhase, events: Sequence[Event], rng: Random) -> None:
    terms = phase.terms
    for each in events:
        if each.seat is None:
            continue
        if each.kind == "annulled":
            pots.put(each.fact("cards"), (each.seat, _HAND))
        elif each.kind in ("promised", "yielded"):
            pots.was_dealt(each.seat, each.fact("card", XX).bit)
        if each.kind == "yielded" and terms.profile.yield_needs_high_honour:
            pots.was_dealt_one_of(each.seat, HIGH_HONOURS, rng)
    if terms.promise:
        pots.put(terms.promise.card.bit, (terms.promise.seat, _HAND))
    for seat in shuffled({each.seat for each in events if each.kind in _BIDS and each.seat is not None}, rng):
        pots.was_dealt_one_of(seat, HONOURS, rng)
    if isinstance(phase, Penalty):
        pots.bar(HONOURS, (terms.declaring, _HAND))
    elif any(each.kind == "last-three" for each in events):
        pots.put(_one_of(HONOURS & pots.allowed[terms.declaring, _HAND], rng).bit, (terms.declaring, _HAND))


def _from_call(pots: _Pots, phase: DealPhase, rng: Random) -> None:
    """The called card's place, what the call says of the declarer's hand, and then the play."""
    terms, called = phase.terms, phase.terms.called
    if called is None:
        return
    play = phase.play if isinstance(phase, InPlay) else None
    for each, cards in enumerate(played_by(play) if play else ()):
        pots.put(cards, (each, _HAND))
    for each, cards in enumerate(phase.discards if isinstance(phase, Ended) else ()):
        pots.put(cards, (each, _DISCARD))
    holders = {pot: sides.DISCARDED if pot[1] == _DISCARD else pot[0] for pot in pots.sizes}
    possible, declarers_own = (
        sides.deduce(terms, play).places,
        ((terms.declaring, _HAND), (terms.declaring, _DISCARD)),
    )
    fitting = [pot for pot, place in holders.items() if place in possible and called in pots.allowed[pot]]
    fitting = [
        pot
        for pot in fitting
        if pot != declarers_own[1] and (pot[1] == _HAND or terms.discarder in (None, pot[0]))
    ]
    room = [
        len(play.hands[pot[0]]) or 0.01
        if play and pot[1] == _HAND
        else pots.tarokks.get(pot, pots.sizes[pot])
        for pot in fitting
    ]
    (holder,) = rng.choices(fitting, room)
    pots.put(called.bit, holder)
    others = terms.discarded[1:]
    free_call = terms.profile.other_calls == "any" and any(each.tarokks for each in others)
    if called != XX and not terms.promise and not free_call:
        shown = sum(each.shown for each in others)
        above = CALLABLE & ORDER.beaters[called]
        pots.put(above - shown if XX.bit & shown else above, *declarers_own)
    if isinstance(phase, InPlay):
        side = (terms.declaring, holder[0]) if holder[1] == _HAND else (terms.declaring,)
        for each, (cards, played) in enumerate(zip(_barred(phase, side), played_by(phase.play), strict=True)):
            pots.bar(cards - played, *([(each, _HAND)] if each in terms.seats else []))


def _barred(phase: InPlay, declarers: Sequence[int]) -> list[Cards]:
    by_side = {side: ruled_out(play_rules(phase.terms, side), phase.play) for side in (DECLARERS, DEFENDERS)}
    return [
        by_side[DECLARERS if seat in declarers else DEFENDERS][seat] for seat in range(phase.terms.players)
    ]
