"""A game's rules on one page, as they are under the chosen options.

A game's package `printing` fills it: `parts(options)` gives the lines and tables under each heading,
and `figures(options)` what fills the lines' texts. A line is named after its rule, as `ID` or `ID_variant`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from html import escape
from importlib import import_module
from itertools import groupby

from tableside.cards.game import CardGame
from tableside.game import Game
from tableside.options import Options
from tableside.words import ENGINE, Voice
from tableside_widgets.bundle import script

from . import drawing
from .paper import document, paper_texts

# A line, or a table's rows, as HTML.
Item = str | list[str]

_HOUSE = "†"
_FRENCH = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
_MARKUP = re.compile(rf"\*\*(?P<bold>.+?)\*\*|\[die:(?P<die>[^]]+)]|\[(?P<name>\w+)]|[{''.join(_FRENCH)}]")


def rule_card(game: Game, lang: str, chosen: Mapping[str, object]) -> str:
    options, voice = Options(game.options, chosen), Voice(game.name, lang, (), paper_texts(game, lang))
    parts = _parts(game, voice, options)
    usual = {
        each
        for items in _parts(game, voice, Options(game.options, {})).values()
        for item in items
        for each in ([item] if isinstance(item, str) else item)
    }
    body = "".join(
        f"<section><h2>{escape(title)}</h2>{''.join(_drawn(items, usual))}</section>"
        for title, items in parts.items()
    )
    notes = [voice("card.house")] * (_HOUSE in body) + [voice("card.changed")] * ('"changed"' in body)
    title = voice("card.title", game=voice("name"))
    page = (
        f'<main class="sheet aid"><header><h1>{escape(title)}</h1><p>{_choices(voice, options)}</p></header>'
        f'<div class="columns">{body}</div>'
        f"<footer>{''.join(f'<span>{escape(note)}</span>' for note in [*notes, 'Tableside'])}</footer></main>"
        f'<script type="module">{script("printing/fit.js")}</script>'
    )
    return document(title, lang, page)


def _choices(voice: Voice, options: Options) -> str:
    def shown(name: str, value: object) -> str:
        if isinstance(value, bool):
            return voice("card.on" if value else "card.off")
        if isinstance(value, tuple):
            return " ".join(map(str, value))
        return voice.texts.get(f"option.{name}.{value}", voice.texts.get(f"chosen.{name}", str(value)))

    listed = [
        voice("card.option", label=voice(f"option.{name}.label"), value=shown(name, value))
        for name, value in options.changed.items()
    ]
    if not listed:
        return escape(voice("card.usual"))
    return f"<b>{escape(voice('card.ours'))}</b> {escape(' · '.join(listed))}"


def _parts(game: Game, voice: Voice, options: Options) -> dict[str, list[Item]]:
    if not (ENGINE / game.name / "printing").is_dir():
        return _from_the_rule_sheet(game, voice)
    own = import_module(f"tableside.{game.name}.printing")
    figures = own.figures(options)

    def line(name: str) -> str:
        text = voice(f"line.{name}", **figures)
        house = name in game.rules and game.rules[name].status == "house"
        return _marked_up(text + _HOUSE * house, game, voice)

    def cells(values: list[object]) -> str:
        texts = (voice("text", text=value) for value in values)
        return "".join(f"<td>{_marked_up(text, game, voice)}</td>" for text in texts)

    def items(entry: str | list[list[object]]) -> list[Item]:
        return [*map(line, entry.split())] if isinstance(entry, str) else [[*map(cells, entry)]]

    return {
        voice(f"part.{name}"): [item for entry in entries for item in items(entry)]
        for name, entries in own.parts(options).items()
        if entries
    }


def _from_the_rule_sheet(game: Game, voice: Voice) -> dict[str, list[Item]]:
    return {
        voice(f"section.{section}"): [
            escape(rule.text(voice.lang)) + _HOUSE * (rule.status == "house") for rule in rules
        ]
        for section, rules in groupby(game.rules.values(), lambda rule: rule.section)
    }


def _marked_up(text: str, game: Game, voice: Voice) -> str:
    """`**bold**`, `[H]` for a suit's sign or `[K]` for a rank, `[die:(50)]` for a face, and `♥`."""

    def drawn(found: re.Match[str]) -> str:
        if found["bold"]:
            return f"<b>{found['bold']}</b>"
        if face := found["die"]:
            return drawing.die(face.strip("()").replace("*", "★"), circled="(" in face)
        if not (name := found["name"]):
            return drawing.sign("french", _FRENCH[found[0]], found[0])
        if isinstance(game, CardGame) and name in game.pack.suits:
            return drawing.sign(next(iter(game.decks)), name, voice(f"suit.{name}"))
        return drawing.card("", "", name, voice(f"rank.{name}"))

    # The word joiner keeps the mark from starting a line.
    return _MARKUP.sub(drawn, escape(text, quote=False)).replace(_HOUSE, f"&#8288;{_HOUSE}")


def _drawn(items: list[Item], usual: set[str]) -> Iterator[str]:
    def tagged(tag: str, content: str) -> str:
        return (
            f"<{tag}>{content}</{tag}>" if content in usual else f'<{tag} class="changed">{content}</{tag}>'
        )

    for item in items:
        if isinstance(item, str):
            yield tagged("p", item)
            continue
        first, *rows = (tagged("tr", cells) for cells in item)
        head = first.replace("<td>", '<th scope="col">').replace("</td>", "</th>")
        yield f"<table>{head}{''.join(rows)}</table>" if rows else f'<table class="ranks">{first}</table>'
