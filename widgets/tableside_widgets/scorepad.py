"""A score pad for real cards. A game's `pad` module asks the questions and does the sums."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from tableside.errors import InputError
from tableside.game import find_game, game_names
from tableside.notation import whole_number
from tableside_widgets.bundle import script, styles
from tableside_widgets.scenes.look import Json
from tableside_widgets.scorepad_screen import LONGEST_NAME, Evening, PadScreen
from tableside_widgets.surface import Click, Surface


class ScorePad(Surface):
    """An evening's scores. Only the facts of each deal are kept, in the browser."""

    _esm = script("scorepad/main.js")
    _css = styles("shell", "scorepad")
    # Quick taps overtake the screens. None of these does harm when it comes late or twice.
    _timeless = frozenset({"hello", "answer", "name", "seats", "start", "write"})

    def __init__(self, game: object, lang: str = "en") -> None:
        self._game = find_game(game)
        pads = [name for name in game_names() if find_spec(f"tableside.{name}.pad")]
        if self._game.name not in pads:
            raise InputError(f"{self._game.name} has no score pad; there is one for: {', '.join(pads)}")
        self._pad = import_module(f"tableside.{self._game.name}.pad")
        self._evening = Evening([""] * self._pad.PLAYERS[0], dict(self._pad.TABLE))
        self._seating = True
        # An earlier deal's place, and its answers as they are being corrected.
        self._correcting: tuple[int, Json] | None = None
        self._guard = ""
        self._mistyped = ""
        self._unreadable = False
        # Counts the times that what is typed in the page must give way to what is held here.
        self._leaf = 0
        super().__init__(lang, keep=f"pad.{self._game.name}")

    def _drawn(self) -> Json:
        screen = PadScreen(self._game, self._pad, self._evening, self._lang)
        page = screen.seating() if self._seating else screen.scoring(self._correcting, self._mistyped)
        return page | screen.around(self._guard, self._unreadable) | {"leaf": self._leaf}

    def _clicked(self, click: Click) -> None:
        evening, guard, self._guard = self._evening, self._guard, ""
        match click:
            case {"do": "hello"}:
                self._restore(click.get("kept"))
                return
            case {"do": "answer", "id": str(key)}:
                self._answer(key, click.get("value"))
            case {"do": "name", "seat": int(seat), "value": str(name)} if 0 <= seat < len(evening.names):
                evening.names[seat] = name[:LONGEST_NAME]
            case {"do": "seats", "value": int(n)} if n in self._pad.PLAYERS and not evening.deals:
                if n != len(evening.names):
                    evening.names, evening.draft = (evening.names + [""] * n)[:n], {}
                    allowed = self._pad.table_answers(n)
                    kept = {key: value for key, value in evening.table.items() if value in allowed[key]}
                    evening.table = self._pad.TABLE | kept
            case {"do": "start" | "seating" | "cancel" as do}:
                self._turn(seating=do == "seating")
            case {"do": "open", "value": int(at)} if 0 <= at < len(evening.deals):
                self._turn(correcting=(at, dict(evening.deals[at])))
            case {"do": "write", "leaf": self._leaf} if not self._seating:
                self._write()
            case {"do": "remove" | "new" as do}:
                self._guard = do
            case {"do": "yes"} if guard == "remove" and self._correcting:
                del evening.deals[self._correcting[0]]
                self._turn()
            case {"do": "yes"} if guard == "new":
                self._evening = Evening(evening.names, evening.table)
                self._turn(seating=True)
        self.send({"type": "keep", "value": self._evening.kept(), "aside": self._unreadable})
        self._unreadable = False

    def _turn(self, seating: bool = False, correcting: tuple[int, Json] | None = None) -> None:
        self._seating, self._correcting, self._mistyped = seating, correcting, ""
        self._leaf += 1

    def _answer(self, key: str, value: object) -> None:
        evening, players = self._evening, len(self._evening.names)
        if self._seating:
            if _fits({key: value}, self._pad.table_answers(players)):
                evening.table[key] = value
            return
        answers = self._correcting[1] if self._correcting else evening.draft
        allowed = self._pad.deal_answers(players)
        if isinstance(span := allowed.get(key), range) and isinstance(value, str):
            try:
                value, self._mistyped = whole_number(value, key, span[0], span[-1]), ""
            except InputError:
                value, self._mistyped = None, key if str(value).strip() else ""
        if value is None:
            answers.pop(key, None)
        elif _fits({key: value}, allowed):
            answers[key] = value

    def _write(self) -> None:
        evening = self._evening
        at, answers = self._correcting or (len(evening.deals), evening.draft)
        *_, row = self._pad.reckon(len(evening.names), evening.table, [*evening.deals[:at], answers])
        if row.scores:
            evening.deals[at : at + 1] = [dict(row.answers)]
            if not self._correcting:
                evening.draft = {}
            self._turn()

    def _restore(self, kept: object) -> None:
        if kept is None or kept == self._evening.kept():
            return
        match kept:
            case {
                "format": 1,
                "names": [*names],
                "table": dict(table),
                "deals": [*deals],
                "draft": draft,
            } if (
                len(names) in self._pad.PLAYERS
                and all(isinstance(name, str) for name in names)
                and _fits(table, self._pad.table_answers(len(names)))
                and all(_fits(deal, self._pad.deal_answers(len(names))) for deal in (*deals, draft))
            ):
                self._evening = Evening(names, self._pad.TABLE | table, list(map(dict, deals)), dict(draft))
                self._turn(seating=not deals and not draft)
            case _:
                self._unreadable = True


def _fits(answers: Any, allowed: Mapping[str, Sequence[object]]) -> bool:
    return isinstance(answers, dict) and all(
        type(value) in (int, str) and value in allowed.get(key, ()) for key, value in answers.items()
    )
