"""Wallachen's rule card."""

from __future__ import annotations

from tableside.options import Options
from tableside.wallachen.terms import ALL_OR_NOTHING, CONTRACTS, MADE_WITH, PACK, RANKS, SEATS, TRICKS
from tableside.words import phrase


def figures(options: Options) -> dict[str, object]:
    return {**options, "cards": len(PACK.all), "tricks": TRICKS, "most": 2 ** (len(SEATS) + 2)}


def parts(options: Options) -> dict[str, list[str | list[list[object]]]]:
    always = options["always_trumps"]
    contracts: list[list[object]] = [[phrase(f"column.{each}") for each in ("contract", "tricks", "value")]]
    for contract, value in zip(CONTRACTS, options["values"], strict=True):
        least = MADE_WITH[contract].start
        tricks = least if contract in ALL_OR_NOTHING else phrase("cell.at-least", n=least)
        contracts.append([phrase(f"contract.{contract}"), tricks, value])
    return {
        "cards": ["players pack ranks", [[f"[{rank}]" for rank in RANKS]], "ranks_names pack_french"],
        "deal": ["deal doppler"],
        "auction": [
            contracts,
            "values_own" if "values" in options.changed else "values",
            "opening overcall hold third-bidder all-pass",
        ],
        "exchange": ["exchange switch"],
        "play": [
            "first-lead",
            "trump-by-lead_always" if always else "trump-by-lead no-trumps",
            "follow-suit must-trump must-beat trick-winner kontra early-end",
        ],
        "score": [
            "settlement_value",
            [
                [phrase(f"column.{each}") for each in ("result", "declarer", "defender")],
                [phrase("cell.made"), *(phrase("cell.times", n=n) for n in (len(SEATS) - 1, -1))],
                [phrase("cell.failed"), *(phrase("cell.times", n=n) for n in (1 - len(SEATS), 1))],
            ],
            "match",
        ],
    }
