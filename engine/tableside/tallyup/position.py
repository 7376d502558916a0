"""A position: a game under way, before a round's dice are picked or before a main roll."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tableside.errors import InputError, quoted
from tableside.notation import whole_number, words
from tableside.options import Option, Options
from tableside.tallyup.dice import read_colours
from tableside.tallyup.table import FEWEST_PLAYERS, MAIN_DICE, MOST_PLAYERS, Table

_MOST_POINTS = 10**6


def _items(typed: object, what: str) -> list[object]:
    if isinstance(typed, str):
        return list(words(typed))
    if isinstance(typed, Mapping | bytes) or not isinstance(typed, Iterable | int | None):
        raise InputError(f"{what} must be a list, not {quoted(typed)}")
    return [] if typed is None else [typed] if isinstance(typed, int) else list(typed)


def _points(typed: object, what: str) -> int:
    return whole_number(typed, what, -_MOST_POINTS, _MOST_POINTS)


def read_scores(
    offered: Sequence[Option], given: Mapping[str, Any], typed: object
) -> tuple[Options, tuple[int, ...]]:
    """The scores, and the options with as many players as there are scores."""
    if typed is None:
        options = Options(offered, given)
        return options, (0,) * options["players"]
    scores = tuple(_points(score, "each of the scores") for score in _items(typed, "scores"))
    if not FEWEST_PLAYERS <= len(scores) <= MOST_PLAYERS:
        raise InputError(f"scores: give one for each of {FEWEST_PLAYERS} to {MOST_PLAYERS} players")
    options = Options(offered, {"players": len(scores), **given})
    if options["players"] != len(scores):
        raise InputError(f"scores: there are {len(scores)} of them for {options['players']} players")
    return options, scores


def read_picked(typed: object) -> list[str]:
    """A round's dice, by name or as the move that picks them."""
    colours = read_colours(_items(typed.removeprefix("dice:") if isinstance(typed, str) else typed, "picked"))
    if not len(colours) == len(set(colours)) == MAIN_DICE:
        found = ", ".join(colours)[:60] or "none"
        raise InputError(f"picked: a round has {MAIN_DICE} different dice, not {found}")
    return colours


def read_table(
    options: Options,
    scores: tuple[int, ...],
    roller: object,
    picked: object,
    total: object,
    out: object,
    rounds: object,
) -> Table:
    last = len(scores) - 1
    named = _items(picked, "picked")
    colours = read_picked(named) if named else []
    gone = [whole_number(seat, "each seat in out", 0, last) for seat in _items(out, "out")]
    table = Table(
        options,
        scores,
        scores,
        roller=whole_number(roller, "roller", 0, last),
        played=whole_number(rounds, "rounds", 0, 10_000),
        total=_points(total, "total"),
        out=frozenset(gone),
    )
    if len(gone) > len(table.out):
        raise InputError(f"out: seat {max(table.out, key=gone.count)} is named twice")
    if not table.still_in:
        raise InputError("out: with everyone OUT the round would be over")
    under_way = bool(table.total or gone)
    if under_way and not colours:
        raise InputError("picked: the round is under way, so name its dice, such as picked='red green blue'")
    if not under_way and table.end_is_due and len(table.leaders) == 1:
        place = "rounds" if options["one_lap"] else "scores"
        raise InputError(f"{place}: the game would be over, won by seat {table.leaders[0]}")
    return table._replace(dice=table.box.named(colours), rolls=int(under_way))


def keywords(table: Table) -> tuple[tuple[str, Any], ...]:
    """What starts the same position again."""
    unusual = {
        "roller": table.roller,
        "picked": " ".join(die.colour for die in table.dice),
        "total": table.total,
        "out": tuple(sorted(table.out)),
        "rounds": table.played,
    }
    return ("scores", table.scores), *((name, value) for name, value in unusual.items() if value)
