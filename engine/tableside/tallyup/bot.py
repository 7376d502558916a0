"""The basic bot: rules of thumb that a beginner could follow."""

from __future__ import annotations

from random import Random

from tableside.bots import Advice, because
from tableside.tallyup.bonus import BonusPicking
from tableside.tallyup.choosing import Choosing
from tableside.tallyup.dice import Die, by_risk, stars
from tableside.tallyup.handling import pick_move
from tableside.tallyup.table import MAIN_DICE, DicePhase, Table
from tableside.tallyup.throwing import odds
from tableside.view import View

CLEAR_LEAD = 300
# With a star showing, one more on a bonus die is a bust.
LIMIT_WITH_A_STAR = 300
# Edited dice may never bust, and the round must still end.
_HIGHEST_LIMIT = 1000
WELL_OVER = 1.5


def basic(view: View, rng: Random) -> Advice:
    phase, seat = view.phase, view.seat
    assert isinstance(phase, DicePhase)
    table = phase.table
    if isinstance(phase, Choosing):
        return _at_the_finish(table, seat) or _by_the_total(phase, rng)
    if isinstance(phase, BonusPicking):
        spare = by_risk(table.unused)
        if seat in table.out:
            return because(pick_move(spare[-phase.due :]), "bonus-risky")
        return because(pick_move(spare[: phase.due]), "bonus-safe")
    dice = by_risk(table.box.dice)
    lead = table.scores[seat] - max(score for each, score in enumerate(table.scores) if each != seat)
    if lead >= CLEAR_LEAD:
        return because(pick_move([dice[0], *dice[1 - MAIN_DICE :]]), "risky-dice", lead=lead)
    return because(pick_move(dice[:MAIN_DICE]), "safe-dice")


def _at_the_finish(table: Table, seat: int) -> Advice | None:
    """If everyone went OUT now, would the game end, and who would win?"""
    then = table.paid(dict.fromkeys(table.still_in, table.total))._replace(played=table.played + 1)
    if not then.end_is_due:
        return None
    if then.leaders == (seat,):
        return because("out", "finish", score=then.scores[seat])
    behind = max(then.scores) - then.scores[seat]
    return because("in", "chase", behind=behind) if behind else None


def limit_for(dice: tuple[Die, ...]) -> int:
    """About the total at which one more roll loses as much as it gains, on average."""
    chances = odds(dice)
    even = chances.points / chances.bust if chances.bust else _HIGHEST_LIMIT
    return min(round(even / 50) * 50, _HIGHEST_LIMIT)


def _by_the_total(phase: Choosing, rng: Random) -> Advice:
    table, total = phase.table, phase.table.total
    if total <= 0:
        return because("in", "nothing-to-lose")
    if phase.before_up and not stars(table.tray.main):
        return because("in", "up-is-safe")
    if phase.before_up and total >= LIMIT_WITH_A_STAR:
        return because("out", "up-is-risky", total=total)
    limit = limit_for(table.dice)
    facts = {"total": total, "limit": limit, "percent": round(100 * odds(table.dice).bust)}
    if total < limit:
        return because("in", "below-limit", **facts)
    if total >= WELL_OVER * limit:
        return because("out", "above-limit", **facts)
    # Players who always choose alike stay level for ever.
    return because(rng.choice(("in", "out")), "close-call", **facts)
