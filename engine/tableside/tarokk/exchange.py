"""Everyone has drawn from the talon; each in turn annuls the deal or discards back to nine."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

from tableside.cards.pack import Card, Cards, Hands, only_own, with_hand
from tableside.events import Event, event
from tableside.notation import parts
from tableside.phase import Phase
from tableside.rules import Ruling, allow, refuse
from tableside.tarokk.calling import Calling
from tableside.tarokk.pack import HONOURS, KINGS, PACK, PAGAT, PLAIN_CARDS, TAROKKS, XX
from tableside.tarokk.terms import ACTIVE, CONTRACTS, DealPhase, Discarded, Terms
from tableside.tarokk.unplayed import Void

TAROKKS_THAT_VOID = 5
_PRECIOUS = HONOURS | KINGS
_CHEAPEST_FIRST = sorted(
    PACK.all, key=lambda card: (card in TAROKKS, -PACK.ranks[card.suit].index(card.rank))
)


@cache
def _discarding(cards: Cards) -> str:
    return "discard:" + ",".join(cards) if cards else "keep"


@dataclass(frozen=True, slots=True)
class Exchange(DealPhase):
    terms: Terms
    hands: Hands
    drawn: Hands
    discards: Hands
    # Who must announce pagát ultimó, having promised with no other honour. Only that seat knows.
    bound: int | None
    asked: int = 0

    stage = "exchange"

    @classmethod
    def of(cls, terms: Terms, dealt: Hands, talon: tuple[Card, ...]) -> Exchange:
        drawn = nothing = (PACK.none,) * terms.players
        for seat in terms.from_declarer:
            drawn, talon = (
                with_hand(drawn, seat, PACK.of(talon[: terms.share(seat)])),
                talon[terms.share(seat) :],
            )
        promise = terms.promise
        bound = promise.seat if promise and dealt[promise.seat] & HONOURS == PAGAT.bit else None
        return cls(
            terms, tuple(hand | more for hand, more in zip(dealt, drawn, strict=True)), drawn, nothing, bound
        )

    @property
    def turn(self) -> int:
        return self.terms.from_declarer[self.asked]

    @property
    def due(self) -> int:
        return self.terms.share(self.turn)

    def talon_taken(self) -> Iterator[Event]:
        for seat in self.terms.from_declarer:
            if drawn := self.drawn[seat]:
                yield event("talon-shares", "drew", seat, cards=drawn).secret("drew-unseen", n=len(drawn))

    def moves(self) -> Iterator[str]:
        yield from map(_discarding, self._choices(self.hands[self.turn]))
        if self.terms.profile.annulling is not None:
            yield "annul"

    def _choices(self, among: Cards) -> Iterator[Cards]:
        # The cheapest cards first, so that the plain move is a harmless one.
        bits = [card.bit for card in _CHEAPEST_FIRST if card in among]
        return (PACK.set(sum(chosen)) for chosen in combinations(bits, self.due))

    def legal(self) -> tuple[str, ...]:
        """Of up to 220 discards only the tarokks need judging, and many discards have the same ones."""
        choices = [(cards, cards & TAROKKS) for cards in self._choices(self.hands[self.turn] - _PRECIOUS)]
        allowed = {
            tarokks: not tarokks or self._judge_tarokks(tarokks).allowed
            for tarokks in {tarokks for _, tarokks in choices}
        }
        discards = tuple(_discarding(cards) for cards, tarokks in choices if allowed[tarokks])
        return (*discards, "annul") if self._judge_annulment().allowed else discards

    def judge(self, move: str) -> Ruling:
        verb, named = parts(move)
        if move == "annul":
            return self._judge_annulment()
        if verb not in ("discard", "keep"):
            return refuse("auction-end" if move in CONTRACTS else "wrong-phase")
        cards = PACK.of(named)
        if absent := cards - self.hands[self.turn]:
            return refuse("not-in-hand", card=next(iter(absent)))
        if not len(named) == len(cards) == self.due:
            return refuse("discard", "discard-count", n=self.due)
        if precious := cards & _PRECIOUS:
            return refuse("discard", cards=precious)
        return self._judge_tarokks(cards & TAROKKS) if cards & TAROKKS else allow("discard")

    def _judge_tarokks(self, tarokks: Cards) -> Ruling:
        policy, promise = self.terms.profile.discards_tarokks, self.terms.promise
        plain = self.hands[self.turn] & PLAIN_CARDS
        if promise and promise.card in tarokks:
            return refuse("discard-tarokks", "discard-promised", card=promise.card)
        if policy == "not-xx" and XX in tarokks:
            return refuse("discard-tarokks", card=XX)
        if policy == "if-forced" and len(tarokks) > self.due - len(plain):
            return refuse("discard-tarokks", "discard-unforced", held=plain)
        return allow("discard-tarokks")

    def _judge_annulment(self) -> Ruling:
        annulling, hand = self.terms.profile.annulling, self.hands[self.turn]
        if annulling is None:
            return refuse("annulment", "annul-never")
        if hand & KINGS == KINGS or hand & TAROKKS in annulling:
            return allow("annulment")
        before = hand - self.drawn[self.turn]
        return refuse("annul-time", "annul-spoilt") if before & TAROKKS in annulling else refuse("annulment")

    def after(self, move: str) -> Phase:
        if move == "annul":
            return Void(self.terms, self.hands, self.discards)
        cards, seat = PACK.of(parts(move)[1]), self.turn
        hands, discards = (
            with_hand(self.hands, seat, self.hands[seat] - cards),
            with_hand(self.discards, seat, cards),
        )
        if self.asked + 1 < ACTIVE:
            return replace(self, hands=hands, discards=discards, asked=self.asked + 1)
        terms = self.terms._replace(
            discarded=tuple(self._told(each, discards[each]) for each in self.terms.from_declarer)
        )
        if (
            terms.profile.annulling is None
            and sum(len(each.shown) for each in terms.discarded) >= TAROKKS_THAT_VOID
        ):
            return Void(terms, hands, discards, counts=True)
        return Calling(terms, hands, discards, self.bound)

    def _told(self, seat: int, cards: Cards) -> Discarded:
        tarokks, is_declarer = cards & TAROKKS, seat == self.terms.declarer
        if is_declarer == (self.terms.profile.shows_discards_of == "declarer"):
            return Discarded(seat, len(tarokks), tarokks)
        return Discarded(seat, None if is_declarer else len(tarokks), PACK.none)

    def narrate(self, move: str, after: Phase) -> Iterator[Event]:
        cards = PACK.of(parts(move)[1])
        if move == "annul":
            yield event("annulment", "annulled", self.turn, cards=self.hands[self.turn], strong=True)
        elif cards:
            yield event("discard", "discarded", self.turn, cards=cards).secret(
                "discarded-unseen", n=len(cards)
            )
        else:
            yield event("discard", "kept", self.turn)
        if isinstance(after, Calling | Void) and after.terms.discarded:
            told = [each for each in after.terms.discarded if each.tarokks]
            for seat, count, shown in told:
                yield event(
                    "discards-shown",
                    "tarokks-shown" if shown else "tarokks-counted",
                    seat,
                    cards=shown,
                    n=count,
                )
            if not told:
                yield event("discards-shown", "no-tarokks-told")
        if isinstance(after, Void):
            yield from [event("annulment", "too-many-tarokks", strong=True)] if after.counts else ()
            yield after.verdict()

    def masked(self, seat: int) -> Phase:
        hands, drawn, discards = (only_own(each, seat) for each in (self.hands, self.drawn, self.discards))
        return Exchange(self.terms, hands, drawn, discards, seat if seat == self.bound else None, self.asked)
