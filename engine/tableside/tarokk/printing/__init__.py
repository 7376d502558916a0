"""Tarokk's rule card. A line on which the profiles differ follows the field of `Profile` that decides it."""

from __future__ import annotations

from tableside.options import Options
from tableside.tarokk.exchange import TAROKKS_THAT_VOID
from tableside.tarokk.pack import ALL_POINTS, PACK, PAGAT, POINTS, TALON, TRICKS
from tableside.tarokk.profiles import PROFILES
from tableside.tarokk.settlement import FOR_DOUBLE, TO_WIN
from tableside.tarokk.terms import BONUSES, CONTRACTS, HIGHEST_KONTRA, TALON_SHARES, game_value, name_of
from tableside.words import phrase


def figures(options: Options) -> dict[str, object]:
    profile = PROFILES[options["profile"]]
    return {
        **options,
        "cards": len(PACK.all),
        "tricks": TRICKS,
        "talon": TALON,
        "all": ALL_POINTS,
        "to_win": TO_WIN,
        "penalty": profile.last_seat_penalty,
        "voiding": TAROKKS_THAT_VOID,
        "barred": tuple(name_of("bonus", each) for each in profile.barred_by_volat),
        "levels": tuple(name_of("kontra", level) for level in range(1, HIGHEST_KONTRA + 1)),
        "lost": BONUSES["pagat_ultimo"].silent,
        "pairs": profile.pair_payments,
    }


def parts(options: Options) -> dict[str, list[str | list[list[object]]]]:
    profile = PROFILES[options["profile"]]
    conventions, annulling = profile.conventions, profile.annulling
    promises: list[str | list[list[object]]] = [
        "invitation",
        "invited-card_steps" if profile.invites_by_steps else "invited-card",
        "yield_high" if profile.yield_needs_high_honour else "yield",
        "invitation-binds pagat-duty",
    ]
    displaced = "displaced-bonus_kings" if profile.silent_double_displaces_kings else "displaced-bonus"
    return {
        "cards": [
            {4: "players", 5: "forehand", 6: "six-players"}[options["players"]],
            "deal pack suit-order",
            _points(),
        ],
        "auction": [
            _contracts(),
            "bids",
            "hold" if profile.only_earlier_seat_holds else "hold_any-seat",
            "auction-end last-seat-three",
        ],
        "promises": promises if conventions else [],
        "talon": [
            "talon-shares",
            "" if annulling is None else "annulment_pagat" if PAGAT.bit in annulling else "annulment",
            f"discard-tarokks_{profile.discards_tarokks} discards-shown_{profile.shows_discards_of}",
            "annulment_discards" * (annulling is None),
            "other-discards",
        ],
        "partner": [
            "call-partner call-with-xx",
            "" if profile.other_calls == "none" else f"uncallable_{profile.other_calls}",
            "called-discard_all" if profile.lone_declarer_gets_discards else "called-discard_split",
            "called-discard_kontra" * conventions,
        ],
        "announcements": [
            "announce-turns",
            _bonuses(),
            "announce-limits_ladder" if profile.volat_needs_double else "announce-limits",
            "kontra" * conventions,
            profile.side_rule or "show-your-side_openly",
            "tarokk-count" * conventions,
            "undeclared-count_partner" * profile.partner_pays_undeclared,
        ],
        "play": ["first-lead follow-suit keep-pagat secret-sides"],
        "score": [
            "game-points announced-value",
            f"game-value silent-double {displaced} lost-pagat"
            if profile.items_displace
            else "game-value_all",
            "pay-pairs" if profile.pair_payments == 1 else "pay-pairs_each",
            "void-deal",
            "doubled-deals" * profile.void_deals_double,
            "game-end",
        ],
    }


def _points() -> list[list[object]]:
    shown = {"honours": "I", "K": "HK", "Q": "HQ", "R": "HR", "J": "HJ", "others": "HA"}
    return [
        ["", *(name if len(name) == 1 else phrase(f"column.{name}") for name in shown)],
        [phrase("column.points"), *(POINTS[PACK.card(card)] for card in shown.values())],
    ]


def _contracts() -> list[list[object]]:
    return [
        [phrase("column.bid"), *(name_of("contract", each) for each in CONTRACTS)],
        [phrase("column.value"), *map(game_value, CONTRACTS)],
        [phrase("column.talon"), *("-".join(map(str, TALON_SHARES[each])) for each in CONTRACTS)],
    ]


def _bonuses() -> list[list[object]]:
    table: list[list[object]] = [[phrase(f"column.{each}") for each in ("bonus", "task", "silent", "said")]]
    for name, bonus in BONUSES.items():
        values = (f"{bonus.silent * times}{'g' * bonus.of_game}" for times in (1, 2))
        table.append([name_of("bonus", name), phrase(f"cell.{name}", points=FOR_DOUBLE), *values])
    return table
