"""A table with everything open, where one person moves for all and may choose how the dice fall."""

from __future__ import annotations

from random import Random

from tableside.notation import parts
from tableside.phase import CHANCE
from tableside.state import State
from tableside_widgets.scenes.look import Json, Look, action
from tableside_widgets.scenes.screen import rules_cited
from tableside_widgets.sitting import Sitting
from tableside_widgets.surface import Click


class OpenTable(Sitting):
    def __init__(self, state: State, lang: str, rng: Random) -> None:
        super().__init__(state, range(state.players), (), lang, rng, open_hands=True)
        # The faces fixed for the next roll, by each die's place in it.
        self._faces: dict[int, str] = {}

    def put(self, state: State) -> None:
        if state.game is not self.state.game:
            self.deck = ""
        self.state, self.people = state, list(range(state.players))
        self._faces, self._notice, self._picking = {}, None, False

    def clicked(self, click: Click) -> None:
        if click.get("do") != "face":
            super().clicked(click)
        elif self._is_roll():
            die, face = int(click["die"]), str(click["face"])
            if self._faces.pop(die, None) != face and face in (parts(m)[1][die] for m in self.state.legal()):
                self._faces[die] = face

    def _is_roll(self) -> bool:
        return self.state.turn == CHANCE and self.state.layout().actor is not None

    def _chance(self) -> None:
        if not self._faces:
            self.state = self.state.draw(self._rng)
            return
        fitting = {
            move: float(chance)
            for move, chance in self.state.chances().items()
            if all(parts(move)[1][die] == face for die, face in self._faces.items())
        }
        self.state = self.state.play(self._rng.choices(list(fitting), list(fitting.values()))[0])

    def _chance_turn(self, look: Look) -> Json:
        turn, voice = super()._chance_turn(look), look.voice
        if self._is_roll():
            # Loaded here so that a card game does not load the dice game.
            from tableside_widgets.scenes.faces import face_groups

            groups = [*face_groups(look.layout, voice, self._faces), *turn["controls"]["groups"]]
            return {"controls": {"prompt": voice("bench.fix-roll"), "groups": groups}}
        if turn["auto"]:
            # Nothing moves by itself here, or nobody could step back past it.
            deal = action("next", voice("table.next-deal"), "cards", primary=True)
            return {"controls": {"prompt": "", "groups": [{"buttons": [deal]}]}}
        return turn

    def screen(self, *tools: Json) -> Json:
        drawn = super().screen(*tools)
        return drawn | {"tools": [tool for tool in drawn["tools"] if tool["id"] != "undo"]}

    def rules(self, *cited: str) -> Json:
        return rules_cited(Look(self.state, self._voice()), cited)
