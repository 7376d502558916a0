"""People and bots at one screen, playing a game."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random

from tableside.bots import Advice, because, bot
from tableside.cards.game import CardGame
from tableside.errors import IllegalMove
from tableside.notation import named, parts
from tableside.phase import CHANCE
from tableside.stages import WHOLE_GAME
from tableside.state import State
from tableside.words import Voice, phrase
from tableside_widgets.scenes.controls import clicked_move, later, offer_moves, waiting
from tableside_widgets.scenes.look import Json, Look, action, label_at
from tableside_widgets.scenes.screen import Notice, refusal, screen
from tableside_widgets.surface import Click
from tableside_widgets.wording import table_voice

BOT_PAUSE = 650
_HAND_OVER_PAUSE = 900
_BOT_REFLEX = (1300, 2600)


class Sitting:
    """With `open_hands`, or with nobody but bots, the whole state is on show; else one person's view."""

    def __init__(
        self,
        state: State,
        people: Collection[int],
        names: Sequence[str],
        lang: str,
        rng: Random,
        *,
        open_hands: bool,
        stage: str = WHOLE_GAME,
    ) -> None:
        self.state = state
        self.stage = named(stage, "stage", (*state.game.stages, WHOLE_GAME))
        self._taught = state.game.stages.get(self.stage)
        self.people = sorted(people)
        self.names = names
        self.deck = ""
        self._lang = lang
        self._rng = rng
        self._open = open_hands or not people
        self._curtained = len(people) > 1 and bool(state.game.hidden) and not open_hands
        # Who has the screen; None while it is being handed over.
        self._holder = None if self._curtained else min(people, default=0)
        self._notice: Notice | None = None
        self._picking = False
        self._aided = True

    def clicked(self, click: Click) -> None:
        self._notice = None
        state, mine = self.state, self._is_mine()
        match click.get("do"):
            case "move" if mine:
                self._move(clicked_move(click))
            case "call" if state.turn == CHANCE and state.layout().race and click.get("seat") in self.people:
                self._move(f"call:{click['seat']}")
            case "next" if state.turn == CHANCE:
                self._chance()
            case "next" if isinstance(state.turn, int) and not self._awaits_person(state):
                self._bots_move()
            case "hint" if mine and isinstance(state.turn, int):
                advice = self._advice(state.turn)
                said = phrase(
                    "table.advice", move=label_at(state, advice.move), reason=self._voice()(advice.reason)
                )
                self._notice = Notice("info", said, marks=hinted(advice.move))
            case "pick":
                self._picking = not self._picking
            case "undo":
                self.state, self._picking = self._undone() or state, False
            case "deck":
                self.deck = self._other_deck()
            case "cover":
                self._holder = None
            case "ready":
                self._holder = self._next_person()

    def _move(self, move: str) -> None:
        try:
            self.state, self._picking = self.state.play(move), False
        except IllegalMove as refused:
            self._notice = refusal(refused.ruling, move)

    def _advice(self, seat: int) -> Advice:
        view = self.state.view(seat)
        advice = bot(view.game).explain(view, self._rng)
        move = self._taught.instead(view, advice.move) if self._taught else advice.move
        return advice if move == advice.move else because(move, "at-this-stage")

    def _bots_move(self) -> None:
        """One move, or at once all those of the phases that are not taught yet."""
        while isinstance(self.state.turn, int):
            quiet = not self._is_played(self.state)
            self.state = self.state.play(self._advice(self.state.turn).move)
            if not quiet or self._is_played(self.state):
                break

    def _is_played(self, state: State) -> bool:
        return self._taught is None or state.phase.stage in self._taught.played

    def _awaits_person(self, state: State) -> bool:
        return state.turn in self.people and self._is_played(state)

    def _chance(self) -> None:
        state = self.state
        bots = [seat for seat in range(state.players) if seat not in self.people]
        won_race = state.layout().race and bots
        self.state = state.play(f"call:{self._rng.choice(bots)}") if won_race else state.draw(self._rng)

    def _is_mine(self) -> bool:
        return self._awaits_person(self.state) and (not self._curtained or self.state.turn == self._holder)

    def _next_person(self) -> int:
        turn = self.state.turn if isinstance(self.state.turn, int) else 0
        return next((seat for seat in self.people if seat >= turn), self.people[0])

    def _undone(self) -> State | None:
        """The state before a person last moved."""
        state = self.state.before
        while state is not None and not self._awaits_person(state):
            state = state.before
        return state

    def _other_deck(self) -> str:
        decks = list(self.state.game.decks) if isinstance(self.state.game, CardGame) else [""]
        return decks[(decks.index(self.deck or decks[0]) + 1) % len(decks)] if len(decks) > 1 else ""

    def _voice(self) -> Voice:
        return table_voice(self.state.game, self._lang, self.names, self.deck)

    def screen(self, *tools: Json) -> Json:
        state, voice = self.state, self._voice()
        if self._holder is None:
            seat = self._next_person()
            ready = action("ready", voice("table.ready"), "eye", primary=True)
            curtain = {
                "text": voice("table.hand-over", name=self.names[seat]),
                "avatar": seat,
                "button": ready,
            }
            return {"curtain": curtain, "tools": list(tools)}
        viewer = self._holder if self._curtained or self._open else self._next_person()
        look = Look(
            state if self._open else state.view(viewer), voice, self._holder, self.deck, stay=state.over
        )
        look.marks = dict(self._notice.marks) if self._notice else {}
        look.hides = self._taught.hides if self._taught else frozenset()
        turn = self._turn(look)
        own = [
            action("undo", voice("table.undo"), "undo", disabled=self._undone() is None),
            action("hint", voice("table.hint"), "hint", disabled=not self._is_mine()),
        ]
        if deck := self._other_deck():
            own.append(action("deck", voice(f"deck.{deck}"), "cards"))
        return screen(look, self._notice, tools=[*own, *tools], **turn)

    def _turn(self, look: Look) -> Json:
        """The controls and, if nobody has to click, what happens by itself."""
        state = self.state
        if self._is_mine():
            controls = offer_moves(look, dimmed=self._aided, picking=self._picking, stage=self._taught)
            if len(self.people) > 1 and isinstance(state.turn, int):
                controls["prompt"] = look.voice(
                    "table.to", name=look.name(state.turn), prompt=controls["prompt"]
                )
            return {"controls": controls}
        if self._awaits_person(state):
            return {"controls": waiting(look), "auto": later("cover", _HAND_OVER_PAUSE)}
        if state.turn == CHANCE:
            return self._chance_turn(look)
        return {"controls": waiting(look), "auto": None if state.over else later("next", BOT_PAUSE)}

    def _chance_turn(self, look: Look) -> Json:
        voice, layout = look.voice, look.layout
        auto = None
        if layout.race:
            buttons = [
                action(f"call:{seat}", voice("move.call"), "star", primary=True, detail=look.name(seat))
                | {"send": {"do": "call", "seat": seat}}
                for seat in self.people
            ]
            if len(self.people) < self.state.players:
                auto = later("next", self._rng.randint(*_BOT_REFLEX))
        elif layout.actor in self.people:
            buttons = [action("next", voice("move.roll"), "dice", primary=True)]
        elif self.state.phase.inner.turn is None:
            buttons = [action("next", voice("table.next-deal"), "cards", primary=True)]
        else:
            buttons, auto = [], later("next", BOT_PAUSE)
        prompt = voice(layout.prompt) if layout.prompt and buttons else ""
        return {
            "controls": {"prompt": prompt, "groups": [{"buttons": buttons}] if buttons else []},
            "auto": auto,
        }


def hinted(move: str) -> list[tuple[str, str]]:
    """Marks for a move's button or card, and for whatever must be picked to make it."""
    picked = [f"seat:{part}" if part.isdigit() else part for part in parts(move)[1]]
    return [(name, "hint") for name in (move, *picked)]
