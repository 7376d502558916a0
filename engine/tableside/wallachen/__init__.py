"""Wallachen: a Bavarian trick-taking game for three, one declarer against two."""

from tableside.wallachen.game import GAME as _GAME
from tableside.wallachen.rules import RULES

__all__ = ["RULES", "deal", "match", "position"]

deal = _GAME.deal
match = _GAME.match
position = _GAME.position
