"""A scenario in the making: what the teacher has chosen, and what follows from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tableside.errors import InputError
from tableside.notation import tidy
from tableside.scenarios.scenario import Scenario, Task
from tableside.state import State
from tableside_widgets.making.offers import Offer, asking, goals, lines, moves_by, questions

_MOST_WATCHED = 40


class Draft:
    """Each choice is a wish, which holds wherever the position allows it."""

    def __init__(self, state: State, end: State) -> None:
        self.kind: Task = "choose"
        self.wanted_seat: int | None = None
        self.open = False
        self.scripted = True
        self.watched = 3
        self.wanted_names: dict[str, str] = {}
        self.wanted_arguments: dict[str, tuple[str, ...]] = {}
        self.teaches: list[str] = []
        self.put(state, end)

    def put(self, state: State, end: State) -> None:
        """Go to a moment of the game that leads to `end`."""
        self.states = [end]
        while (before := self.states[-1].before) is not None:
            self.states.append(before)
        self.states.reverse()
        self.at = len(state.moves)
        self.teaches = [rule for rule in self.teaches if rule in state.game.rules]
        self._offers: dict[object, list[Offer]] = {}

    @property
    def state(self) -> State:
        return self.states[self.at]

    @property
    def later(self) -> Sequence[str]:
        return self.states[-1].moves[self.at :]

    @property
    def watchable(self) -> int:
        return min(len(self.later), _MOST_WATCHED)

    @property
    def seat(self) -> int:
        state = self.state
        if self.wanted_seat is not None and self.wanted_seat < state.players:
            return self.wanted_seat
        return state.turn if isinstance(state.turn, int) else 0

    @property
    def blank(self) -> Scenario:
        """The position and the learner, with nothing asked."""
        return Scenario("draft", "maker/draft/draft", (), self.state, self.seat, self.open, self.kind, ())

    @property
    def followed(self) -> tuple[list[str], list[str]]:
        """The learner's later moves, and the others'."""
        return moves_by(self.blank, self.later)

    @property
    def _scripted_blank(self) -> Scenario:
        return replace(self.blank, script=tuple(self.followed[1]) if self.scripted else ())

    @property
    def offers(self) -> list[Offer]:
        key = (self.at, self.seat, self.kind, self.scripted)
        if key not in self._offers:
            if self.kind == "do":
                blank = self._scripted_blank
                self._offers[key] = goals(blank, lines(blank, self.followed[0]))
            else:
                self._offers[key] = questions(self.blank)
        return self._offers[key]

    @property
    def offer(self) -> Offer | None:
        wanted = self.wanted_names.get(self.kind)
        return min(self.offers, key=lambda each: (each.name != wanted, not each.likely), default=None)

    @property
    def arguments(self) -> tuple[str, ...]:
        offer = self.offer
        if offer is None or offer.argument is None:
            return ()
        wanted = self.wanted_arguments.get(f"{self.kind}.{offer.name}")
        if wanted is None:
            return offer.usual
        if offer.argument.kind == "typed":
            return (
                tuple("".join(tidy(each).replace(",", "").split()) for each in wanted if each.strip())
                or offer.usual
            )
        kept = tuple(each for each in offer.pool if each in wanted)
        return kept if kept or (offer.argument.optional and not wanted) else offer.usual

    def scenario(self) -> Scenario | None:
        """Without its texts; None if no task of this kind fits. Raises InputError for unfit arguments."""
        if self.kind == "watch":
            return replace(self.blank, asks=tuple(self.later[: self.watched])) if self.later else None
        if self.offer is None:
            return None
        blank = self._scripted_blank if self.kind == "do" else self.blank
        scenario = asking(blank, self.offer.name, self.arguments)
        if self.kind != "do":
            scenario.answer  # noqa: B018
        elif scenario.begin().verdict is not None:
            raise InputError("the goal is settled before the learner has moved")
        return scenario
