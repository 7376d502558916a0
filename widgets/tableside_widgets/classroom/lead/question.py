"""One scenario or drill on every screen: answered once, revealed, and played out."""

from __future__ import annotations

from collections import Counter
from functools import cache, lru_cache

from tableside.errors import InputError
from tableside.sharing import share_code
from tableside_widgets.classroom import panels
from tableside_widgets.classroom.activity import Activity
from tableside_widgets.classroom.room import Room
from tableside_widgets.classroom.speech import Refused, game_title, voice
from tableside_widgets.classroom.store import Begun, Pupil
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from . import chart
from .exercise import Given
from .sources import check_keys, drilled, exercise_for, following, fresh_seed, later_lessons, siblings

_SLOT = "answer"
_KEPT_SCREENS = 256


class Question(Activity):
    def __init__(self, room: Room, begun: Begun) -> None:
        super().__init__(room, begun)
        spec = self.spec
        check_keys(spec, "lesson", "scenario", "game", "rule", "seed")
        if "lesson" in spec:
            scenario = siblings(room.library, spec)[spec["scenario"]]
        else:
            if "seed" not in spec | self.state:
                self.remember(seed=fresh_seed())
            scenario = drilled(spec, (spec | self.state)["seed"])
        self._exercise = exercise = exercise_for(scenario)
        self._watch = scenario.task == "watch"
        self._given: dict[int, Given] = {
            each.pupil: tuple(each.value) for each in self.store.entries(self.id)
        }
        attempts = self.store.attempts(self.id)
        self._right: dict[int, bool] = {each.pupil: each.value["right"] for each in attempts}
        for first in (each.value for each in attempts[:1]):
            if (first["position"], first["asks"]) != (share_code(scenario.state), list(scenario.asks)):
                raise InputError(f"{scenario.key} has been changed since it was answered; ask it again")
        # Only what is on a pupil's screen for a moment: replies yet to be shown, and a pick begun.
        self._lag: Counter[int] = Counter()
        self._picking: set[int] = set()
        self._board, self._solution = cache(exercise.board), cache(exercise.solution)
        self._named, self._spots = cache(exercise.named), cache(exercise.spots)
        self._playout = cache(exercise.playout)
        self._asking = lru_cache(_KEPT_SCREENS)(exercise.asking)
        self._verdict = lru_cache(_KEPT_SCREENS)(exercise.verdict)
        self._frame = lru_cache(8)(lambda lang, given, step: self._playout(lang, given)[step]())

    @property
    def _revealed(self) -> bool:
        return bool(self.state.get("revealed"))

    @property
    def _chart_on(self) -> bool:
        return bool((self.spec | self.state).get("chart", True))

    @property
    def _playing(self) -> Given | None:
        """The answer that is being played out."""
        playing = () if self._watch else self.state.get("playing")
        return None if playing is None else tuple(playing)

    def _answers(self) -> dict[int, Given]:
        """Those begun too, and none of a pupil who has been removed."""
        return self.room.without_removed(self._given)

    def _answered(self) -> list[int]:
        return [pupil for pupil, given in self._answers().items() if self._exercise.finished(given)]

    def _commonest_wrong(self) -> Given | None:
        """Of lines, the commonest among those that begin with the commonest move."""
        wrong = Counter(given for pupil, given in self._answers().items() if self._right.get(pupil) is False)
        starts = Counter(tuple(self._spots(given)) or given for given in wrong.elements())
        return max(wrong, key=lambda g: (starts[tuple(self._spots(g)) or g], wrong[g]), default=None)

    def title(self, lang: str) -> str:
        """Never the rule's title, which could be the answer."""
        if "lesson" not in self.spec:
            game = self._exercise.scenario.state.game.name
            return voice(lang)("lead.drill-title", game=game_title(game, lang))
        names, lesson = (
            list(siblings(self.room.library, self.spec)),
            self.room.library.lesson(self.spec["lesson"]),
        )
        return f"{lesson.title(lang)} · {names.index(self.spec['scenario']) + 1}/{len(names)}"

    def moment(self, pupil: Pupil) -> object:
        return self._revealed

    def pupil_clicked(self, pupil: Pupil, click: Click) -> None:
        exercise, before = self._exercise, self._given.get(pupil.id, ())
        if self._revealed or exercise.finished(before):
            return
        if click.get("do") == "next":
            self._lag[pupil.id] = max(0, self._lag[pupil.id] - 1)
        elif click.get("do") == "pick":
            self._picking ^= {pupil.id}
        elif (given := exercise.heard(before, click)) != before:
            attempt = exercise.attempt(given)
            with self.store.together():
                self.store.put_entry(self.id, pupil.id, _SLOT, given, replace=True)
                if attempt:
                    self.store.add_attempt(self.id, pupil.id, _SLOT, attempt)
            self._given[pupil.id], self._lag[pupil.id] = given, exercise.lag(given)
            self._picking.discard(pupil.id)
            if attempt:
                self._right[pupil.id] = attempt["right"]
                # Drawn now, or the reveal would have a whole class's verdicts to draw at once.
                self._verdict(pupil.lang, given)

    def pupil_page(self, pupil: Pupil) -> list[Json]:
        lang, given = pupil.lang, self._given.get(pupil.id, ())
        if self._playing is not None:
            return [self._played_out(lang, self._playing)]
        if not self._revealed:
            done = self._exercise.finished(given)
            screen = self._asking(lang, given, self._lag[pupil.id], pupil.id in self._picking)
            tags = chart.mine(lang, self._exercise.last_spots(given)) if done else {}
            return [chart.charted(screen, lang, tags, still=done)]
        if pupil.id in self._right:
            return [chart.charted(self._verdict(lang, given), lang, {})]
        late = panels.text(voice(lang)("lead.unfinished" if given else "lead.unanswered"), "note")
        return [chart.charted(self._solution(lang), lang, {}, late)]

    def _played_out(self, lang: str, given: Given) -> Json:
        last = len(self._playout(lang, given)) - 1
        step = min(self.state.get("step", 0), last)
        what = "watching" if self._watch else "right-way" if given == self._exercise.model() else "wrong-way"
        screen = self._frame(lang, given, step)
        caption = {"kind": voice(lang)(f"lead.{what}", n=step, of=last), "icon": "eye"}
        return chart.charted(screen | {"task": screen["task"] | caption}, lang, {})

    def _results(self, lang: str, *more: Json | None, shown: bool = True) -> Json:
        if self._playing is not None:
            return self._played_out(lang, self._playing)
        answers, answered = self._answers(), self._answered()
        headline = chart.turnout(self.room, lang, answered)
        right = {answers[pupil]: self._right.get(pupil) for pupil in answered} if self._revealed else {}
        if right:
            score = sum(bool(self._right.get(pupil)) for pupil in answered)
            headline["text"] = voice(lang)("lead.score", n=score, of=len(answered))
        screen = self._solution(lang) if self._revealed else self._board(lang)
        if not shown:
            return chart.charted(screen, lang, {}, headline)
        tags = chart.counts(lang, Counter(answers.values()), self._spots)
        whole = Counter(answers[pupil] for pupil in answered)
        bars = chart.bars(lang, whole, lambda given: self._named(lang, given), right)
        return chart.charted(screen, lang, tags, headline, bars, *more)

    def projector_page(self, lang: str) -> list[Json]:
        return [self._results(lang, shown=self._revealed or self._chart_on)]

    def teacher_page(self, lang: str) -> list[Json]:
        buttons = panels.buttons(*self._buttons(lang), id="lead")
        if self._revealed or self._watch:
            return [buttons, self._results(lang)]
        awaited = chart.awaited(self.room, lang, self._answered(), self._given)
        return [chart.with_switch(lang, buttons, on=self._chart_on), self._results(lang, awaited)]

    def _buttons(self, lang: str) -> list[Json]:
        say, offered = voice(lang), []

        def offer(do: str, icon: str, **more: object) -> None:
            offered.append(panels.button(do, say(f"lead.{do}"), icon, {}, **more))

        if self._playing is not None:
            step, last = self.state.get("step", 0), len(self._playout(lang, self._playing)) - 1
            offer("back", "back", disabled=not step)
            offer("forward", "next", primary=True, disabled=step >= last)
            offer("to-end", "flag", disabled=step >= last)
            if not self._watch:
                offer("to-chart", "count")
        elif self._revealed:
            offer("play-wrong", "play", disabled=self._commonest_wrong() is None)
            if self._exercise.model():
                offer("play-right", "check")
        else:
            offer("reveal", "eye", primary=True)
        if self._has_next():
            offer("next-question", "next", primary=self._revealed and self._playing is None)
        return offered

    def _has_next(self) -> bool:
        """Without running the next lesson's notebook."""
        library, spec = self.room.library, self.spec
        if "lesson" not in spec or list(siblings(library, spec))[-1] != spec["scenario"]:
            return True
        return any(
            library.lesson(each).listing("en").scenarios for each in later_lessons(library, spec["lesson"])
        )

    def teacher_clicked(self, click: Click) -> None:
        do, playing = click.get("do"), self._playing
        if do == "next-question":
            if not (spec := next(following(self.room.library, self.spec), None)):
                raise Refused("lead.no-more")
            self.room.start("question", spec | ({} if self._chart_on else {"chart": False}))
        elif do == "chart":
            self.remember(chart=chart.switched(click))
        elif playing is not None and do in ("back", "forward", "to-end"):
            last, step = len(self._playout("en", playing)) - 1, self.state.get("step", 0)
            wanted = {"back": step - 1, "forward": step + 1}.get(do, last)
            self.remember(step=max(0, min(wanted, last)))
        elif do in ("reveal", "to-chart") and not self._watch:
            self.remember(revealed=True, playing=None)
        elif do in ("play-wrong", "play-right") and self._revealed:
            given = self._commonest_wrong() if do == "play-wrong" else self._exercise.model()
            self.remember(playing=list(given) if given else None, step=0)
