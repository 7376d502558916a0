"""KQJ: a trick-taking game for six in teams, descended from Belote."""

from tableside.kqj.game import GAME as _GAME
from tableside.kqj.rules import RULES

__all__ = ["RULES", "deal", "dealing", "match", "position", "seen"]

deal = _GAME.deal
dealing = _GAME.dealing
match = _GAME.match
position = _GAME.position
seen = _GAME.seen
