"""The auction: a duel between two players, whose survivor meets the third."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tableside.cards.pack import Cards, Hands, face_down, only_own
from tableside.events import Event, event
from tableside.phase import Phase
from tableside.rules import Ruling, allow, refuse
from tableside.wallachen.exchange import Exchange
from tableside.wallachen.terms import CONTRACTS, DealPhase, Terms, above, contract_name
from tableside.words import Seat

CALLS = ("pass", "play", "hold", *CONTRACTS[1:])


@dataclass(frozen=True, slots=True)
class Auction(DealPhase):
    terms: Terms
    hands: Hands
    stock: Cards
    # Those who have not spoken yet.
    waiting: tuple[int, ...]
    bid: str = "six"
    # The two in a duel. The holder spoke first, and so may take over the challenger's bid.
    holder: int | None = None
    challenger: int | None = None
    holder_to_answer: bool = False
    duel_over: bool = False

    stage = "auction"

    @property
    def turn(self) -> int:
        speaker = self.holder if self.holder_to_answer else self.challenger
        return self.waiting[0] if speaker is None else speaker

    @property
    def leading(self) -> int | None:
        """Whose bid stands."""
        return self.challenger if self.holder_to_answer else self.holder

    def moves(self) -> tuple[str, ...]:
        return CALLS

    def judge(self, move: str) -> Ruling:
        if move == "double":
            return refuse("doppler")
        if move not in (*CALLS, "six"):
            return refuse("wrong-phase")
        if self.holder is None:
            return allow("opening") if move in ("pass", "play") else refuse("opening")
        bid = contract_name(self.bid)
        if self.holder_to_answer:
            return allow("hold") if move in ("pass", "hold") else refuse("hold", "hold-or-pass", bid=bid)
        if move == "hold":
            return refuse("hold", bid=bid)
        if move != "pass" and move not in above(self.bid):
            return refuse("overcall", bid=bid)
        if self.challenger is not None:
            return allow("hold")
        return allow("third-bidder" if self.duel_over else "overcall")

    def after(self, move: str) -> Phase:
        seat = self.turn
        auction = replace(self, waiting=tuple(each for each in self.waiting if each != seat))
        if move == "play":
            auction = replace(auction, holder=seat)
        elif move == "hold":
            auction = replace(auction, holder_to_answer=False)
        elif move != "pass":
            auction = replace(auction, bid=move, challenger=seat, holder_to_answer=True)
        elif self.challenger is not None:
            auction = replace(
                auction, holder=self.leading, challenger=None, holder_to_answer=False, duel_over=True
            )
        if auction.waiting or auction.challenger is not None:
            return auction
        declarer = self.terms.from_forehand[0] if auction.holder is None else auction.holder
        return Exchange.of(self.terms._replace(contract=auction.bid), declarer, self.hands, self.stock)

    def narrate(self, move: str, after: Phase) -> Iterator[Event]:
        said = {"pass": "passed", "play": "opened", "hold": "held"}.get(move, "bid")
        bid = contract_name(move if move in CONTRACTS else self.bid)
        yield event(self.judge(move).rule, said, self.turn, contract=bid)
        if isinstance(after, Exchange):
            forced = self.holder is None and move == "pass"
            rule, key = ("all-pass", "all-passed") if forced else ("third-bidder", "declares")
            yield event(rule, key, after.turn, contract=contract_name(after.terms.contract), strong=True)
            yield after.start_taken()
        elif isinstance(after, Auction) and after.duel_over and not self.duel_over:
            yield event("third-bidder", "duel-over", after.holder, third=Seat(after.turn))

    def masked(self, seat: int) -> Phase:
        return replace(self, hands=only_own(self.hands, seat), stock=face_down(self.stock))
