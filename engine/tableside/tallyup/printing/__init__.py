"""Tally Up's rule card."""

from __future__ import annotations

from tableside.options import Options
from tableside.tallyup.dice import UpFace, box
from tableside.tallyup.table import FEWEST_PLAYERS, MOST_PLAYERS
from tableside.tallyup.three_stars import BONUS, CALLERS_BONUS
from tableside.words import Phrase, phrase


def figures(options: Options) -> dict[str, object]:
    any_number = phrase("cell.range", low=FEWEST_PLAYERS, high=MOST_PLAYERS)
    return {
        **options,
        "players": options.changed.get("players", any_number),
        "bonus": BONUS,
        "callers": CALLERS_BONUS,
    }


def parts(options: Options) -> dict[str, list[str | list[list[object]]]]:
    dice = box(options["dice"])
    faces: list[list[object]] = [[phrase("column.die"), phrase("column.faces")]]
    faces += [[die.spoken(), "".join(f"[die:{face}]" for face in die.faces)] for die in dice.dice]
    faces.append([phrase("die.up"), "".join(f"[die:{face.printed}]" for face in dice.up)])
    effects: list[list[object]] = [[phrase("column.face"), phrase("column.effect")]]
    effects += [[f"[die:{face.printed}]", _effect(face)] for face in dict.fromkeys(dice.up)]
    stars: list[list[object]] = [
        [phrase("column.stars"), phrase("column.effect")],
        [phrase("cell.few-stars"), phrase("cell.add-points")],
        ["[die:*]" * 2, phrase("cell.bust")],
        ["[die:*]" * 3, phrase(f"cell.tally-up-{options['bonus_to']}", bonus=BONUS)],
    ]
    return {
        "table": ["players", faces],
        "roll": ["pick-dice add-points", stars, "shout" * options["shout"]],
        "choice": ["in-or-out bank roller-rolls-on"],
        "up": [
            "circle",
            "high-stakes" if options["high_stakes"] else "choice-before-up",
            effects,
            "bonus-dice bonus-bust bonus-circle" * any(face.bonus_dice for face in dice.up),
            "negative-total",
        ],
        "end": ["round-end", "one-lap" if options["one_lap"] else "game-end", "tie"],
    }


def _effect(face: UpFace) -> Phrase:
    if face.bonus_dice:
        return phrase("cell.bonus-dice", n=face.bonus_dice)
    return phrase({"x": "cell.times", "+": "cell.plus", "-": "cell.minus"}[face[0]], n=int(face[1:]))
