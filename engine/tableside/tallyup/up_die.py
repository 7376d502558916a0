"""The Up die, rolled after a circled number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from tableside.events import Event, event
from tableside.phase import CHANCE, Phase
from tableside.rules import Ruling, allow, refuse
from tableside.tallyup import bonus, choosing
from tableside.tallyup.dice import SIDES, UpFace
from tableside.tallyup.handling import rolls_on
from tableside.tallyup.table import DicePhase


def _face(move: str) -> UpFace:
    return UpFace(move.removeprefix("up:"))


@dataclass(frozen=True, slots=True)
class UpRoll(DicePhase):
    stage = "up"
    turn = CHANCE

    def chances(self) -> dict[str, Fraction]:
        return {f"up:{face}": Fraction(n, SIDES) for face, n in Counter(self.table.box.up).items()}

    def moves(self) -> tuple[str, ...]:
        return tuple(self.chances())

    def judge(self, move: str) -> Ruling:
        if move.startswith("roll:"):
            return refuse("circle", "up-first")
        if move in choosing.CHOICES and self.table.options["high_stakes"]:
            return refuse("high-stakes")
        if not move.startswith("up:"):
            return DicePhase.judge(self, move)
        if _face(move) not in self.table.box.up:
            return refuse("dice-faces", "up-face", face=_face(move), faces=self.table.box.up)
        return allow("bonus-dice" if _face(move).bonus_dice else "up-points")

    def after(self, move: str) -> Phase:
        face, table = _face(move), self.table
        table = table._replace(tray=table.tray._replace(up=face), total=face.applied_to(table.total))
        return bonus.BonusPicking(table) if face.bonus_dice else choosing.Choosing(table)

    def narrate(self, move: str, after: Phase) -> Iterator[Event]:
        face, table = _face(move), self.table
        yield event("circle", "up-rolled", table.roller, face=face)
        if face.bonus_dice:
            yield event("bonus-dice", "bonus-due", n=face.bonus_dice)
            yield from rolls_on(table)
            return
        total = face.applied_to(table.total)
        sign, n = face.printed[0], int(face[1:])
        yield event("up-points", "up-points", before=table.total, sign=sign, n=n, total=total)
        if total < 0:
            yield event("negative-total", "below-zero")

    def plain_move(self) -> str:
        return "up:+100" if "+100" in self.table.box.up else self.moves()[0]
