"""The review of a deal on the screen, and trying one of its decisions again."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from tableside.errors import InputError
from tableside.events import Event, event
from tableside.practice.review import Mistake, decisions, ends_a_deal, last_deal, mistakes
from tableside.state import State
from tableside.words import Phrase, Seat, phrase
from tableside_widgets.coached import Coached, Trip
from tableside_widgets.scenes.controls import later
from tableside_widgets.scenes.look import Json, Look, action, present
from tableside_widgets.scenes.screen import Notice, screen
from tableside_widgets.sitting import hinted
from tableside_widgets.surface import Click
from tableside_widgets.thinking import ASK_AGAIN, Thought
from tableside_widgets.wording import table_voice


class Review:
    """It never changes the sitting that it looks back on: a retry has a sitting of its own."""

    def __init__(
        self, sitting: Coached, lang: str, rng: Random, tripped: Callable[[State, Trip], None]
    ) -> None:
        game, self._line = sitting.state.game, last_deal(sitting.state)
        self._sitting, self._rng, self._tripped = sitting, rng, tripped
        self._voice = table_voice(game, lang, sitting.names, sitting.deck)
        made = decisions(self._line, sitting.people, game.stages.get(sitting.stage))
        # Seeded by the moves, so that the same deal always gets the same review.
        luck = Random(" ".join(self._line[-1].moves))
        self._thought: Thought[list[Mistake]] | None = Thought(lambda: mistakes(made, luck))
        self._weighed, self._at, self._failure = len(made), 0, ""
        self._mistakes: list[Mistake] = []
        self._again: Coached | None = None

    def rest(self) -> None:
        """Drop whatever is being thought."""
        if self._thought:
            self._thought.drop()
        if self._again:
            self._again.rest()

    def clicked(self, click: Click) -> None:
        match click.get("do"):
            case "judged" if self._thought and self._thought.is_ready():
                thought, self._thought = self._thought, None
                try:
                    self._mistakes = thought.answer()
                except InputError as error:
                    self._failure = str(error)
            case "step" if click.get("to") in range(len(self._mistakes)):
                self.rest()
                self._at, self._again = click["to"], None
            case "retry" if self._mistakes:
                self.rest()
                decision, old = self._mistakes[self._at].decision, self._sitting
                self._again = Coached(
                    decision.state,
                    [decision.view.seat],
                    old.names,
                    self._voice.lang,
                    self._rng,
                    old.manner,
                    self._tripped,
                )
                self._again.deck = old.deck
            case "undo" if self._again and self._again.state == self._mistakes[self._at].decision.state:
                pass
            case _ if self._again:
                self._again.clicked(click)

    def screen(self) -> Json:
        if self._again:
            return self._retrying(self._again)
        voice, mistake = self._voice, self._mistakes[self._at] if self._mistakes else None
        view = mistake.decision.view if mistake else self._line[-1].view(self._sitting.people[0])
        look = Look(view, voice, view.seat, self._sitting.deck, stay=mistake is None)
        stage = view.game.stages.get(self._sitting.stage)
        look.hides = stage.hides if stage else frozenset()
        buttons = [action("resume", voice("setup.cancel"), "back")]
        if mistake:
            wrong = {name: "wrong" for name, _ in hinted(mistake.decision.move)}
            look.marks = wrong | dict(hinted(mistake.better))
            buttons.insert(0, action("retry", voice("review.retry"), "restart", primary=True))
        steps = [
            {
                "key": f"review/{at}",
                "label": voice("review.step", n=at + 1, of=len(self._mistakes)),
                "current": at == self._at,
                "solved": False,
                "send": {"do": "step", "to": at},
            }
            for at in range(len(self._mistakes))
        ]
        task = self._task("review.name", "eye", self._verdict(mistake), buttons) | {"steps": steps}
        auto = later("judged", ASK_AGAIN) if self._thought else None
        controls = auto and {"prompt": voice("review.working"), "groups": []}
        drawn = screen(look, self._trips(), task=task, auto=auto, controls=controls)
        return {key: value for key, value in drawn.items() if key != "pad"}

    def _task(self, kind: str, icon: str, prompt: Phrase, buttons: list[Json]) -> Json:
        said = {"kind": self._voice(kind), "icon": icon, "prompt": self._voice(prompt), "buttons": buttons}
        return said | {"hints": [], "steps": [], "state": "open", "reveal": True}

    def _verdict(self, mistake: Mistake | None) -> Phrase:
        if self._failure:
            return phrase("review.failed", cause=self._failure)
        if not self._weighed:
            return phrase("review.no-choice")
        if mistake is None:
            return phrase("review.thinking" if self._thought else "review.clear", n=self._weighed)
        scale, unit = (100, "wins") if mistake.in_wins else (1, "points")
        digits = 0 if mistake.low * scale >= 10 else 1 if mistake.low * scale >= 0.1 else 2
        cost, low, high = (f"{n * scale:.{digits}f}" for n in (mistake.cost, mistake.low, mistake.high))
        return phrase(
            "review.mistake",
            **self._moves(mistake),
            cost=phrase(f"review.{unit}", cost=cost, low=low, high=high, n=mistake.samples),
        )

    def _moves(self, mistake: Mistake) -> dict[str, object]:
        view = mistake.decision.view
        label = view.game.label
        return {
            "seat": Seat(view.seat),
            "made": label(mistake.decision.move),
            "better": label(mistake.better),
        }

    def _trips(self) -> Notice:
        first, end = len(self._line[0].moves), len(self._line[-1].moves)
        rules = [trip.rule for trip in self._sitting.trips if first <= trip.at < end]
        lines: list[Event] = [
            event(rule, "")._replace(
                phrase=phrase("review.trip", rule=phrase(f"rule.{rule}.title"), n=rules.count(rule))
            )
            for rule in dict.fromkeys(rules)
        ]
        return Notice("info", phrase("review.trips" if lines else "review.no-trips"), lines=lines)

    def _retrying(self, again: Coached) -> Json:
        voice, mistake, state = self._voice, self._mistakes[self._at], again.state
        start, drawn = mistake.decision.state, again.screen()
        for tool in drawn["tools"]:
            if tool["id"] == "undo" and state == start:
                tool["disabled"] = True
        back = action("to-review", voice("review.back"), "eye") | {"send": {"do": "step", "to": self._at}}
        buttons = [back, action("resume", voice("setup.cancel"), "back")]
        prompt = phrase("review.retrying", **self._moves(mistake))
        if state != start and ends_a_deal(state):
            seat, later_on = mistake.decision.view.seat, self._line[self._line.index(start) + 1 :]
            before, first = start.scores[seat], next(filter(ends_a_deal, later_on))
            prompt = phrase(
                "review.retried", now=state.scores[seat] - before, then=first.scores[seat] - before
            )
            buttons.insert(0, action("retry", voice("review.retry"), "restart"))
            drawn = present(**drawn | {"auto": None, "controls": None})
        return drawn | {"task": self._task("review.again", "restart", prompt, buttons)}
