"""The rest of a game between basic bots, without the engine's phases: advice needs thousands of them.

This states the rules and the bot a second time. A test holds it to both, game for game.
"""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from random import Random

from tableside.errors import InputError
from tableside.tallyup import bot
from tableside.tallyup.choosing import CHOICES, Choosing
from tableside.tallyup.dice import Die, by_risk, in_order, points, stars
from tableside.tallyup.handling import picked
from tableside.tallyup.table import MAIN_DICE, DicePhase
from tableside.tallyup.three_stars import BONUS, CALLERS_BONUS
from tableside.tallyup.throwing import outcome, throws

_MOST_ROLLS = 200_000


class _Cup:
    """Some dice, ready to be thrown."""

    def __init__(self, dice: tuple[Die, ...]) -> None:
        self.dice, self.limit = dice, bot.limit_for(dice)
        self._rolls = [(stars(faces), points(faces), outcome(faces) == "circle") for faces in throws(dice)]
        self._bounds = list(accumulate(map(float, throws(dice).values())))[:-1]

    def throw(self, rng: Random) -> tuple[int, int, bool]:
        """Stars, points, and whether the Up die follows."""
        return self._rolls[bisect(self._bounds, rng.random())]


@lru_cache(maxsize=256)
def _cup(dice: tuple[Die, ...]) -> _Cup:
    return _Cup(in_order(dice))


class Race:
    """One game, from a seat's move. Each round has its own luck, so two moves meet the same later rolls."""

    def __init__(self, phase: DicePhase, luck: int) -> None:
        table = phase.table
        self._phase, self._luck, self._rng = phase, luck, Random(luck + table.played)
        self._options, self._dice = dict(table.options), by_risk(table.box.dice)
        self._ups = sorted(table.box.up, key=table.box.up.index)
        self._roller, self._played, self._total = table.roller, table.played, table.total
        self._in, self._stars, self.rolls = list(table.still_in), stars(table.tray.main), 0
        self.scores = list(table.scores)

    def end_round(self, move: str) -> None:
        """The move, and the rest of its round. What others have chosen in secret is left to their bots."""
        phase, table = self._phase, self._phase.table
        if isinstance(phase, Choosing):
            self._take(table.dice)
            self._choose(phase.before_up, {phase.turn: move})
            if phase.before_up and self._in:
                self._roll_up()
        elif table.dice:
            self._take(table.dice)
            self._roll_bonus(picked(table, move))
        else:
            self._take(picked(table, move))
        self._roll_on()

    def winner(self) -> int:
        """Plays the remaining rounds."""
        scores, dice = self.scores, self._dice
        safe, risky = tuple(dice[:MAIN_DICE]), (dice[0], *dice[1 - MAIN_DICE :])
        while not (self._is_last(max(scores)) and scores.count(max(scores)) == 1):
            self._played += 1
            self._rng.seed(self._luck + self._played)
            self._roller = roller = (self._roller + 1) % len(scores)
            self._total, self._in = 0, list(range(len(scores)))
            lead = scores[roller] - max(scores[:roller] + scores[roller + 1 :])
            self._take(risky if lead >= bot.CLEAR_LEAD else safe)
            self._roll_on()
        return scores.index(max(scores))

    def _take(self, dice: tuple[Die, ...]) -> None:
        self._main = _cup(dice)

    def _is_last(self, best: int) -> bool:
        if self._options["one_lap"]:
            return self._played + 1 >= len(self.scores)
        return bool(best >= self._options["target"])

    def _roll_on(self) -> None:
        while self._in:
            self.rolls += 1
            if self.rolls > _MOST_ROLLS:
                raise InputError(
                    f"a game has not ended after {_MOST_ROLLS:,} rolls; these dice may never end it"
                )
            self._stars, gain, circled = self._main.throw(self._rng)
            if self._stars == 2:
                self._in = []
            elif self._stars == MAIN_DICE:
                self._tally_up()
                self._choose(False)
            else:
                self._total += gain
                if not (circled and self._options["high_stakes"]):
                    self._choose(circled)
                if circled and self._in:
                    self._roll_up()

    def _tally_up(self) -> None:
        seats = range(len(self.scores))
        amounts = dict.fromkeys(seats if self._options["bonus_to"] == "all" else self._in, BONUS)
        if self._options["shout"]:
            amounts[self._rng.choices(seats)[0]] = CALLERS_BONUS
        for seat, amount in amounts.items():
            self.scores[seat] += amount

    def _roll_up(self) -> None:
        face = self._ups[int(self._rng.random() * len(self._ups))]
        if due := face.bonus_dice:
            spare = [die for die in self._dice if die not in self._main.dice]
            self._roll_bonus(tuple(spare[:due] if self._roller in self._in else spare[-due:]))
        else:
            self._total = face.applied_to(self._total)
            self._choose(False)

    def _roll_bonus(self, dice: tuple[Die, ...]) -> None:
        showing, gain, _ = _cup(dice).throw(self._rng)
        if self._stars + showing > 1:
            self._in = []
        else:
            self._total += gain
            self._choose(False)

    def _choose(self, before_up: bool, given: dict[int, str] | None = None) -> None:
        total, usual = self._total, self._by_the_total(before_up)
        # Most choices are far from the finish, and easy.
        if usual == "in" and not given and not self._is_last(max(self.scores) + max(total, 0)):
            return
        then = [score + total * (seat in self._in) for seat, score in enumerate(self.scores)]
        best, staying = max(then), []
        is_last = self._is_last(best)
        for seat in self._in:
            if given and seat in given:
                choice = given[seat]
            elif is_last and (then[seat] < best or then.count(best) == 1):
                choice = "in" if then[seat] < best else "out"
            else:
                choice = usual or self._rng.choice(CHOICES)
            if choice == "in":
                staying.append(seat)
            else:
                self.scores[seat] += total
        self._in = staying

    def _by_the_total(self, before_up: bool) -> str | None:
        """None for a close call."""
        total, limit = self._total, self._main.limit
        if total <= 0 or (before_up and not self._stars):
            return "in"
        if before_up and total >= bot.LIMIT_WITH_A_STAR:
            return "out"
        return "in" if total < limit else "out" if total >= bot.WELL_OVER * limit else None
