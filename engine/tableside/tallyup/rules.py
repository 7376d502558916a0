"""The rules by id, in the order of the rule sheet."""

from tableside.rules import rulebook

RULES = rulebook(
    "tallyup",
    table={
        "players": ("write-up", "fact"),
        "dice-faces": ("established", "decision"),
    },
    round={
        "pick-dice": ("write-up", "decision"),
        "add-points": ("write-up", "decision"),
        "bust": ("write-up", "decision"),
        "tally-up": ("write-up", "decision"),
        "in-or-out": ("write-up", "decision"),
        "bank": ("write-up", "decision"),
        "roller-rolls-on": ("write-up", "decision"),
    },
    up={
        "circle": ("write-up", "decision"),
        "choice-before-up": ("write-up", "decision"),
        "up-points": ("write-up", "decision"),
        "negative-total": ("established", "decision"),
        "bonus-dice": ("write-up", "decision"),
        "bonus-bust": ("write-up", "decision"),
        "bonus-circle": ("established", "decision"),
    },
    end={
        "round-end": ("write-up", "decision"),
        "game-end": ("write-up", "decision"),
        "tie": ("established", "decision"),
    },
    variants={
        "shout": ("write-up", "decision"),
        "one-lap": ("write-up", "decision"),
        "high-stakes": ("write-up", "decision"),
    },
)
