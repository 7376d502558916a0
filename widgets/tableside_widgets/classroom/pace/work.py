"""One pupil at one exercise or deal, built again from what the store keeps of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from random import Random

from tableside.errors import InputError
from tableside.scenarios.scenario import Scenario
from tableside_widgets.classroom import limits
from tableside_widgets.classroom.library import Deal
from tableside_widgets.classroom.speech import voice
from tableside_widgets.lesson import STEPS
from tableside_widgets.scenes.look import Json, action
from tableside_widgets.sitting import Sitting
from tableside_widgets.surface import Click
from tableside_widgets.wording import names_around

_MOST_CLICKS = 300


def _sends(tree: object) -> Iterator[Json]:
    if isinstance(tree, dict):
        if "send" in tree and not tree.get("disabled"):
            yield tree["send"]
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list) else ():
        yield from _sends(branch)


def _offered(screen: Json, click: Click) -> Json | None:
    """The click as the screen would have sent it; None if nothing there sends it."""
    send = next((each for each in _sends(screen) if each.items() <= click.items()), None)
    controls = screen.get("controls", {})
    if (pick := controls.get("pick")) and send == pick["confirm"]["send"]:
        given = click.get("picked")
        picked = [each for each in pick["ids"] if isinstance(given, list) and each in given]
        return pick["confirm"]["send"] | {"picked": picked} if 0 < len(picked) <= pick["max"] else None
    if (entry := controls.get("entry")) and send == entry["confirm"]["send"]:
        typed = click.get("typed")
        return (
            entry["confirm"]["send"] | {"typed": typed[: limits.TYPED_LENGTH]}
            if isinstance(typed, str)
            else None
        )
    return send


class Work:
    def __init__(self, kept: Json) -> None:
        self.kept = kept
        # Made by the last click, and not stored yet.
        self.attempts: list[Json] = []

    @cached_property
    def screen(self) -> Json:
        return self._drawn()

    def take(self, click: Click) -> bool:
        """Whether the click counted."""
        if not (clean := _offered(self.screen, click)):
            return False
        self.attempts = []
        del self.screen
        self._clicked(clean)
        return True

    def _drawn(self) -> Json:
        raise NotImplementedError

    def _clicked(self, click: Json) -> None:
        raise NotImplementedError


class Exercise(Work):
    """Steps hold no chance, so the same clicks give the same screen in any language."""

    def __init__(self, scenario: Scenario, lang: str, kept: Json, *, one_try: bool = False) -> None:
        super().__init__(kept)
        self._step = STEPS[scenario.task](scenario, lang, self._record, one_try=one_try)
        # The lesson may have been edited since.
        with suppress(InputError):
            for click in kept.get("clicks", ()):
                self._step.clicked(click)

    def _record(self, attempt: Json) -> None:
        self.attempts.append(attempt)

    def _clicked(self, click: Json) -> None:
        step = self._step
        step.clicked(click)
        clicks = [*self.kept.get("clicks", ()), click][-_MOST_CLICKS:]
        self.kept = self.kept | {"clicks": clicks} | ({"shown": True} if step.guided else {})

    def _drawn(self) -> Json:
        step = self._step
        task = step.frame()
        # With one try, a hint gives the rule but never the answer.
        if step.one_try and (step.status != "open" or len(task["hints"]) >= len(step.scenario.teaches)):
            task["buttons"] = []
        if step.status == "solved" or (step.one_try and step.status == "missed"):
            onwards = action("onwards", step.voice("lesson.next"), "next", primary=True)
            task["buttons"] = [*task["buttons"], onwards]
        return step.screen() | {"task": task}


class Playing(Work):
    def __init__(self, deal: Deal, lang: str, kept: Json) -> None:
        super().__init__(kept)
        self._start, self._say = deal.state, voice(lang)
        names = names_around(deal.seat, deal.state.players, lang)
        self._sitting = Sitting(
            deal.state, [deal.seat], names, lang, Random(), open_hands=False, stage=deal.stage
        )
        with suppress(InputError):
            for move in kept.get("moves", ()):
                self._sitting.state = self._sitting.state.play(move)

    def _clicked(self, click: Json) -> None:
        if click["do"] == "again":
            self._sitting.state = self._start
        self._sitting.clicked(click)
        state = self._sitting.state
        moves = list(state.moves[len(self._start.moves) :])
        self.kept = self.kept | {"moves": moves} | ({"over": True} if state.over else {})

    def _drawn(self) -> Json:
        again = action("again", self._say("lesson.again"), "restart")
        return self._sitting.screen(*([again] if self._sitting.state.over else []))
