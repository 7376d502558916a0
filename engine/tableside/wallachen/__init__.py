"""Wallachen: a Bavarian trick-taking game for three, one declarer against two."""

from tableside.wallachen.game import GAME as _GAME
from tableside.wallachen.rules import RULES

__all__ = ["RULES", "deal", "dealing", "match", "position", "seen"]

deal = _GAME.deal
dealing = _GAME.dealing
match = _GAME.match
position = _GAME.position
seen = _GAME.seen
