"""Recipes for fresh exercises, by rule."""

from tableside.practice.drills import Recipe
from tableside.tarokk import drills_auction, drills_score, drills_talk, drills_talon

DRILLS: dict[str, list[Recipe]] = {
    **drills_auction.DRILLS,
    **drills_talon.DRILLS,
    **drills_talk.DRILLS,
    **drills_score.DRILLS,
}
