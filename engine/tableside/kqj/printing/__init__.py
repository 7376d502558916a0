"""KQJ's rule card."""

from __future__ import annotations

from itertools import groupby

from tableside.kqj.bonuses import KQ, KQJ
from tableside.kqj.combinations import COMBINATIONS, SEQUENCE_ORDER, SEQUENCE_VALUES
from tableside.kqj.scoring import CAPOT, LAST_TRICK
from tableside.kqj.terms import ALL_TRUMP, NO_TRUMP, PACK, PLAIN_ORDER, TRUMP_ORDER, points, rank_points
from tableside.options import Options
from tableside.words import phrase


def figures(options: Options) -> dict[str, object]:
    pack = points(NO_TRUMP, PACK.all)
    return {
        **options,
        "cards": len(PACK.all),
        "kq": KQ,
        "kqj": KQJ,
        "pack": pack,
        "last": LAST_TRICK,
        "all": pack + LAST_TRICK,
        "capot": CAPOT,
        "with_capot": pack + LAST_TRICK + CAPOT,
        "run": " ".join(SEQUENCE_ORDER),
    }


def parts(options: Options) -> dict[str, list[str | list[list[object]]]]:
    modes, shows = options["modes"], options["combinations"]
    showing: list[str | list[list[object]]] = [
        "show-time one-use",
        _combinations(),
        "sequence-order four-heroes four-sixes four-fives four-fours",
    ]
    return {
        "cards": [
            f"teams_{options['teams']} pack card-points",
            _ladder(TRUMP_ORDER, {"trump": ("H", "H")} | ({ALL_TRUMP: (ALL_TRUMP, "H")} if modes else {})),
            _ladder(PLAIN_ORDER, {"plain": ("H", "S")} | ({NO_TRUMP: (NO_TRUMP, "H")} if modes else {})),
        ],
        "bidding": ["deal take second-lap", "modes" * modes, "all-pass complete-deal"],
        "play": [
            "first-lead follow-suit overtrump",
            "overtrump_all" * modes,
            "must-trump free-discard trick-winner",
        ],
        "announcing": ["kq kqj", "kq_modes" * modes],
        "combinations": showing if shows else [],
        "score": [
            "last-trick capot",
            "deal-winner_sum-shown" if shows else "deal-winner_sum",
            f"deal-winner_{options['decided_by']} winner-scores tie-carry game-end",
        ],
    }


def _ladder(ranks: tuple[str, ...], rows: dict[str, tuple[str, str]]) -> list[list[object]]:
    """Each row is a suit in a mode."""
    table: list[list[object]] = [["", *ranks]]
    for name, (mode, suit) in rows.items():
        table.append([phrase(f"cell.{name}"), *(rank_points(mode, suit)[rank] for rank in ranks)])
    return table


def _combinations() -> list[list[object]]:
    table: list[list[object]] = [[phrase(f"column.{each}") for each in ("run", "points", "carre", "points")]]
    values = {each.carre: each.value for each in COMBINATIONS.values() if each.carre and each.value}
    carres = groupby(sorted(values, key=lambda rank: -values[rank]), values.get)
    for (length, value), (worth, ranks) in zip(SEQUENCE_VALUES.items(), carres, strict=True):
        run = phrase("cell.run", n=length, name=phrase(f"combination.{length}"))
        table.append([run, value, " ".join(ranks), worth])
    return table
