"""Free play: a set-up panel, then a whole game that survives a reload."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import parse_qs

from tableside.errors import InputError
from tableside.game import find_game
from tableside.notation import named
from tableside.options import Options
from tableside.phase import CHANCE
from tableside.practice.review import ends_a_deal, last_deal
from tableside.scenarios.house import house_rules
from tableside.scenarios.judging import refused_attempt
from tableside.sharing import from_share_code, share_code
from tableside.stages import WHOLE_GAME
from tableside.state import State
from tableside.words import phrase
from tableside_widgets.coached import Coached, Trip
from tableside_widgets.reviewing import Review
from tableside_widgets.scenes.look import Json, action, present
from tableside_widgets.scenes.screen import Notice, noticed
from tableside_widgets.setup_panel import (
    Chair,
    Manner,
    chair_names,
    chairs_from,
    manner_from,
    panel,
    shown_values,
    typed_options,
)
from tableside_widgets.surface import Click
from tableside_widgets.wording import table_voice
from tableside_widgets.workshop import Workshop

_FORMAT = 1


class FreePlay(Workshop):
    """Any mix of people at one screen and bots. Other keywords are the options that the panel starts with."""

    _timeless = Workshop._timeless | {"review", "resume"}

    def __init__(
        self,
        game: object,
        *,
        lang: str = "en",
        stage: str = WHOLE_GAME,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        self._game = find_game(game)
        self._voice = table_voice(self._game, lang)
        self._rng = Random(seed)
        options = house_rules(Path(), self._game) | options
        self._values: dict[str, Any] = shown_values(Options(self._game.options, options))
        self._manner = Manner(named(stage, "stage", (*self._game.stages, WHOLE_GAME)))
        self._chairs: list[Chair] = []
        self._sitting: Coached | None = None
        self._review: Review | None = None
        self._setting_up = True
        self._notice: Notice | None = None
        # What the browser keeps. A game opened from a link has a place of its own, so that it replaces none.
        self._kept: Json | None = None
        self._link = ""
        super().__init__(lang, keep=f"game.{self._game.name}")

    @property
    def state(self) -> State | None:
        """The game under way, if there is one."""
        return self._sitting.state if self._sitting else None

    def _material(self) -> tuple[State, State] | None:
        return (self._sitting.state, self._sitting.state) if self._sitting else None

    def _own_clicked(self, click: Click) -> None:
        self._notice = None
        match click.get("do"):
            case "hello":
                if self._kept is None:
                    self._restore(click.get("kept"), str(click.get("search", "")))
                return
            case "new":
                self._rest()
                self._setting_up = True
            case "review":
                if self._sitting and not self._review and self._can_review(self._sitting):
                    self._rest()
                    self._review = Review(self._sitting, self._lang, self._rng, self._tripped)
            case "resume":
                self._rest()
            case "cancel":
                self._setting_up = self._sitting is None
            case "start":
                self._start(click)
            case _ if self._review:
                self._review.clicked(click)
                return
            case _ if self._sitting:
                self._sitting.clicked(click)
        self._keep()

    def _rest(self) -> None:
        """Leave the review, and drop whatever is being thought."""
        for thinker in (self._review, self._sitting):
            if thinker:
                thinker.rest()
        self._review = None

    def close(self) -> None:
        # ipywidgets also closes a widget whose arguments were refused.
        if hasattr(self, "_review"):
            self._rest()
        super().close()

    def _can_review(self, sitting: Coached) -> bool:
        if sitting.manner.real_table or not sitting.people:
            return False
        # Cards wait for the next deal, but dice roll on: a round can be reviewed during the next.
        has_deals = "deal" in self._game.kinds
        return ends_a_deal(sitting.state) if has_deals else bool(last_deal(sitting.state))

    def _tripped(self, state: State, trip: Trip) -> None:
        # Progress is one learner's, and on a shared screen nobody knows whose.
        if sum(chair.person for chair in self._chairs) == 1:
            self.send({"type": "attempt", "attempt": refused_attempt(state, trip.move, trip.rule)})

    def _start(self, click: Click) -> None:
        self._values, self._chairs = dict(click["values"]), chairs_from(click["seats"])
        try:
            self._manner = manner_from(self._values)
            state = self._game.new_match(self._rng, **typed_options(self._values))
        except InputError as error:
            self._complain("setup.refused", error)
            return
        while state.turn == CHANCE and state.phase.inner.turn is not None and state.layout().actor is None:
            state = state.draw(self._rng)
        self._seat(state, self._chairs)

    def _seat(self, state: State, chairs: list[Chair], deck: str = "") -> Coached:
        self._chairs = [*chairs, *[Chair("", False)] * state.players][: state.players]
        people = [seat for seat, chair in enumerate(self._chairs) if chair.person]
        names = chair_names(self._chairs, self._voice)
        deck = deck or (self._sitting.deck if self._sitting else "")
        self._rest()
        self._sitting = Coached(state, people, names, self._lang, self._rng, self._manner, self._tripped)
        self._sitting.deck = deck if deck in getattr(self._game, "decks", ()) else ""
        self._values, self._setting_up = shown_values(state.options), False
        return self._sitting

    def _complain(self, key: str, error: object) -> None:
        self._notice = Notice("bad", phrase(key, cause=str(error)))

    def _restore(self, kept: Any, search: str) -> None:
        self._kept = {"format": _FORMAT}
        if isinstance(kept, dict) and kept.get("format") == _FORMAT:
            self._kept = kept
        elif kept is not None:
            self._kept["unread"] = kept
            self._complain("setup.not-restored", self._voice("setup.unknown-format"))
        self._link = parse_qs(search.lstrip("?")).get("game", [""])[0]
        saved = self._kept.get(self._place)
        try:
            if saved and saved["link"] == self._link:
                self._manner = manner_from(saved)
                trips = [Trip(**each) for each in saved.get("refused", ())]
                sitting = self._seat(self._decoded(saved["code"]), chairs_from(saved["seats"]), saved["deck"])
                sitting.trips = [
                    each for each in trips if each.rule in self._game.rules and isinstance(each.at, int)
                ]
            elif self._link:
                state = self._decoded(self._link)
                own = state.turn if isinstance(state.turn, int) else 0
                self._seat(state, [Chair("", seat == own) for seat in range(state.players)])
        except (InputError, LookupError, TypeError) as error:
            self._complain("setup.bad-link" if self._link else "setup.not-restored", error)
            if saved and not self._link:
                self._kept["unread"] = self._kept.pop(self._place)

    @property
    def _place(self) -> str:
        return "linked" if self._link else "own"

    def _decoded(self, code: str) -> State:
        state = from_share_code(code)
        if state.game is not self._game:
            raise InputError(f"it is a game of {state.game.name}")
        return state

    def _keep(self) -> None:
        if self._sitting and self._kept is not None:
            self._kept[self._place] = {
                "code": share_code(self._sitting.state),
                "seats": [chair._asdict() for chair in self._chairs],
                "deck": self._sitting.deck,
                **self._sitting.manner._asdict(),
                "refused": [trip._asdict() for trip in self._sitting.trips],
                "link": self._link,
            }
            self.send({"type": "keep", "value": self._kept})

    def _own_drawn(self) -> Json:
        voice, sitting = self._voice, self._sitting
        if self._setting_up or sitting is None:
            setup = panel(
                self._game,
                voice,
                self._values | self._manner._asdict(),
                self._chairs,
                cancel=sitting is not None,
            )
            return present(setup=setup, notice=self._notice and noticed(voice, self._notice))
        if self._review:
            return self._review.screen()
        new = action("new", voice("setup.new"), "restart")
        link = {"id": "share", "label": voice("setup.share"), "icon": "share"}
        review = [action("review", voice("review.name"), "eye")] if self._can_review(sitting) else []
        drawn = sitting.screen(
            new, link | {"copy": f"?game={share_code(sitting.state)}"}, self._make_button()
        )
        if sitting.state.over and "controls" in drawn:
            again = new | {"id": "again", "label": voice("setup.again"), "primary": True}
            drawn["controls"] = {"prompt": voice("setup.over"), "groups": [{"buttons": [again]}]}
        if review and "controls" in drawn:
            is_pause = sitting.state.phase.inner.turn is None
            (drawn["controls"]["groups"][0]["buttons"] if is_pause else drawn["tools"]).extend(review)
        return drawn
