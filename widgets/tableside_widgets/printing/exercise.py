"""One drill on paper, and its entry in the answer key."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape

from tableside.cards.game import CardGame
from tableside.notation import parts
from tableside.scenarios.scenario import Scenario
from tableside.words import Voice, phrase
from tableside_widgets.steps.answering import Choosing

from . import drawing
from .paper import paper_texts
from .position import Position


class Exercise:
    def __init__(self, scenario: Scenario, lang: str) -> None:
        self.scenario, self._answer, self._game = scenario, scenario.answer, scenario.state.game
        # Even where a screen lays all hands open, the paper has only the learner's.
        self._step = Choosing(replace(scenario, open=False), lang, lambda attempt: None)
        screen = self._step.voice
        self._say = Voice(self._game.name, lang, screen.names, screen.texts | paper_texts(self._game, lang))
        self._deck = next(iter(self._game.decks)) if isinstance(self._game, CardGame) else ""

    def prompt(self) -> str:
        text = self._say(self.scenario.worded or "")
        for key, word in self._say.texts.items():
            if key.startswith("on-paper."):
                text = re.sub(rf"(?<![a-z]){re.escape(key.partition('.')[2])}(?![a-z])", word, text)
        return text

    def question(self) -> str:
        state, answer, say = self.scenario.state, self._answer, self._say
        look = replace(self._step.look(state), voice=say, stay=True)
        if answer.hides:
            look = replace(look, hides=look.hides | answer.hides, earlier_scores=(state.before or state).scores)
        position = Position(look)
        if answer.number is not None:
            label = say("worksheet.answer" if isinstance(answer.number, int) else "worksheet.fraction")
            asked = drawing.row(label, ['<span class="blank"></span>'], "answer")
        elif position.shows(answer.options):
            asked = "" if answer.every else f'<p class="how">{escape(say("worksheet.circle-card"))}</p>'
        else:
            label = say("worksheet.circle-every" if answer.every else "worksheet.circle-one")
            asked = drawing.row(label, map(self._option, answer.options), "answer")
        # Card points are there to look up only when they are what is asked for.
        counts_points = parts(self.scenario.asks[0])[0].endswith("points")
        return (
            f'<p class="prompt">{escape(self.prompt())}</p>{position.facts()}{position.players()}'
            f"{position.log()}{position.ladders() if counts_points else ''}"
            f'<div class="pieces">{position.pieces()}{asked}</div>'
        )

    def _name(self, option: str) -> str:
        return self._say(self._step.option_name(option))

    def _option(self, option: str) -> str:
        if isinstance(self._game, CardGame) and (card := self._game.pack.by_name.get(option)):
            return drawing.card(self._deck, card.suit, card.rank, self._name(option))
        kind, names = parts(option)
        sign = drawing.sign(self._deck, names[0]) if kind == "suit" else ""
        return f'<span class="option">{sign} {escape(self._name(option))}</span>'

    def solution(self) -> str:
        answer, say = self._answer, self._say
        if answer.number is not None:
            return say("text", text=answer.number)
        right = [self._name(option) for option in answer.options if option in answer.right]
        listed = " / ".join(right)
        return say("worksheet.any-of", names=listed) if len(right) > 1 and not answer.every else listed

    def reasons(self) -> Iterator[str]:
        """The engine's working; then why the other options are refused, or why none is."""
        answer, say = self._answer, self._say
        for line in answer.working:
            amount = line.fact("amount")
            text = say(line.phrase)
            if amount is not None:
                text += f" [{say.inline(amount, '+' if isinstance(amount, int) else '')}]"
            yield text
        telling = {
            option: ruling
            for option, ruling in answer.rulings.items()
            if not ruling.allowed or ruling.rule in self.scenario.teaches
        }
        by_reason: dict[tuple[bool, str], list[str]] = {}
        for option, ruling in (telling or answer.rulings).items():
            by_reason.setdefault((option in answer.right, say(ruling.phrase)), []).append(self._name(option))
        for (right, reason), names in sorted(by_reason.items(), key=lambda each: not each[0][0]):
            said = phrase("worksheet.reason", names=" / ".join(names), reason=reason)
            yield f"{'✓' if right else '✗'} {say(said)}" if answer.every else reason

    def key(self) -> str:
        (rule,) = self.scenario.teaches
        reasons = "".join(f"<li>{escape(reason)}</li>" for reason in self.reasons())
        return (
            f'<p class="prompt"><b>{escape(self.solution())}</b>'
            f"<small>{escape(self._say(f'rule.{rule}.title'))} <code>{rule}</code></small></p><ul>{reasons}</ul>"
        )
