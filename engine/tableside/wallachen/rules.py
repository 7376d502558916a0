"""The rules by id, in the order of the rule sheet."""

from tableside.rules import rulebook

RULES = rulebook(
    "wallachen",
    table={
        "players": ("write-up", "fact"),
        "pack": ("write-up", "fact"),
        "ranks": ("write-up", "decision"),
        "deal": ("write-up", "fact"),
        "doppler": ("write-up", "decision"),
    },
    auction={
        "contracts": ("write-up", "decision"),
        "opening": ("write-up", "decision"),
        "overcall": ("write-up", "decision"),
        "hold": ("write-up", "decision"),
        "third-bidder": ("write-up", "decision"),
        "all-pass": ("write-up", "decision"),
        "exchange": ("write-up", "decision"),
        "switch": ("write-up", "decision"),
    },
    play={
        "first-lead": ("write-up", "decision"),
        "trump-by-lead": ("write-up", "decision"),
        "no-trumps": ("corrected", "decision"),
        "follow-suit": ("write-up", "decision"),
        "must-trump": ("write-up", "decision"),
        "free-discard": ("write-up", "decision"),
        "must-beat": ("write-up", "decision"),
        "trick-winner": ("established", "decision"),
        "kontra": ("write-up", "decision"),
        "re": ("write-up", "decision"),
    },
    score={
        "values": ("house", "decision"),
        "settlement": ("corrected", "decision"),
        "early-end": ("house", "decision"),
        "match": ("house", "decision"),
    },
)
