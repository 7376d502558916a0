"""Every result of a class's tables, as flat rows."""

from __future__ import annotations

from collections.abc import Iterator

from tableside_widgets.classroom.store import Begun, Store
from tableside_widgets.scenes.look import Json

from .table import Table


def result_rows(store: Store) -> list[Json]:
    """One row a seat for each finished deal or round. A bot's seat has no name."""
    return [row for begun in store.activities() if begun.kind == "tables" for row in _rows(store, begun)]


def _rows(store: Store, begun: Begun) -> Iterator[Json]:
    names = {pupil.id: pupil.label for pupil in store.pupils()}
    late = {
        (value["table"], value["seat"]): pupil
        for _, pupil, slot, value in store.entries(begun.id)
        if slot.startswith("seat:")
    }
    for key, start in store.tables(begun.id).items():
        table = Table(store, begun.id, key, start)
        for deal, scores in enumerate(table.rows, 1):
            for seat, score in enumerate(scores):
                yield {
                    "activity": begun.id,
                    "game": start["game"],
                    "stage": table.stage,
                    "sitting": start["batch"] + 1,
                    "table": table.number,
                    "deal": deal,
                    "seat": seat + 1,
                    "pupil": names.get(table.seats[seat] or late.get((key, seat), 0), ""),
                    "score": score,
                }
