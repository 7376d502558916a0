"""What a game tells the analysis. Its package has one instance of a subclass: `ANALYST`, in `analyst.py`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from tableside.cards.dealing import Dealt
from tableside.cards.pack import Card
from tableside.events import Event
from tableside.game import Game
from tableside.phase import Phase

if TYPE_CHECKING:
    from random import Random

    import pandas as pd

    from tableside.analysis.contest import Contest
    from tableside.analysis.kernel import Ints
    from tableside.view import View

Facts = dict[str, Any]


class Analyst:
    # How many guesses at the hidden cards compete, by how well they fit the bidding, for one sample.
    rivals: ClassVar[int] = 1
    # Milliseconds to draw a sample, and to play one out from each stage: nearly twice what they take on a
    # modest core. Advice plans by these and not by the clock, so that a seed repeats it.
    sample_cost: ClassVar[float] = 1
    costs: ClassVar[Mapping[str, float]] = {}
    # The stages in which a move is a bid.
    bidding: ClassVar[Sequence[str]] = ()
    # With no more cards than this in hand, advice in the play has its samples played out perfectly.
    solved_from: ClassVar[int] = 0

    def facts(self, ended: Phase) -> Facts:
        """The game's own columns for a finished deal or game: the same keys every time."""
        raise NotImplementedError

    def advice(self, view: View, rng: Random, seconds: float, n: int | None) -> pd.DataFrame | None:
        """The table of `advise`, from a game that has no cards to sample."""
        return None

    def wins(self, view: View, moves: Sequence[str], n: int, rng: Random) -> dict[str, list[int]] | None:
        """In a game that is a race: for each move, whether the seat won each of the same `n` games."""
        return None

    def made(self, ended: Phase) -> bool | None:
        """Whether the contract was made; None if there was none."""
        return None

    def declares(self, ended: Phase, seat: int) -> bool:
        """Whether the contract was that of a seat's side."""
        return False

    def margin(self, ended: Phase, seat: int) -> int:
        """Tricks or card points, the more the better for a seat: it ranks moves that score the same."""
        return 0

    def cost(self, phase: Phase) -> float:
        """The planned milliseconds to play one sample out from here."""
        return self.costs.get(phase.stage, 1)

    def fit(self, dealt: Dealt, phase: Phase, events: Sequence[Event], seat: int) -> float:
        """Roughly, the logarithm of how likely the other seats' bids are with these hands."""
        return 0

    def contest(self, phase: Phase) -> Contest | None:
        """The card play from here for the seat to move, if only the cards can change its course."""
        return None

    def only_cards(self, phase: Phase) -> bool:
        """Whether a rollout may hand over to the kernel: no call is to be made before the next card."""
        return phase.stage == "play"

    def after_cards(self, phase: Phase, cards: Iterable[Card]) -> Phase:
        """The end of a contest's line, with any bonus claimed on the way."""
        for card in cards:
            phase = phase.after(card)
        return phase

    def outcomes(self, phase: Phase, contest: Contest, reports: Ints, chance: Ints) -> Outcomes | None:
        """How random playouts ended, if the kernel's reports tell. `chance` has random bits for each."""
        return None


class Outcomes:
    """Playouts sorted by how they ended, so that the readable engine scores one of each kind."""

    # Games with the same number have the same scores and facts, but for the `columns` given here.
    kinds: Ints
    columns: Mapping[str, Ints]

    def __init__(self, kinds: Ints, columns: Mapping[str, Ints]) -> None:
        self.kinds, self.columns = kinds, columns

    def moves(self, game: int, cards: list[Card]) -> Sequence[str]:
        """All of one playout's moves, given its cards."""
        return cards


@cache
def analyst_of(game: Game) -> Analyst:
    analyst: Analyst = import_module(f"tableside.{game.name}.analyst").ANALYST
    return analyst
