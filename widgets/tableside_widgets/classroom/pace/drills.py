"""Fresh exercises on chosen rules, different for each pupil, with one try at each."""

from __future__ import annotations

import secrets

from tableside.errors import InputError, quoted, refuse_unknown
from tableside.game import find_game
from tableside.notation import whole_number
from tableside.practice.drills import drill, drilled_rule
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.specs import one_or_more
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.store import Begun, Pupil
from tableside_widgets.scenes.look import Json

from .paced import Paced
from .trail import Stop
from .work import Exercise, Work

_KEYS = ("game", "rules", "count", "pupils")
_MOST = 100


def usual_count(rules: int) -> int:
    return max(5, min(3 * rules, 12), rules)


class Drills(Paced):
    one_try = True

    def __init__(self, room: Room, begun: Begun) -> None:
        spec = begun.spec
        refuse_unknown("key", spec, _KEYS)
        self._game = game = find_game(spec.get("game"))
        rules = [drilled_rule(game, name) for name in one_or_more(spec, "rules", "of the rules to drill")]
        count = whole_number(spec.get("count", usual_count(len(rules))), "count", 1, _MOST)
        self._only = only = spec.get("pupils")
        if only is not None and not (isinstance(only, list) and all(type(each) is int for each in only)):
            raise InputError(f"pupils must be a list of pupils' numbers, not {quoted(only)}")
        stops = [Stop(str(at + 1), "exercise", "", game.name, rules[at % len(rules)]) for at in range(count)]
        super().__init__(room, begun, stops)
        if "seed" not in self.state:
            self.remember(seed=secrets.token_hex(16))

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.room.pupils if self._only is None or pupil.id in self._only]

    def title(self, lang: str) -> str:
        """Without the rule, whose title could be the answer."""
        say = voice(lang, self._game.name)
        return say("pace.drills-of", game=say("name"))

    def begin(self, pupil: Pupil, stop: Stop, kept: Json) -> Work:
        # Two pupils may be made one, and an answer stays with the exercise that it was given to.
        kept = {"pupil": pupil.id} | kept
        scenario = drill(self._game, stop.rule, f"{self.state['seed']} {kept['pupil']} {stop.key}")
        return Exercise(scenario, pupil.lang, kept, one_try=True)
