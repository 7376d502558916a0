"""The terms on which a deal is played: all that the whole table has been told."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from tableside.cards.pack import Card, Cards
from tableside.cards.tricks import starting_with
from tableside.options import Options
from tableside.phase import Phase
from tableside.tarokk.profiles import PROFILES, Profile
from tableside.words import Phrase, phrase

ACTIVE = 4
# From low to high; a contract's game value is its place here, from 1.
CONTRACTS = ("three", "two", "one", "solo")
TALON_SHARES = {"three": (3, 1, 1, 1), "two": (2, 2, 1, 1), "one": (1, 2, 2, 1), "solo": (0, 2, 2, 2)}
DECLARERS, DEFENDERS = SIDES = ("declarers", "defenders")
HIGHEST_KONTRA = 5


class Bonus(NamedTuple):
    rule: str
    silent: int
    # Whether `silent` is a multiple of the game value.
    of_game: bool = False


BONUSES = {
    "trull": Bonus("trull", 1),
    "four_kings": Bonus("four-kings", 1),
    "double": Bonus("double-game", 2, of_game=True),
    "volat": Bonus("volat", 3, of_game=True),
    "pagat_ultimo": Bonus("pagat-ultimo", 5),
    "xxi_catch": Bonus("xxi-catch", 21),
}


def game_value(contract: str) -> int:
    return CONTRACTS.index(contract) + 1


def silent_value(bonus: str, contract: str) -> int:
    """An announced bonus is worth twice this."""
    return BONUSES[bonus].silent * (game_value(contract) if BONUSES[bonus].of_game else 1)


def other(side: str) -> str:
    return DEFENDERS if side == DECLARERS else DECLARERS


def name_of(kind: str, name: object) -> Phrase:
    """A contract, a side, a bonus or a kontra level, to be spoken."""
    return phrase(f"{kind}.{name}")


class Announcement(NamedTuple):
    side: str
    bonus: str
    kontra: int = 0


class Promise(NamedTuple):
    """An invitation or a yield."""

    seat: int
    card: Card


class Discarded(NamedTuple):
    """What the table is told of one seat's discard."""

    seat: int
    # None where the number is not told.
    tarokks: int | None
    shown: Cards


class Carry(NamedTuple):
    """What a match takes from deal to deal."""

    mayor: int | None = None
    # For each void deal that still doubles the payments, how many more deals it does.
    spells: tuple[int, ...] = ()


@cache
def _active(players: int, dealer: int) -> tuple[int, ...]:
    around = starting_with(tuple(range(players)), (dealer + 1) % players)
    opposite = (dealer + 3) % players if players == 6 else None
    return tuple(seat for seat in around if seat != opposite)[:ACTIVE]


@cache
def _active_from(players: int, dealer: int, first: int) -> tuple[int, ...]:
    return starting_with(_active(players, dealer), first)


class Terms(NamedTuple):
    options: Options
    dealer: int
    carry: Carry = Carry()
    declarer: int | None = None
    contract: str | None = None
    # Set once it binds.
    promise: Promise | None = None
    discarded: tuple[Discarded, ...] = ()
    called: Card | None = None
    game_kontra: int = 0
    announced: tuple[Announcement, ...] = ()
    counts: tuple[tuple[int, int], ...] = ()
    # Who has shown a side by announcing or by kontra, in order.
    spoke_for: tuple[tuple[int, str], ...] = ()
    # Who discarded the called card, once a compulsory kontra has told; and who has shown that they did not.
    discarder: int | None = None
    cleared: tuple[int, ...] = ()
    # In a position the sides are given: the declarer and any partner.
    given_side: tuple[int, ...] = ()

    @property
    def profile(self) -> Profile:
        return PROFILES[self.options["profile"]]

    @property
    def players(self) -> int:
        return int(self.options["players"])

    @property
    def seats(self) -> tuple[int, ...]:
        """The active seats, from forehand."""
        return _active(self.players, self.dealer)

    @property
    def declaring(self) -> int:
        """The declarer, once there must be one."""
        assert self.declarer is not None
        return self.declarer

    @property
    def bid(self) -> str:
        """The contract, once there must be one."""
        assert self.contract is not None
        return self.contract

    @property
    def from_declarer(self) -> tuple[int, ...]:
        return _active_from(self.players, self.dealer, self.declaring)

    @property
    def multiplier(self) -> int:
        return 1 << len(self.carry.spells)

    def share(self, seat: int) -> int:
        """How many cards of the talon a seat takes."""
        return TALON_SHARES[self.bid][self.from_declarer.index(seat)]

    def announcement(self, side: str, bonus: str) -> Announcement | None:
        return next((each for each in self.announced if each[:2] == (side, bonus)), None)


class DealPhase(Phase):
    __slots__ = ()
    terms: Terms

    @property
    def scores(self) -> tuple[int, ...]:
        return (0,) * self.terms.players
