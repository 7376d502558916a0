"""A match: deal after deal, each new one a chance move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from tableside.cards.dealing import Dealt, shuffled
from tableside.errors import InputError
from tableside.events import Event, event
from tableside.notation import parts
from tableside.options import Options
from tableside.phase import CHANCE, Phase, Turn
from tableside.rules import Ruling, allow, refuse
from tableside.words import Seat

if TYPE_CHECKING:
    from tableside.cards.game import CardGame

NEW_DEAL = "new-deal"


class Standing(NamedTuple):
    """A match between two deals."""

    game: CardGame
    options: Options
    totals: tuple[int, ...]
    dealer: int
    played: int = 0
    # Whatever else the game takes from one deal into the next.
    carry: Any = None


@dataclass(frozen=True, slots=True)
class Match(Phase):
    standing: Standing
    # Each deal as it ended. The last may be under way, and stays on the table until the next is dealt.
    deals: tuple[Phase, ...] = ()

    @property
    def running(self) -> Phase | None:
        return self.deals[-1] if self.deals and self.deals[-1].turn is not None else None

    @property
    def stage(self) -> str:
        return self.running.stage if self.running else "shuffle"

    @property
    def inner(self) -> Phase:
        return self.deals[-1] if self.deals else self

    @property
    def turn(self) -> Turn:
        if self.running:
            return self.running.turn
        return None if self.standing.game.is_decided(self.standing) else CHANCE

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.totals

    def moves(self) -> Iterable[str]:
        return self.inner.moves() if self.running else ()

    def legal(self) -> tuple[str, ...]:
        return self.inner.legal() if self.running else ()

    def judge(self, move: str) -> Ruling:
        if self.running:
            return self.running.judge(move)
        verb, cards = parts(move)
        if verb != "deal":
            return refuse("wrong-phase")
        return allow("deal") if sorted(cards) == sorted(self.standing.game.pack.all) else refuse("deal")

    def after(self, move: str) -> Phase:
        standing, game = self.standing, self.standing.game
        if not self.running:
            return Match(standing, (*self.deals, game.begin(standing, game.dealt_by(move))))
        deal = self.running.after(move)
        if deal.turn is None:
            standing = game.following(standing, deal)
        return Match(standing, (*self.deals[:-1], deal))

    def opening(self) -> Iterable[Event]:
        return self.standing.game.match_opening(self.standing)

    def narrate(self, move: str, after: Phase) -> Iterator[Event]:
        standing, game = self.standing, self.standing.game
        assert isinstance(after, Match)
        if not self.running:
            facts = {"n": standing.played + 1, "dealer": Seat(standing.dealer), "strong": True}
            yield event("deal", NEW_DEAL, **facts).secret(NEW_DEAL, **facts)
            yield from after.inner.opening()
            return
        yield from self.running.narrate(move, after.inner)
        if not after.running:
            yield from game.between_deals(standing, after.standing)
        if after.turn is None:
            best = max(after.scores)
            winners = tuple(Seat(seat) for seat, total in enumerate(after.scores) if total == best)
            yield event(game.match_rule, "match-won", winners=winners, total=best, strong=True)

    def masked(self, seat: int) -> Phase:
        return Match(self.standing, tuple(deal.masked(seat) for deal in self.deals))

    def plain_move(self) -> str:
        return self.running.plain_move() if self.running else self.draw(Random(self.standing.played))

    def chances(self) -> dict[str, Fraction]:
        if self.turn == CHANCE:
            raise InputError("there are too many deals to list; draw(rng) makes one")
        return Phase.chances(self)

    def draw(self, rng: Random) -> str:
        if self.turn != CHANCE:
            return Phase.draw(self, rng)
        return Dealt((), tuple(shuffled(self.standing.game.pack.all, rng))).move
