"""Exact answers for the explorer. NumPy and pandas are loaded only when one is asked for."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING

from tableside.options import flag
from tableside.tallyup import throwing
from tableside.tallyup.dice import box, read_edits
from tableside.tallyup.position import read_picked
from tableside.tallyup.table import MAIN_DICE

if TYPE_CHECKING:
    import pandas as pd


def odds(dice: object = None) -> pd.DataFrame:
    """One main roll of each of the 20 sets. `dice` changes faces, as the game's option does.

    The chances `scores`, `bust` and `tally_up` add up to 1; `up_die` is part of `scores`. `points` is the
    mean that the roll adds to the total.
    """
    import pandas as pd

    rows = [
        (",".join(die.colour for die in three), *map(float, throwing.odds(three)))
        for three in combinations(box(read_edits(dice)).dice, MAIN_DICE)
    ]
    return pd.DataFrame(rows, columns=["dice", "scores", "bust", "tally_up", "up_die", "points"])


@dataclass(frozen=True)
class BestRound:
    """`bank_at` is the lowest positive total at which to go OUT before a main roll."""

    picked: str
    expected: float
    bank_at: int
    # For each `total` before a main roll: what staying IN is worth (`stay`), and `gain`, that less the total.
    totals: pd.DataFrame = field(repr=False, compare=False)


def best_round(picked: object, dice: object = None, *, high_stakes: object = False) -> BestRound:
    """One round for one player who plays for the most points on average, Tally Up bonuses included.

    `picked` names the round's three dice; `dice` changes faces, as the game's option does.
    """
    import pandas as pd

    from tableside.tallyup.stopping import Round

    colours, faces = read_picked(picked), box(read_edits(dice))
    best = Round(faces, faces.named(colours), flag("high_stakes").read(high_stakes)).solved()
    totals = pd.DataFrame({"total": best.totals, "stay": best.stay, "gain": best.stay - best.totals})
    shown = totals[totals.total.between(-best.bank_at, 2 * best.bank_at)].reset_index(drop=True)
    return BestRound(",".join(colours), best.expected, best.bank_at, shown)
