"""The end of a played deal: from its tricks to the facts that are settled."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tableside.cards.pack import Card, Cards, Hands
from tableside.cards.sampling import played_by
from tableside.cards.tricks import Play, Trick
from tableside.events import Event, event
from tableside.phase import Phase
from tableside.tarokk import sides
from tableside.tarokk.pack import HONOURS, KINGS, PACK, PAGAT, SKIZ, TAROKKS, TRICKS, XXI, points
from tableside.tarokk.settlement import Count, Facts, PagatLast, settled
from tableside.tarokk.terms import DECLARERS, DEFENDERS, SIDES, DealPhase, Terms, name_of


class Earlier(NamedTuple):
    """What a position starts with: the declarers' tricks and card points, and the cards that are gone."""

    tricks: int = 0
    points: int = 0
    gone: Cards = PACK.none


@dataclass(frozen=True, slots=True)
class InPlay(DealPhase):
    terms: Terms
    play: Play
    discards: Hands
    earlier: Earlier = Earlier()  # noqa: RUF009  A tuple.

    def side_of(self, seat: int) -> str:
        """True only of a seat whose hand can be seen, or at the end."""
        return sides.side_of(self.terms, seat, played_by(self.play)[seat] | self.play.hands[seat])

    def won_cards(self, *seats: int) -> Cards:
        return PACK.of(card for trick in self.play.won_by(*seats) for card in trick.cards)


@dataclass(frozen=True, slots=True)
class Ended(InPlay):
    """Nothing is hidden any more: the discards are turned over to be counted."""

    stage = "over"
    turn = None

    def masked(self, seat: int) -> Phase:
        return self

    def members(self, side: str) -> list[int]:
        terms, played = self.terms, played_by(self.play)
        return [seat for seat in terms.from_declarer if sides.side_of(terms, seat, played[seat]) == side]

    @property
    def _gets_all_discards(self) -> bool:
        called = self.terms.called
        discarded = called is not None and any(called in cards for cards in self.discards)
        return discarded and self.terms.profile.lone_declarer_gets_discards

    def _took_all(self, cards: Cards, won: dict[str, Cards]) -> str | None:
        """In a position, what is gone belongs to a side only if that side won every earlier trick."""
        earlier_tricks = {
            DECLARERS: self.earlier.tricks,
            DEFENDERS: TRICKS - len(self.play.done) - self.earlier.tricks,
        }
        for side, other in (SIDES, SIDES[::-1]):
            before = self.earlier.gone if earlier_tricks[side] and not earlier_tricks[other] else PACK.none
            if not cards - won[side] - before:
                return side
        return None

    @property
    def caught(self) -> int | None:
        """Who lost XXI to an opponent's Skiz."""
        for trick in self.play.done:
            if SKIZ in trick.cards and XXI in trick.cards:
                victim = _player_of(trick, XXI)
                return victim if self.side_of(victim) != self.side_of(trick.winner) else None
        return None

    def facts(self) -> Facts:
        terms, last, caught = self.terms, self.play.done[-1], self.caught
        declarers = self.members(DECLARERS)
        won = {DECLARERS: self.won_cards(*declarers), DEFENDERS: self.won_cards(*self.members(DEFENDERS))}
        own_discards = sum(self.discards) if self._gets_all_discards else self.discards[terms.declaring]
        held = {seat: len(cards & TAROKKS) for seat, cards in enumerate(played_by(self.play))}
        counted = terms.profile.conventions and not self.earlier.gone
        return Facts(
            profile=terms.profile,
            seats=terms.seats,
            players=terms.players,
            contract=terms.bid,
            declarers=tuple(declarers),
            points=self.earlier.points + points(won[DECLARERS] | own_discards),
            tricks=self.earlier.tricks + len(self.play.won_by(*declarers)),
            game_kontra=terms.game_kontra,
            announced=terms.announced,
            trull=self._took_all(HONOURS, won),
            four_kings=self._took_all(KINGS, won),
            xxi_catch=None
            if caught is None
            else next(side for side in SIDES if side != self.side_of(caught)),
            pagat_last=PagatLast(self.side_of(_player_of(last, PAGAT)), last.best == PAGAT)
            if PAGAT in last.cards
            else None,
            tarokks=tuple(
                Count(seat, n, (seat, n) in terms.counts) for seat, n in held.items() if n >= 8 and counted
            ),
            multiplier=terms.multiplier,
        )

    @property
    def scores(self) -> tuple[int, ...]:
        return settled(self.facts()).scores

    def settlement(self) -> Iterator[Event]:
        terms, facts = self.terms, self.facts()
        for seat in terms.from_declarer:
            if cards := self.discards[seat]:
                own = seat == terms.declarer
                rule = (
                    "declarer-discards"
                    if own
                    else "called-discard"
                    if self._gets_all_discards
                    else "other-discards"
                )
                side = name_of("side", DEFENDERS if rule == "other-discards" else DECLARERS)
                yield event(rule, "discards-count", seat, cards=cards, n=points(cards), side=side)
        in_tricks = self.earlier.points + points(self.won_cards(*facts.declarers))
        tricks = self.earlier.tricks + len(self.play.won_by(*facts.declarers))
        yield event("card-points", "tricks-count", n=in_tricks, tricks=tricks)
        if self.caught is not None:
            yield event("mayors-hat", "hat", self.caught)
        yield from settled(facts).lines


def _player_of(trick: Trick, card: Card) -> int:
    return trick.seats[trick.cards.index(card)]
