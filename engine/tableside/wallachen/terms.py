"""The pack, the contracts, and the terms on which a deal is played."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from tableside.cards.pack import Pack
from tableside.cards.tricks import Order, starting_with
from tableside.options import Options
from tableside.phase import Phase
from tableside.words import Phrase, phrase

RANKS = ("A", "K", "O", "U", "10", "9", "8", "7")
PACK = Pack(
    "wallachen",
    dict.fromkeys("EGHS", RANKS),
    signs={"E": "♣", "G": "♠", "H": "♥", "S": "♦"},
    stand_ins={"O": "Q", "U": "J"},
)
SEATS = (0, 1, 2)
TRICKS = 10
FIRST_PACKET = 3

# From low to high, each with the numbers of tricks that make it.
MADE_WITH = {
    "six": range(6, 11),
    "seven": range(7, 11),
    "eight": range(8, 11),
    "nine": range(9, 11),
    "bettel": range(1),
    "mord": range(10, 11),
}
CONTRACTS = tuple(MADE_WITH)
ALL_OR_NOTHING = ("bettel", "mord")


def above(contract: str) -> tuple[str, ...]:
    return CONTRACTS[CONTRACTS.index(contract) + 1 :]


def contract_name(contract: str) -> Phrase:
    return phrase(f"contract.{contract}")


@cache
def order_for(trump: str | None) -> Order:
    return Order(PACK, trump)


class Terms(NamedTuple):
    """What the whole table knows about a deal."""

    options: Options
    dealer: int
    doubled: tuple[int, ...] = ()
    declarer: int | None = None
    contract: str = "six"
    kontra_by: int | None = None
    re: bool = False

    @property
    def from_forehand(self) -> tuple[int, ...]:
        return starting_with(SEATS, (self.dealer + 1) % len(SEATS))

    @property
    def declaring(self) -> int:
        """The declarer, once there must be one."""
        assert self.declarer is not None
        return self.declarer

    @property
    def has_trumps(self) -> bool:
        return self.contract not in ALL_OR_NOTHING or bool(self.options["always_trumps"])

    @property
    def multiplier(self) -> int:
        return 1 << len(self.doubled) + (self.kontra_by is not None) + self.re

    def base(self, contract: str) -> int:
        return int(self.options["values"][CONTRACTS.index(contract)])

    @property
    def value(self) -> int:
        return self.base(self.contract) * self.multiplier


class DealPhase(Phase):
    __slots__ = ()
    terms: Terms

    @property
    def scores(self) -> tuple[int, ...]:
        return (0, 0, 0)
