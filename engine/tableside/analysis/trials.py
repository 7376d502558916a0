"""Trying each legal move in the same sampled deals."""

from __future__ import annotations

import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tableside.analysis.analyst import Analyst, analyst_of
from tableside.analysis.policies import by_rules_of_thumb
from tableside.analysis.solving import perfect_line
from tableside.analysis.worlds import Worlds
from tableside.phase import CHANCE, Phase
from tableside.state import State
from tableside.view import View

FEWEST_SAMPLES, _MOST_SAMPLES = 4, 1000
# How far a playout strays from the kernel's rules of thumb.
_NOISE = 6


class Trial(NamedTuple):
    score: int
    made: bool | None
    declares: bool


def played_out(state: State, analyst: Analyst, rng: Random) -> Phase:
    """The end of a deal: calls by the basic bots, cards by the kernel."""
    while (turn := state.turn) is not None:
        contest = analyst.contest(state.phase) if analyst.only_cards(state.phase) else None
        if contest is None:
            state = state.draw(rng) if turn == CHANCE else by_rules_of_thumb(state, turn, rng)
            continue
        exact = (
            len(contest.play.hand) <= analyst.solved_from and not contest.trump_by_lead and contest.teams < 3
        )
        return analyst.after_cards(
            state.phase, perfect_line(contest) if exact else contest.line(rng.getrandbits(62), noise=_NOISE)
        )
    return state.phase


def planned_samples(view: View, moves: int, seconds: float) -> int:
    analyst = analyst_of(view.game)
    cost = analyst.sample_cost + moves * analyst.costs.get(view.phase.stage, 1)
    return min(max(int(seconds * 1000 / cost), FEWEST_SAMPLES), _MOST_SAMPLES)


def trials(
    view: View, moves: Sequence[str], samples: int, rng: Random, deadline: float
) -> dict[str, list[Trial]]:
    """Every move meets the same samples and the same luck, so differences between moves are paired.

    It stops early rather than pass the deadline, but never before two samples.
    """
    analyst, worlds = analyst_of(view.game), Worlds(view)
    results: dict[str, list[Trial]] = {move: [] for move in moves}
    began = time.monotonic()
    for done in range(samples):
        now = time.monotonic()
        if done > 1 and now + 1.5 * (now - began) / done > deadline:
            break
        world, luck = worlds(rng), rng.getrandbits(62)
        for move in moves:
            ended = played_out(world.advance(move), analyst, Random(luck))
            results[move].append(
                Trial(ended.scores[view.seat], analyst.made(ended), analyst.declares(ended, view.seat))
            )
    return results
