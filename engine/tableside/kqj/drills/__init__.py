"""Recipes for fresh exercises, by rule."""

from tableside.kqj.drills import bidding, bonuses, scores, tricks
from tableside.practice.drills import Recipe

DRILLS: dict[str, list[Recipe]] = {}
for _part in (tricks, bidding, bonuses, scores):
    for _rule, _recipes in _part.DRILLS.items():
        DRILLS.setdefault(_rule, []).extend(_recipes)
