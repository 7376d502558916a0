"""Hungarian Tarokk: four play, and the declarer calls a partner who stays secret."""

from tableside.tarokk.facts import settle
from tableside.tarokk.game import GAME as _GAME
from tableside.tarokk.rules import RULES

__all__ = ["RULES", "deal", "dealing", "match", "position", "seen", "settle"]

deal = _GAME.deal
dealing = _GAME.dealing
match = _GAME.match
position = _GAME.position
seen = _GAME.seen
