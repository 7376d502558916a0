"""The declarer calls a tarokk, whose holder is the partner."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from tableside.cards.pack import Card, Cards
from tableside.events import Event, event
from tableside.notation import parts
from tableside.phase import Phase
from tableside.rules import Ruling, allow, refuse
from tableside.tarokk import sides
from tableside.tarokk.announcing import Announcing, Talking
from tableside.tarokk.pack import HONOURS, PACK, TAROKKS, XIX, XVIII, XX, XXI
from tableside.words import Seat

CALLABLE = TAROKKS - HONOURS


def next_card(taken: Cards) -> Card:
    """The highest tarokk below XX that is not among these."""
    return next(iter(CALLABLE - XX.bit - taken))


@dataclass(frozen=True, slots=True)
class Calling(Talking):
    stage = "call"

    @property
    def turn(self) -> int:
        return self.terms.declaring

    def moves(self) -> Iterator[str]:
        usual = PACK.of([XXI, XX, XIX, XVIII, next_card(self.hands[self.turn] | self.discards[self.turn])])
        allowed = CALLABLE.where(lambda card: self._judge_call(card).allowed)
        return (f"call:{card}" for card in allowed | usual)

    def judge(self, move: str) -> Ruling:
        verb, named = parts(move)
        if verb == "call":
            return self._judge_call(PACK.by_name[named[0]])
        if move == "annul":
            return refuse("annul-time")
        return refuse("announce-turns") if self.is_talk(move) else refuse("wrong-phase")

    def _judge_call(self, card: Card) -> Ruling:
        terms, hand, own_discards = self.terms, self.hands[self.turn], self.discards[self.turn]
        if terms.promise:
            promised = terms.promise.card
            return allow("call-promised") if card == promised else refuse("call-promised", card=promised)
        if card not in CALLABLE:
            return refuse("uncallable")
        if card in own_discards or (card in hand and card != XX):
            return refuse("uncallable", "call-own", card=card)
        others = terms.discarded[1:]
        shown = PACK.set(sum(each.shown for each in others))
        if terms.profile.other_calls == "any" and any(each.tarokks for each in others):
            return allow("call-partner", "any-call")
        if XX in shown and terms.profile.other_calls == "below-discarded-xx":
            due = next_card(hand | own_discards | shown)
            return allow("call-partner") if card == due else refuse("call-partner", "call-next", card=due)
        due = next_card(hand | own_discards)
        if XX in hand:
            return allow("call-with-xx") if card in (XX, due) else refuse("call-with-xx", card=due)
        if XX in own_discards:
            return allow("uncallable") if card == due else refuse("uncallable", "call-next", card=due)
        return allow("call-partner") if card == XX else refuse("call-partner")

    def after(self, move: str) -> Phase:
        terms = self.terms._replace(called=PACK.by_name[parts(move)[1][0]])
        return Announcing(terms, self.hands, self.discards, self.bound, said=(move,))

    def narrate(self, move: str, after: Phase) -> Iterator[Event]:
        promise, card = self.terms.promise, PACK.by_name[parts(move)[1][0]]
        # Not the ruling's own rule, which would tell whether the declarer holds XX.
        yield event(
            "call-promised" if promise else "call-partner", "called", self.turn, card=card, strong=True
        )
        if promise:
            yield event(
                "sides-public", "promised-partner", partner=Seat(promise.seat), declarer=Seat(self.turn)
            )
        else:
            assert isinstance(after, Announcing)
            # The card may lie among discards that were shown.
            known = list(sides.news(self.terms, None, after.terms, None))
            yield from known or [event("secret-sides", "partner-secret", card=card)]
