"""Positions for the drills: a round under way, and rigged rolls and choices. The learner is seat 0."""

from __future__ import annotations

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from tableside.state import State
from tableside.tallyup.dice import COLOURS, Face, stars
from tableside.tallyup.game import GAME
from tableside.tallyup.handling import roll_move
from tableside.tallyup.table import MAIN_DICE, DicePhase, Table
from tableside.tallyup.throwing import Outcome, outcome

_TARGET = 2500


def table_of(state: State) -> Table:
    assert isinstance(state.phase, DicePhase)
    return state.phase.table


def _scores(rng: Random, low: int = 100, high: int = 1500) -> list[int]:
    return rng.sample(range(low, high, 10), rng.randint(3, 4))


def new_round(rng: Random) -> State:
    return GAME.position(scores=_scores(rng), rounds=rng.randint(2, 6))


def under_way(rng: Random, *, may_be_out: bool = False, **given: Any) -> State:
    """Before a main roll, with at least two seats IN."""
    scores = given.pop("scores", None) or _scores(rng)
    seats = range(len(scores))
    picked = rng.sample(COLOURS, MAIN_DICE)
    usual = {
        "roller": rng.choice(seats),
        "picked": [colour for colour in COLOURS if colour in picked],
        "total": rng.randrange(40, 400, 10),
        "out": rng.sample(seats[0 if may_be_out else 1 :], rng.randint(0, len(scores) - 2)),
        "rounds": rng.randint(2, 6),
    }
    return GAME.position(scores=scores, **(usual | given))


def _thrown(state: State, rng: Random, wanted: Callable[[tuple[Face, ...]], bool]) -> State:
    table = table_of(state)
    dice = table.tray.bonus_dice if state.phase.stage == "bonus-roll" else table.dice
    while not wanted(faces := tuple(rng.choice(die.faces) for die in dice)):
        pass
    return state.advance(roll_move(faces))


def rolled(state: State, rng: Random, *wanted: Outcome) -> State:
    return _thrown(state, rng, lambda faces: outcome(faces) in wanted)


def chosen(state: State, leaving: Collection[int] = ()) -> State:
    for seat in table_of(state).still_in:
        state = state.advance("out" if seat in leaving else "in")
    return state


def some_leave(state: State, rng: Random, *, everyone: float = 0) -> State:
    """At least two stay, the lowest seat among them, unless everyone goes."""
    still_in = table_of(state).still_in
    if rng.random() < everyone:
        return chosen(state, still_in)
    return chosen(state, rng.sample(still_in[1:], rng.randint(0, len(still_in) - 2)))


def scored(rng: Random, **given: Any) -> State:
    return rolled(under_way(rng, **given), rng, "score")


def circled(rng: Random, **given: Any) -> State:
    return rolled(under_way(rng, **given), rng, "circle")


def banked(rng: Random) -> State:
    state = scored(rng)
    others = table_of(state).still_in[1:]
    return chosen(state, [0, *rng.sample(others, rng.randint(0, len(others)))])


def roller_left(rng: Random) -> State:
    state = scored(rng, out=())
    table = table_of(state)
    return chosen(state, [table.roller, rng.choice(table.seats)])


def up_rolled(rng: Random, *faces: str) -> State:
    return some_leave(circled(rng), rng).advance(f"up:{rng.choice(faces)}")


def below_zero(rng: Random) -> State:
    """Just after −100 has taken a small total below zero."""
    while table_of(state := circled(rng, total=rng.choice((10, 20, 30)))).total >= 100:
        pass
    return chosen(state).advance("up:-100")


def loss_doubled(rng: Random) -> State:
    return chosen(circled(rng, total=rng.randrange(-90, -40, 10))).advance("up:x2")


def bonus_due(rng: Random) -> State:
    state = chosen(circled(rng, roller=0))
    return state.advance(f"up:+{rng.randint(1, MAIN_DICE)}")


def bonus_picked(rng: Random) -> State:
    state = up_rolled(rng, "+1", "+2", "+3")
    return state.advance(rng.choice(state.legal()))


def bonus_scored(rng: Random, *, circle: bool = False) -> State:
    state = bonus_picked(rng)
    main = table_of(state).tray.main
    return _thrown(
        state, rng, lambda faces: stars(main + faces) < 2 and (not circle or any(f.circled for f in faces))
    )


def bonus_bust(rng: Random) -> State:
    """Half of those that can show three stars do: that is the roll most often taken for a Tally Up."""
    while True:
        state = bonus_picked(rng)
        tray = table_of(state).tray
        most = stars(tray.main) + len(tray.bonus_dice)
        if most > 1:
            break
    shown = rng.randint(2, min(most, 3))
    return _thrown(state, rng, lambda faces: stars(tray.main + faces) == shown)


def near_the_target(rng: Random) -> State:
    """Someone banks enough, and the round may or may not go on."""
    state = scored(
        rng, scores=_scores(rng, _TARGET - 250, _TARGET), out=(), total=rng.randrange(250, 400, 10)
    )
    seats = table_of(state).seats
    return chosen(state, seats if rng.random() < 0.5 else rng.sample(seats, rng.randint(1, 2)))


def tied(rng: Random) -> State:
    """The last round has ended with two level: at the top, or behind a single leader."""
    scores = _scores(rng, _TARGET - 200, _TARGET)
    level = max(scores) if rng.random() < 0.6 else min(scores)
    scores[scores.index(sorted(scores)[1])] = level
    state = scored(rng, scores=scores, out=(), total=rng.randrange(200, 400, 10))
    return chosen(state, table_of(state).seats)


def lap_round_over(rng: Random) -> State:
    """Either the last round of the lap, or an earlier one in which the usual target is passed."""
    last = rng.random() < 0.5
    scores = _scores(rng) if last else _scores(rng, _TARGET - 200, _TARGET)
    rounds = len(scores) - (1 if last else 2)
    total = rng.randrange(200, 400, 10)
    state = scored(rng, scores=scores, rounds=rounds, roller=rounds, total=total, out=(), one_lap=True)
    return chosen(state, table_of(state).seats)


def called(rng: Random) -> State:
    first = rng.random() < 0.6
    state = rolled(under_way(rng, may_be_out=first, shout=True), rng, "tally-up")
    return state.advance(f"call:{0 if first else rng.choice(table_of(state).seats[1:])}")
