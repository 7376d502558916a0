"""What each team has taken, and the end of a deal, line by line."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tableside.cards.pack import Cards, suit_name
from tableside.cards.tricks import Play
from tableside.events import Event, event
from tableside.kqj.bonuses import KQJ, Bonuses
from tableside.kqj.terms import SEATS, TRICKS, DealPhase, Terms, points, team_name
from tableside.phase import Phase

LAST_TRICK = 10
CAPOT = 154


class Earlier(NamedTuple):
    """What a position starts with: each team's tricks and card points, and the cards that are gone."""

    tricks: tuple[int, ...]
    points: tuple[int, ...]
    gone: Cards


@dataclass(frozen=True, slots=True)
class InPlay(DealPhase):
    terms: Terms
    play: Play
    bonuses: Bonuses
    earlier: Earlier

    def tricks(self, team: int) -> int:
        return self.earlier.tricks[team] + len(self.play.won_by(*SEATS[team :: self.terms.teams]))

    def card_points(self, team: int) -> int:
        won = self.play.won_by(*SEATS[team :: self.terms.teams])
        return self.earlier.points[team] + sum(points(self.terms.mode, trick.cards) for trick in won)

    def masked(self, seat: int) -> Phase:
        return replace(self, play=self.play.masked(seat), bonuses=self.bonuses.masked(seat))


def to_nearest_ten(total: int) -> int:
    return (total + 5) // 10 * 10


@dataclass(frozen=True, slots=True)
class Ended(InPlay):
    stage = "over"
    turn = None

    @property
    def abandoned(self) -> bool:
        return self.bonuses.shower_of("5") is not None

    def _trick_lines(self, team: int) -> Iterator[Event]:
        name = team_name(team)
        yield event(
            "card-points", "score-cards", team=name, n=self.tricks(team), amount=self.card_points(team)
        )
        if self.terms.team_of(self.play.done[-1].winner) == team:
            yield event("last-trick", "score-last", team=name, amount=LAST_TRICK)

    def _bonus_lines(self, team: int) -> Iterator[Event]:
        name, bonuses = team_name(team), self.bonuses
        if self.tricks(team) == TRICKS:
            yield event("capot", "score-capot", team=name, amount=CAPOT)
        for seat, suit, worth in bonuses.marriages():
            if self.terms.team_of(seat) == team:
                rule = "kqj" if worth == KQJ else "kq"
                yield event(rule, f"score-{rule}", seat, suit=suit_name(suit), amount=worth)
        for seat, shown in bonuses.shown:
            if self.terms.team_of(seat) == team and shown.value:
                rule, key = (
                    ("four-sixes", "score-cancelled") if bonuses.cancelled else (shown.rule, "score-shown")
                )
                yield event(rule, key, seat, name=shown.name, amount=0 if bonuses.cancelled else shown.value)

    def trick_points(self, team: int) -> int:
        """The team's share of the 246."""
        return sum(line.fact("amount") for line in self._trick_lines(team))

    def total(self, team: int) -> int:
        return self.trick_points(team) + sum(int(line.fact("amount")) for line in self._bonus_lines(team))

    def _compared(self) -> tuple[int, ...]:
        measure = self.total if self.terms.options["decided_by"] == "total" else self.trick_points
        return tuple(map(measure, range(self.terms.teams)))

    @property
    def top_teams(self) -> list[int]:
        compared = () if self.abandoned else self._compared()
        return [team for team, each in enumerate(compared) if each == max(compared)]

    @property
    def scores(self) -> tuple[int, ...]:
        top = self.top_teams
        won = to_nearest_ten(self.total(top[0])) + self.terms.carry if len(top) == 1 else 0
        return tuple(won if self.terms.team_of(seat) in top else 0 for seat in SEATS)

    @property
    def carry(self) -> int:
        top = self.top_teams
        if not top:
            return self.terms.carry
        return 0 if len(top) == 1 else to_nearest_ten(max(map(self.total, top)))

    def settlement(self) -> Iterator[Event]:
        top, scores = self.top_teams, self.scores
        if not top:
            yield event("four-fives", "abandoned", strong=True, amount=0, row=scores)
            return
        for team in range(self.terms.teams):
            yield from self._trick_lines(team)
            yield from self._bonus_lines(team)
        compared = self._compared()
        if len(top) > 1:
            teams = tuple(map(team_name, top))
            yield event(
                "tie-carry",
                "tied",
                teams=teams,
                each=max(compared),
                carry=self.carry,
                amount=0,
                row=scores,
                strong=True,
            )
            return
        name, total, by = team_name(top[0]), self.total(top[0]), self.terms.options["decided_by"]
        best, second = sorted(compared, reverse=True)[:2]
        yield event(
            "deal-winner", f"won-on-{by}", team=name, best=best, second=second, amount=str(best), strong=True
        )
        if self.terms.carry:
            yield event("tie-carry", "score-carry", team=name, amount=self.terms.carry)
        key = "scored-with-carry" if self.terms.carry else "scored"
        rounded = to_nearest_ten(total)
        yield event(
            "winner-scores", key, team=name, total=total, rounded=rounded, amount=max(scores), row=scores
        )
