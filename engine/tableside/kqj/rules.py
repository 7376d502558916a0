"""The rules by id, in the order of the rule sheet."""

from tableside.rules import rulebook

RULES = rulebook(
    "kqj",
    table={
        "teams": ("established", "fact"),
        "pack": ("write-up", "fact"),
        "plain-order": ("write-up", "decision"),
        "trump-order": ("write-up", "decision"),
        "deal": ("write-up", "fact"),
    },
    bidding={
        "take": ("write-up", "decision"),
        "second-lap": ("house", "decision"),
        "modes": ("house", "decision"),
        "all-pass": ("house", "decision"),
        "complete-deal": ("house", "fact"),
    },
    play={
        "first-lead": ("write-up", "decision"),
        "follow-suit": ("write-up", "decision"),
        "overtrump": ("write-up", "decision"),
        "must-trump": ("write-up", "decision"),
        "free-discard": ("write-up", "decision"),
        "trick-winner": ("write-up", "decision"),
    },
    bonuses={
        "kq": ("write-up", "decision"),
        "kqj": ("write-up", "decision"),
        "show-time": ("write-up", "decision"),
        "one-use": ("house", "decision"),
        "sequences": ("write-up", "decision"),
        "sequence-order": ("house", "decision"),
        "carres": ("write-up", "decision"),
        "four-heroes": ("write-up", "decision"),
        "four-sixes": ("write-up", "decision"),
        "four-fives": ("write-up", "decision"),
        "four-fours": ("write-up", "decision"),
    },
    score={
        "card-points": ("write-up", "decision"),
        "last-trick": ("write-up", "decision"),
        "capot": ("write-up", "decision"),
        "deal-winner": ("write-up", "decision"),
        "winner-scores": ("write-up", "decision"),
        "tie-carry": ("write-up", "decision"),
        "game-end": ("write-up", "decision"),
    },
)
