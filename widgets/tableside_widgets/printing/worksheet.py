"""A sheet of drills to answer with a pencil, and its answer key."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from html import escape
from itertools import cycle, islice
from random import Random

from tableside.cards.game import CardGame
from tableside.errors import InputError
from tableside.game import Game
from tableside.notation import named
from tableside.practice.drills import drill, drillable, recipes
from tableside.scenarios.scenario import Scenario
from tableside.words import Voice

from . import drawing
from .exercise import Exercise
from .paper import document, paper_texts

# Tries at a drill with a new question or answer, and then at one that at least has a new position.
_TRIES_AT_NEW_ANSWER, _TRIES = 8, 60


def worksheet(game: Game, lang: str, rules: Sequence[str], count: int, seed: int) -> str:
    chosen = list(dict.fromkeys(_drilled(game, rule) for rule in rules))
    if count < len(chosen):
        raise InputError(f"{len(chosen)} rules do not fit in {count} exercises; use --count {len(chosen)}")
    exercises = [Exercise(each, lang) for each in drills(game, chosen, count, seed)]
    say = Voice(game.name, lang, (), paper_texts(game, lang))
    title, number = say("worksheet.title", game=say("name")), say("worksheet.sheet", seed=seed)
    again = f"tableside worksheet {game.name} --seed {seed} --count {count} --lang {lang}"
    again += f" --rule {' '.join(chosen)}" if chosen else ""
    blanks = "".join(f"<span>{escape(say(f'worksheet.{each}'))}</span>" for each in ("name", "date", "score"))
    body = (
        f'<main class="sheet work"><section>{_heading(title, number)}'
        f'<p class="blanks">{blanks}/ {count}</p><p class="legend">{_legend(game, say)}</p>'
        f"{_numbered(each.question() for each in exercises)}</section>"
        f'<section class="key">{_heading(say("worksheet.key", game=say("name")), number)}'
        f'<p class="legend">{escape(say("worksheet.again"))} <code>{again}</code></p>'
        f"{_numbered(each.key() for each in exercises)}</section></main>"
    )
    footer = json.dumps(f"{say('name')} · {number} · ", ensure_ascii=False)
    pages = (
        f"@page{{margin-bottom:14mm;@bottom-center{{content:{footer} counter(page);font:8pt sans-serif}}}}"
    )
    return document(f"{title} ({number})", lang, body, pages)


def _drilled(game: Game, typed: str) -> str:
    rule = named(typed, f"rule of {game.name}", game.rules)
    if rule not in recipes(game):
        near = [each for each in recipes(game) if game.rules[each].section == game.rules[rule].section]
        raise InputError(f"{rule} has no drill; try one of: {', '.join(near or recipes(game))}")
    return rule


def drills(game: Game, rules: Sequence[str], count: int, seed: int) -> list[Scenario]:
    """The rules by turns; with none given, a random choice in the order of the rule sheet."""
    if not rules:
        every = [rule.id for rule in drillable(game)]
        rules = sorted(Random(seed).sample(every, min(count, len(every))), key=every.index)
    found: list[Scenario] = []
    seen: set[str] = set()
    for number, rule in enumerate(islice(cycle(rules), count)):
        for attempt in range(_TRIES):
            # Compared in English, so that a seed gives the same sheet in every language.
            exercise = Exercise(drill(game, rule, f"{seed} {number} {attempt}"), "en")
            whole, gist = exercise.question(), exercise.prompt() + exercise.solution()
            if whole not in seen and (gist not in seen or attempt >= _TRIES_AT_NEW_ANSWER):
                break
        else:
            raise InputError(f"{rule} has too few different drills; use --count {number} or add a rule")
        seen |= {whole, gist}
        found.append(exercise.scenario)
    return found


def _heading(title: str, number: str) -> str:
    return f"<header><h1>{escape(title)}</h1><p>{escape(number)}</p></header>"


def _numbered(items: Iterable[str]) -> str:
    return "".join(f"<article><h2>{n}</h2><div>{item}</div></article>\n" for n, item in enumerate(items, 1))


def _legend(game: Game, say: Voice) -> str:
    notes = [escape(say("worksheet.usual")), escape(say("worksheet.order"))]
    if isinstance(game, CardGame):
        deck = next(iter(game.decks))
        signs = {suit: drawing.sign(deck, suit) for suit in game.pack.suits}
        letters = dict.fromkeys(
            card.rank for card in game.pack.all if signs[card.suit] and card.rank.isalpha()
        )
        notes += [f"{sign} {escape(say(f'suit.{suit}'))}" for suit, sign in signs.items() if sign]
        notes += [escape(say("worksheet.letter", letter=rank, name=say(f"rank.{rank}"))) for rank in letters]
    return "".join(f"<span>{note}</span>" for note in notes)
