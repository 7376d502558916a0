"""Tarokk as the shared parts see it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from tableside.cards.dealing import Dealt
from tableside.cards.game import CardGame
from tableside.cards.layout import CardLayout
from tableside.cards.match import Standing
from tableside.cards.sampling import Guess
from tableside.errors import InputError
from tableside.events import Event, event
from tableside.notation import named, parts, whole_number
from tableside.options import Options, number, one_of
from tableside.phase import Phase
from tableside.state import State
from tableside.tarokk import auction_tasks, bot, layout, match_tasks, meaning_tasks, sampling, tasks
from tableside.tarokk.auction import CALLS, Auction
from tableside.tarokk.ending import Ended
from tableside.tarokk.exchange import Exchange
from tableside.tarokk.pack import HONOURS, PACK, TAROKKS, TRICKS
from tableside.tarokk.position import ending
from tableside.tarokk.profiles import PROFILES
from tableside.tarokk.rules import RULES
from tableside.tarokk.stages import STAGES
from tableside.tarokk.terms import ACTIVE, BONUSES, SIDES, Carry, DealPhase, Terms, name_of
from tableside.tarokk.unplayed import Void
from tableside.words import Phrase, Seat, phrase


def _for_four(options: Options) -> Options:
    if options["players"] != ACTIVE:
        raise InputError("option players is for a match: a single deal has just the four active seats")
    return options


class TarokkState(State):
    """Once the auction is over, a deal says how it ended; before that, and if all passed, these are None."""

    __slots__ = ()

    @property
    def _terms(self) -> Terms | None:
        deal = self.phase.inner
        return deal.terms if isinstance(deal, DealPhase) else None

    @property
    def declarer(self) -> int | None:
        return self._terms.declarer if self._terms else None

    @property
    def contract(self) -> str | None:
        return self._terms.contract if self._terms else None

    @property
    def must_call(self) -> str | None:
        """The card that a binding invitation or a yield has promised."""
        return self._terms.promise.card if self._terms and self._terms.promise else None


class Tarokk(CardGame):
    name = "tarokk"
    rules = RULES
    options = (
        one_of("profile", *PROFILES),
        number("players", 4, 4, 6),
        number("rounds", 1, 1, 100, menu=(1, 2, 3)),
    )
    questions = tasks.QUESTIONS | match_tasks.QUESTIONS | auction_tasks.QUESTIONS | meaning_tasks.QUESTIONS
    goals = tasks.GOALS | match_tasks.GOALS | auction_tasks.GOALS
    bots = {"basic": bot.basic}
    stages = STAGES

    pack = PACK
    decks = {"tarokk": {}}
    clockwise = False
    seats = ACTIVE
    hand_size = TRICKS
    groups = {"honours": HONOURS}
    calls = (*CALLS, "annul", "keep", *BONUSES)
    card_verbs = ("discard",)
    most_drawn = 3
    claims = ("call", "tarokks")
    shows_hands = ("annulled",)
    told_discards = TAROKKS
    match_rule = "game-end"
    state = TarokkState

    def position(
        self,
        /,
        hands: object = None,
        leader: object = 0,
        declarer: object = 0,
        partner: object = None,
        contract: object = "three",
        tricks: object = None,
        points: object = None,
        announced: object = None,
        trump: object = None,
        **given: Any,
    ) -> State:
        """A few cards each. `tricks` and `points` are the declarers' so far; no `partner` means alone."""
        if trump is not None and str(trump).upper() not in ("T", "TAROKK", "TAROKKS"):
            raise InputError("trump: the tarokks are always trumps; leave it out")
        options = _for_four(Options(self.options, given))
        keywords, phase = ending(
            options, hands, leader, declarer, partner, contract, tricks, points, announced
        )
        return self.started("position", options, keywords, phase)

    def started(self, kind: str, options: Options, keywords: Mapping[str, object], phase: Phase) -> State:
        return super().started(kind, _for_four(options) if kind == "deal" else options, keywords, phase)

    def new_match(self, rng: Random, /, **options: Any) -> State:
        """With the seat draw: whoever draws the tarokk is the first forehand."""
        return self.match(dealer=rng.randrange(Options(self.options, options)["players"]), **options)

    def read_move(self, verb: str, parts: list[str]) -> str:
        match verb.strip().lower().replace("-", "_"), parts:
            case "call", [card]:
                return f"call:{PACK.card(card)}"
            case "tarokks", [count]:
                return f"tarokks:{whole_number(count, 'the count', 0, TRICKS)}"
            case "kontra", [item]:
                return f"kontra:{named(item, 'item', ['game'])}"
            case "kontra", [side, bonus]:
                return (
                    f"kontra:{named(side, 'side', SIDES)},{named(bonus.replace('-', '_'), 'bonus', BONUSES)}"
                )
            case bonus, [] if bonus in BONUSES:
                return bonus
        return super().read_move(verb, parts)

    def label(self, move: str) -> Phrase:
        match parts(move):
            case "call", [card]:
                return phrase("move.call", card=card)
            case "tarokks", [count]:
                return phrase("move.tarokks", n=int(count))
            case "kontra", item:
                return phrase("move.kontra", bonus=name_of("bonus", item[-1]))
            case "answer", [name]:
                return phrase(f"drill.answer.{name}")
        return name_of("bonus", move) if move in BONUSES else super().label(move)

    def begin(self, standing: Standing, dealt: Dealt) -> Phase:
        return Auction.of(Terms(standing.options, standing.dealer, standing.carry or Carry()), dealt)

    def unsaid(self, phase: Phase) -> str | None:
        return "keep" if isinstance(phase, Exchange) and not phase.due else None

    def following(self, standing: Standing, ended: Phase) -> Standing:
        assert isinstance(ended, DealPhase)
        terms = ended.terms
        mayor, spells = terms.carry
        if isinstance(ended, Void) and not ended.counts:
            spells += (terms.players,) if terms.profile.void_deals_double else ()
            return standing._replace(carry=Carry(mayor, spells))
        if isinstance(ended, Ended) and ended.caught is not None:
            mayor = ended.caught
        carry = Carry(mayor, tuple(left - 1 for left in spells if left > 1))
        return super().following(standing, ended)._replace(carry=carry)

    def is_decided(self, standing: Standing) -> bool:
        return bool(standing.played >= standing.options["rounds"] * standing.options["players"])

    def match_opening(self, standing: Standing) -> Iterator[Event]:
        players = standing.options["players"]
        yield event("game-end", "match", n=standing.options["rounds"] * players)
        yield event("seat-draw", "seat-draw", (standing.dealer + 1) % players, dealer=Seat(standing.dealer))

    def guess(self, phase: Phase, seat: int, events: Sequence[Event], rng: Random) -> Guess:
        return sampling.guess(phase, seat, events, rng)

    def deal_layout(self, phase: Phase, seat: int | None) -> CardLayout:
        return layout.layout(phase, seat)


GAME = Tarokk()
