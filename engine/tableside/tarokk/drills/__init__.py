"""Recipes for fresh exercises, by rule."""

from tableside.practice.drills import Recipe
from tableside.tarokk.drills import auction, score, talk, talon

DRILLS: dict[str, list[Recipe]] = {
    **auction.DRILLS,
    **talon.DRILLS,
    **talk.DRILLS,
    **score.DRILLS,
}
