"""The card table and the dice table, for a notebook."""

from __future__ import annotations

from random import Random
from typing import Any, ClassVar

import traitlets

from tableside.cards.game import CardGame
from tableside.errors import InputError, quoted
from tableside.notation import named, whole_number
from tableside.stages import WHOLE_GAME
from tableside.state import State
from tableside_widgets.scenes.look import Json
from tableside_widgets.sitting import Sitting
from tableside_widgets.surface import Click, Surface
from tableside_widgets.wording import names_around


class _Table(Surface):
    _for_cards: ClassVar[bool]

    # Neither is synced: the state holds hidden cards, and the seat decides who sees them.
    state = traitlets.Any()
    seat = traitlets.Any()

    def __init__(
        self,
        state: State,
        seat: int | None = 0,
        *,
        lang: str = "en",
        deck: str = "",
        stage: str = WHOLE_GAME,
        seed: int | None = None,
        **widget: Any,
    ) -> None:
        """`seat` is yours and bots play the others; with None all is open and you move for everyone.

        `seed` makes the bots and the dice repeat. `deck` picks other art for the cards, such as "french".
        At an early `stage` of a course, bots do for everyone what it has not taught yet.
        """
        self._rng, self._stage = Random(seed), stage
        self._sitting = self._seated(state, seat, lang)
        self._sitting.deck = deck and named(deck, "deck", getattr(state.game, "decks", ()))
        super().__init__(lang, state=state, seat=seat, **widget)
        self.observe(self._assigned, ["state", "seat"])

    def _seated(self, state: object, seat: object, lang: str) -> Sitting:
        name = type(self).__name__
        if not isinstance(state, State):
            raise InputError(
                f"{name} needs a game's state, such as a deal or a match, not {quoted(type(state))}"
            )
        if isinstance(state.game, CardGame) != self._for_cards:
            raise InputError(f"{state.game.name} is not played on a {name}; use the other table")
        if seat is None:
            return Sitting(
                state, range(state.players), (), lang, self._rng, open_hands=True, stage=self._stage
            )
        own = whole_number(seat, "seat", 0, state.players - 1)
        return Sitting(
            state,
            [own],
            names_around(own, state.players, lang),
            lang,
            self._rng,
            open_hands=False,
            stage=self._stage,
        )

    @traitlets.validate("state", "seat")
    def _checked(self, proposal: Any) -> object:
        if self.comm is not None:
            given = {"state": self.state, "seat": self.seat, proposal.trait.name: proposal.value}
            self._seated(given["state"], given["seat"], self._lang)
        return proposal.value

    def _assigned(self, change: Any) -> None:
        old = self._sitting
        if change.name == "seat" or self.state is not old.state:
            self._sitting = self._seated(self.state, self.seat, self._lang)
            self._sitting.deck = old.deck if self.state.game is old.state.game else ""
            self._redraw()

    def _drawn(self) -> Json:
        return self._sitting.screen()

    def _clicked(self, click: Click) -> None:
        self._sitting.clicked(click)
        self.state = self._sitting.state

    def __repr__(self) -> str:
        return repr(self.state if self.seat is None else self.state.view(self.seat))


class CardTable(_Table):
    """A card game on the felt. `state` follows the clicks; assign to it to change the table."""

    _for_cards = True


class DiceTable(_Table):
    """A dice game on the felt. `state` follows the clicks; assign to it to change the table."""

    _for_cards = False
