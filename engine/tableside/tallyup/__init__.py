"""Tally Up: a push-your-luck dice game in which everyone rides on the same rolls."""

from tableside.tallyup.exact import best_round, odds
from tableside.tallyup.game import GAME as _GAME
from tableside.tallyup.rules import RULES

__all__ = ["RULES", "best_round", "match", "odds", "position"]

match = _GAME.match
position = _GAME.position
