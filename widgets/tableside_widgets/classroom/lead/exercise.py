"""A scenario as a whole class meets it: asked, received, judged and played out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from tableside.scenarios.scenario import Scenario, in_language
from tableside.words import Phrase
from tableside_widgets.classroom.speech import voice
from tableside_widgets.scenes.look import Json
from tableside_widgets.scenes.screen import Notice, verbatim
from tableside_widgets.steps.step import Step
from tableside_widgets.steps.watching import Watching
from tableside_widgets.surface import Click

# What a pupil has given so far: the options picked, one number, or their moves.
Given = tuple[str, ...]
# A screen of a playout, drawn only when its turn comes.
Frame = Callable[[], Json]


def said(lang: str, key: str, **facts: object) -> Phrase:
    """A text of the classroom, for a table's voice, which does not know them."""
    return verbatim(voice(lang)(key, **facts))


def receipt(lang: str, answer: str) -> Notice:
    return Notice("info", said(lang, "lead.received", answer=answer))


def lifeless(controls: Json) -> Json:
    """The same buttons, for the chart to lie on, with nothing to send."""
    groups = [
        group | {"buttons": [{k: v for k, v in each.items() if k != "send"} for each in group["buttons"]]}
        for group in controls["groups"]
    ]
    return {"prompt": "", "groups": groups}


class Exercise:
    """It knows no pupil and stores nothing. Only `verdict`, `solution` and `playout` tell the answer."""

    kind: ClassVar[type[Step]]

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def step(self, lang: str, record: Callable[[Json], None] = lambda attempt: None) -> Step:
        return self.kind(self.scenario, lang, record, one_try=True)

    def framed(self, step: Step, drawn: Json, state: str = "open") -> Json:
        task = {"kind": step.voice(f"lesson.{self.scenario.task}"), "icon": step.icon, "prompt": step.prompt}
        return drawn | {"task": task | {"hints": [], "steps": [], "state": state, "buttons": []}}

    def moral(self, lang: str, key: str, answer: str) -> Phrase:
        """The answer, followed by the lesson's own word on it."""
        return said(lang, key, answer=answer, after=in_language(self.scenario.after, lang, ""))

    def board(self, lang: str) -> Json:
        """The open question, to look at."""
        raise NotImplementedError

    def heard(self, given: Given, click: Click) -> Given:
        """What has been given after a pupil's click, which may be junk."""
        return given

    def finished(self, given: Given) -> bool:
        return bool(given)

    def attempt(self, given: Given) -> Json | None:
        """None while the verdict is open."""
        return None

    def lag(self, given: Given) -> int:
        """How many replies follow the last move."""
        return 0

    def asking(self, lang: str, given: Given, lag: int, picking: bool) -> Json:
        """A pupil's table before the reveal, `lag` replies ago."""
        raise NotImplementedError

    def spots(self, given: Given) -> Sequence[str]:
        """The ids of the cards, dice, seats and buttons on which the chart counts this answer."""
        return ()

    def last_spots(self, given: Given) -> Sequence[str]:
        """Where the pupil clicked last."""
        return self.spots(given)

    def named(self, lang: str, given: Given) -> str:
        raise NotImplementedError

    def verdict(self, lang: str, given: Given) -> Json:
        raise NotImplementedError

    def solution(self, lang: str) -> Json:
        raise NotImplementedError

    def model(self) -> Given:
        """A right answer, if it is worth playing out."""
        return ()

    def playout(self, lang: str, given: Given) -> list[Frame]:
        raise NotImplementedError


class Show(Exercise):
    """Watch: nothing is asked, and the playout is all there is."""

    kind = Watching

    def board(self, lang: str) -> Json:
        return self._after(lang, 0)

    def playout(self, lang: str, given: Given) -> list[Frame]:
        return [partial(self._after, lang, made) for made in range(len(self.scenario.asks) + 1)]

    def _after(self, lang: str, made: int) -> Json:
        step = self.step(lang)
        for _ in range(made):
            step.clicked({"do": "forward"})
        return self.framed(step, step.screen())
