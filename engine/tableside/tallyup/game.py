"""Tally Up as the shared parts see it."""

from __future__ import annotations

from random import Random
from typing import Any

from tableside.errors import InputError, quoted
from tableside.events import HIDDEN_MOVE
from tableside.game import Game, Start
from tableside.notation import parts, whole_number
from tableside.options import Option, Options, flag, number, one_of
from tableside.phase import Phase
from tableside.state import State
from tableside.tallyup import bot, tasks
from tableside.tallyup.choosing import CHOICES
from tableside.tallyup.dice import COLOURS, Face, UpFace, read_colours, read_edits
from tableside.tallyup.handling import roll_move, rolled
from tableside.tallyup.layout import DiceLayout, lay_out
from tableside.tallyup.picking import Picking
from tableside.tallyup.position import keywords, read_scores, read_table
from tableside.tallyup.rolling import Rolling
from tableside.tallyup.rules import RULES
from tableside.tallyup.table import FEWEST_PLAYERS, MOST_PLAYERS, Table
from tableside.view import View
from tableside.words import Phrase, phrase


class TallyUp(Game):
    name = "tallyup"
    rules = RULES
    options = (
        number("players", 3, FEWEST_PLAYERS, MOST_PLAYERS),
        number("target", 2500, 1, 1_000_000, menu=range(500, 4001, 500)),
        flag("one_lap"),
        flag("high_stakes"),
        flag("shout", advanced=True),
        one_of("bonus_to", "all", "in", advanced=True),
        Option("dice", "", read_edits, advanced=True),
    )
    presets = {"arena": {"shout": False, "bonus_to": "all"}, "printed": {"shout": True, "bonus_to": "in"}}
    kinds = ("match", "position")
    questions = tasks.QUESTIONS
    goals = tasks.GOALS
    bots = {"basic": bot.basic}

    def match(self, /, roller: object = 0, **given: Any) -> State:
        """A whole game. `roller` is the seat that rolls first."""
        options = Options(self.options, given)
        scores = (0,) * options["players"]
        first = whole_number(roller, "roller", 0, len(scores) - 1)
        start = Start(self, "match", options, (("roller", first),))
        return State(start, Picking(Table(options, scores, scores, first)))

    def position(
        self,
        /,
        scores: object = None,
        roller: object = 0,
        picked: object = None,
        total: object = 0,
        out: object = None,
        rounds: object = 0,
        **given: Any,
    ) -> State:
        """A game after so many `rounds`.

        With the round's dice `picked`, it starts before a main roll, with the running `total` at stake for
        all but the seats that are `out`. What those have banked is part of their `scores`.
        """
        table = read_table(*read_scores(self.options, given, scores), roller, picked, total, out, rounds)
        start = Start(self, "position", table.options, keywords(table))
        return State(start, Rolling(table) if table.dice else Picking(table))

    def read_move(self, verb: str, parts: list[str]) -> str:
        name = verb.strip().lower()
        match name, parts:
            case (("in" | "out"), []):
                return name
            case "dice", [_, *_]:
                return "dice:" + ",".join(read_colours(parts))
            case "roll", [_, *_]:
                return roll_move(map(Face.read, parts))
            case "up", [face]:
                return f"up:{UpFace.read(face)}"
            case "call", [seat]:
                return f"call:{whole_number(seat, 'the seat', 0, 999)}"
        raise InputError(f"unknown move {quoted(verb)}")

    def label(self, move: str) -> Phrase:
        verb, rest = parts(move)
        if verb in COLOURS:
            return phrase(f"die.{verb}")
        if verb == "next":
            return phrase(f"next.{rest[0]}")
        if verb == "dice" and rest:
            return phrase("listed", items=tuple(phrase(f"die.{colour}") for colour in rest))
        if verb == "roll" and rest:
            return phrase("listed", items=rolled(move))
        return UpFace(rest[0]).spoken() if verb == "up" and rest else phrase(f"move.{verb}")

    def layout(self, phase: Phase, seat: int | None) -> DiceLayout:
        return lay_out(phase)

    def imagine(self, view: View, rng: Random) -> State:
        moves: list[str] = []
        # Who made each choice that is still secret, by its place among the moves.
        secret: dict[int, int | None] = {}
        for each in view.events:
            if each.move == HIDDEN_MOVE:
                secret[len(moves)] = each.seat
            if each.move:
                moves.append(each.move)
            if (left := each.fact("left")) is not None:
                for at, seat in secret.items():
                    moves[at] = "out" if seat in left else "in"
                secret = {}
        for at in secret:
            moves[at] = rng.choice(CHOICES)
        return view.start.again().play(moves)


GAME = TallyUp()
