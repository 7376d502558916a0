"""Free play: a set-up panel, then a whole game that survives a reload."""

from __future__ import annotations

from random import Random
from typing import Any
from urllib.parse import parse_qs

from tableside.errors import InputError
from tableside.game import find_game
from tableside.notation import named
from tableside.options import Options
from tableside.phase import CHANCE
from tableside.sharing import from_share_code, share_code
from tableside.stages import WHOLE_GAME
from tableside.state import State
from tableside.words import phrase
from tableside_widgets.scenes.look import Json, action, present
from tableside_widgets.scenes.screen import Notice, noticed
from tableside_widgets.setup_panel import Chair, chair_names, chairs_from, panel, shown_values, typed_options
from tableside_widgets.sitting import Sitting
from tableside_widgets.surface import Click, Surface
from tableside_widgets.wording import table_voice

_FORMAT = 1


class FreePlay(Surface):
    """Any mix of people at one screen and bots. Other keywords are the options that the panel starts with."""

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
        self._values: dict[str, Any] = shown_values(Options(self._game.options, options))
        self._stage = named(stage, "stage", (*self._game.stages, WHOLE_GAME))
        self._chairs: list[Chair] = []
        self._sitting: Sitting | None = None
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

    def _clicked(self, click: Click) -> None:
        self._notice = None
        match click.get("do"):
            case "hello":
                if self._kept is None:
                    self._restore(click.get("kept"), str(click.get("search", "")))
                return
            case "new":
                self._setting_up = True
            case "cancel":
                self._setting_up = self._sitting is None
            case "start":
                self._start(click)
            case _ if self._sitting:
                self._sitting.clicked(click)
        self._keep()

    def _start(self, click: Click) -> None:
        self._values, self._chairs = dict(click["values"]), chairs_from(click["seats"])
        self._stage = str(self._values.pop("stage", WHOLE_GAME))
        try:
            state = self._game.new_match(self._rng, **typed_options(self._values))
        except InputError as error:
            self._complain("setup.refused", error)
            return
        while state.turn == CHANCE and state.phase.inner.turn is not None and state.layout().actor is None:
            state = state.draw(self._rng)
        self._seat(state, self._chairs)

    def _seat(self, state: State, chairs: list[Chair], deck: str = "") -> None:
        self._chairs = [*chairs, *[Chair("", False)] * state.players][: state.players]
        people = [seat for seat, chair in enumerate(self._chairs) if chair.person]
        names = chair_names(self._chairs, self._voice)
        deck = deck or (self._sitting.deck if self._sitting else "")
        self._sitting = Sitting(
            state, people, names, self._lang, self._rng, open_hands=False, stage=self._stage
        )
        self._sitting.deck = deck if deck in getattr(self._game, "decks", ()) else ""
        self._values, self._setting_up = shown_values(state.options), False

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
                self._stage = saved.get("stage", WHOLE_GAME)
                self._seat(self._decoded(saved["code"]), chairs_from(saved["seats"]), saved["deck"])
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
                "stage": self._sitting.stage,
                "link": self._link,
            }
            self.send({"type": "keep", "value": self._kept})

    def _drawn(self) -> Json:
        voice, sitting = self._voice, self._sitting
        if self._setting_up or sitting is None:
            setup = panel(
                self._game,
                voice,
                self._values | {"stage": self._stage},
                self._chairs,
                cancel=sitting is not None,
            )
            return present(setup=setup, notice=self._notice and noticed(voice, self._notice))
        new = action("new", voice("setup.new"), "restart")
        link = {"id": "share", "label": voice("setup.share"), "icon": "share"}
        drawn = sitting.screen(new, link | {"copy": f"?game={share_code(sitting.state)}"})
        if sitting.state.over and "controls" in drawn:
            again = new | {"id": "again", "label": voice("setup.again"), "primary": True}
            drawn["controls"] = {"prompt": voice("setup.over"), "groups": [{"buttons": [again]}]}
        return drawn
