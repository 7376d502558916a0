"""Do: a pupil plays a line, and is not told how it ends.

The table shows the replies but never what follows the last move, and a forbidden move is received like any
last move. A line goes on for as many moves as the solution has, even if the goal is settled sooner: were it
to stop there, the stopping would be the verdict.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from tableside.rules import Ruling
from tableside.scenarios.judging import attempt
from tableside.scenarios.scenario import Go, Scenario, in_language
from tableside.scenarios.solving import TooWide, solved
from tableside.state import State
from tableside.tasks import events_since
from tableside.words import phrase
from tableside_widgets.classroom.speech import voice
from tableside_widgets.scenes.controls import later, offer_moves, waiting
from tableside_widgets.scenes.look import Json
from tableside_widgets.scenes.screen import Notice, refusal, screen
from tableside_widgets.sitting import BOT_PAUSE
from tableside_widgets.steps.doing import Doing
from tableside_widgets.surface import Click

from .exercise import Exercise, Frame, Given, receipt, said
from .moves import move_name, moves_on_show, offered_move, spots_of

_MOST_LINES = 4
_MOST_REPLIES = 40


class _Walk(NamedTuple):
    # Every position so far, from the learner's first decision.
    goes: tuple[Go, ...]
    # Which of them the last move was made in.
    moved: int = 0
    # Which of them settled the goal, or saw a move refused.
    settled: int | None = None
    refused: tuple[str, Ruling] | None = None
    finished: bool = False

    @property
    def right(self) -> bool:
        return self.settled is not None and not self.refused and bool(self.goes[self.settled].verdict)


class Line(Exercise):
    kind = Doing

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self._first = scenario.begin().onwards()
        self._walks: dict[Given, _Walk] = {(): _Walk((self._first,))}

    @cached_property
    def _model(self) -> Given:
        try:
            end = solved(self.scenario)
        except TooWide:
            return ()
        return tuple(map(str, end.own)) if end else ()

    def model(self) -> Given:
        return self._model

    def _walk(self, given: Given) -> _Walk:
        if given not in self._walks:
            self._walks[given] = self._extended(self._walk(given[:-1]), given)
        return self._walks[given]

    def _extended(self, walk: _Walk, given: Given) -> _Walk:
        goes, settled, moved = list(walk.goes), walk.settled, len(walk.goes) - 1
        ruling = goes[-1].state.why(given[-1])
        if not ruling.allowed:
            walk = walk._replace(moved=moved, finished=True)
            return walk._replace(settled=moved, refused=(given[-1], ruling)) if settled is None else walk
        enough = len(given) >= len(self._model)
        goes.append(goes[-1].play(given[-1]))
        while True:
            go = goes[-1]
            if settled is None and go.verdict is not None:
                settled = len(goes) - 1
            ended = go.state.phase.inner.turn is None or len(goes) - moved > _MOST_REPLIES
            finished = settled is not None and (enough or ended)
            if finished or go.learner_to_move:
                return _Walk(tuple(goes), moved, settled, finished=finished)
            goes.append(go.reply())

    def heard(self, given: Given, click: Click) -> Given:
        move = offered_move(self._walk(given).goes[-1].state, click)
        return (*given, move) if move else given

    def finished(self, given: Given) -> bool:
        return self._walk(given).finished

    def attempt(self, given: Given) -> Json | None:
        walk = self._walk(given)
        if walk.settled is None:
            return None
        own = walk.goes[walk.settled].own
        if not walk.refused:
            return attempt(self.scenario, own, right=walk.right, hints=0)
        move, ruling = walk.refused
        rules = [ruling.rule] if ruling.rule in self._first.state.game.rules else []
        return attempt(self.scenario, [*own, move], right=False, hints=0, rules=rules)

    def lag(self, given: Given) -> int:
        walk = self._walk(given)
        return 0 if walk.finished else max(0, len(walk.goes) - walk.moved - 2)

    def spots(self, given: Given) -> Sequence[str]:
        return spots_of(self._first.state, given[0])

    def last_spots(self, given: Given) -> Sequence[str]:
        walk = self._walk(given)
        return spots_of(walk.goes[walk.moved].state, given[-1])

    def named(self, lang: str, given: Given) -> str:
        say = self.step(lang).voice
        return " → ".join(move_name(say, self._first.state, move) for move in given)

    def _still(
        self, lang: str, state: State, notice: Notice | None, status: str = "open", *, moves: bool = False
    ) -> Json:
        step = self.step(lang)
        step.notice = notice
        look = step.look(state)
        look.stay = True
        controls = moves_on_show(look) if moves else None
        return self.framed(step, screen(look, notice, controls=controls), status)

    def board(self, lang: str) -> Json:
        return self._still(lang, self._first.state, None, moves=True)

    def asking(self, lang: str, given: Given, lag: int, picking: bool) -> Json:
        walk, step = self._walk(given), self.step(lang)
        if walk.finished:
            state = walk.goes[walk.moved].state
            return self._still(lang, state, receipt(lang, self.named(lang, given)), moves=True)
        look = step.look(walk.goes[-1 - lag].state)
        if lag:
            return self.framed(step, screen(look, controls=waiting(look), auto=later("next", BOT_PAUSE)))
        notice = None if given else Notice("info", said(lang, "lead.one-go"))
        controls = offer_moves(look, dimmed=False, picking=picking)
        return self.framed(step, screen(look, notice, controls=controls))

    def verdict(self, lang: str, given: Given) -> Json:
        if self._walk(given).right:
            return self._ending(lang, given, "solved")
        drawn = self._ending(lang, given, "missed")
        if self._model:
            way = voice(lang)("lead.way-is", answer=self.named(lang, self._model), after="")
            drawn["notice"]["lines"].append({"text": way.strip(), "strong": True})
        return drawn

    def _ending(self, lang: str, given: Given, status: str = "open") -> Json:
        walk = self._walk(given)
        state = walk.goes[walk.settled or 0].state
        if walk.refused:
            move, ruling = walk.refused
            reason = self.step(lang).voice(ruling.phrase)
            words = said(lang, "lead.forbidden", name=self.named(lang, (move,)), reason=reason)
            marks = [*refusal(ruling, move).marks, *((spot, "wrong") for spot in spots_of(state, move))]
            return self._still(lang, state, Notice("bad", words, ruling.rule, (), marks), status, moves=True)
        told = events_since(self.scenario.state, state)
        lines = self.step(lang).seen([each for each in told if each.fact("strong")] or state.last_events())
        notice = Notice("bad", phrase("lesson.missed"), lines=lines[-_MOST_LINES:])
        if walk.right:
            words = phrase("lesson.solved-do", after=in_language(self.scenario.after, lang, ""))
            notice = Notice("good", words, lines=notice.lines)
        return self._still(lang, state, notice, status)

    def solution(self, lang: str) -> Json:
        if not self._model:
            return self.board(lang)
        marks = [(spot, "right") for spot in self.spots(self._model)]
        notice = Notice("good", self.moral(lang, "lead.way-is", self.named(lang, self._model)), marks=marks)
        return self._still(lang, self._first.state, notice, moves=True)

    def playout(self, lang: str, given: Given) -> list[Frame]:
        walk = self._walk(given)
        marks = [(spot, "cited") for spot in self.spots(given)]
        judged = given[: len(walk.goes[walk.settled or 0].own) + bool(walk.refused)]
        opening = Notice("info", said(lang, "lead.suppose", answer=self.named(lang, judged)), marks=marks)
        between = walk.goes[1 : (walk.settled or 0) + bool(walk.refused)]
        return [
            partial(self._still, lang, self._first.state, opening, moves=True),
            *(partial(self._narrated, lang, go.state) for go in between),
            partial(self._ending, lang, given),
        ]

    def _narrated(self, lang: str, state: State) -> Json:
        told = self.step(lang).seen(state.last_events())
        return self._still(lang, state, Notice("info", told[0].phrase, told[0].rule, told[1:]))
