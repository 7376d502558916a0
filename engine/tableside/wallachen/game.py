"""Wallachen as the shared parts see it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from tableside.cards.dealing import Dealt
from tableside.cards.game import CardGame
from tableside.cards.layout import CardLayout
from tableside.cards.match import Standing
from tableside.cards.sampling import Guess
from tableside.errors import InputError, quoted
from tableside.events import Event, event
from tableside.notation import whole_number, words
from tableside.options import Option, Options, flag, number
from tableside.phase import Phase
from tableside.state import State
from tableside.wallachen import bot, layout, sampling, tasks
from tableside.wallachen.auction import CALLS
from tableside.wallachen.doppler import Doppler
from tableside.wallachen.exchange import Switch
from tableside.wallachen.play import Answering
from tableside.wallachen.position import ending
from tableside.wallachen.rules import RULES
from tableside.wallachen.terms import CONTRACTS, PACK, SEATS, TRICKS, Terms

_UNSAID = {Doppler: "keep", Switch: "stay", Answering: "pass"}


def _read_values(typed: object) -> tuple[int, ...]:
    values = words(typed) if isinstance(typed, str) else typed
    if not isinstance(values, Iterable) or isinstance(values, Mapping) or len(values := list(values)) != 6:
        raise InputError(f"option values needs six numbers ({', '.join(CONTRACTS)}), not {quoted(typed)}")
    return tuple(whole_number(value, "each number of option values", 0, 10_000) for value in values)


class Wallachen(CardGame):
    name = "wallachen"
    rules = RULES
    options = (
        number("deals", 6, 1, 1000, menu=(1, 3, 6, 9, 12)),
        flag("always_trumps"),
        Option("values", (1, 2, 3, 4, 5, 6), _read_values, advanced=True),
    )
    questions = tasks.QUESTIONS
    goals = tasks.GOALS
    bots = {"basic": bot.basic}

    pack = PACK
    decks = {"bavarian": {}, "french": {"E": "C", "G": "S", "S": "D", "O": "Q", "U": "J"}}
    seats = len(SEATS)
    hand_size = TRICKS
    calls = (*CALLS, "six", "double", "keep", "stay", "kontra", "re")
    card_verbs = ("discard",)
    most_drawn = 2
    match_rule = "match"

    def position(
        self,
        /,
        hands: object = None,
        trump: object = None,
        leader: object = 0,
        declarer: object = 0,
        contract: object = "six",
        tricks: object = None,
        **given: Any,
    ) -> State:
        """A few cards each, in mid-play. `tricks` is how many the declarer has taken so far."""
        options = Options(self.options, given)
        return self.started(
            "position", options, *ending(options, hands, trump, leader, declarer, contract, tricks)
        )

    def begin(self, standing: Standing, dealt: Dealt) -> Phase:
        return Doppler.of(Terms(standing.options, standing.dealer), dealt)

    def unsaid(self, phase: Phase) -> str | None:
        return _UNSAID.get(type(phase))

    def is_decided(self, standing: Standing) -> bool:
        return bool(standing.played >= standing.options["deals"])

    def match_opening(self, standing: Standing) -> Iterator[Event]:
        yield event("match", "match", n=standing.options["deals"])

    def guess(self, phase: Phase, seat: int, events: Sequence[Event], rng: Random) -> Guess:
        return sampling.guess(phase, seat, events, rng)

    def deal_layout(self, phase: Phase, seat: int | None) -> CardLayout:
        return layout.layout(phase)


GAME = Wallachen()
