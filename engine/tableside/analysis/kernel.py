"""Card play, compiled: the play rules once more, for playouts and the solver.

Cards are bits, suit by suit from high to low, so that within a suit a lower bit beats a higher one. Each
trick gains something for the *scoring* seats; the *raising* seats want that gain high and the others low.
Tests hold all this to the readable engine, move for move.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

Ints = NDArray[np.int64]
F = TypeVar("F", bound=Callable[..., Any])

# One array holds a whole problem, as numba passes that far more cheaply than many. These are its fields.
SEATS, TRUMPS, TRUMP_BY_LEAD, BEAT, SPARE_MATE, SCORING, RAISING, STOPPING = range(8)
PER_TRICK, LAST_TRICK, WATCH, LAID = range(8, 12)
HANDS, KEEP, TEAM, TRICK, SUIT, WORTH, SIZE = 12, 18, 24, 30, 78, 126, 174
# What a playout reports, and how many numbers that is.
GAIN, TRICKS, WON, LAST_CARDS, LAST_BEST, WATCHED, WIDTHS, REPORT = 0, 1, 2, 3, 4, 5, 6, 7
MOST_PLIES = 48
OUT_OF_NODES = -1


def compiled(function: F) -> F:
    return cast(F, njit(cache=True, nogil=True, error_model="numpy", _nrt=False)(function))


@compiled
def lowest(cards: int) -> int:
    return int(trailing_zeros(cards))


@compiled
def count(cards: int) -> int:
    n = 0
    while cards:
        cards &= cards - 1
        n += 1
    return n


@compiled
def mixed(x: int) -> int:
    """SplitMix64's scrambler, on signed words."""
    x = (x ^ (x >> 30 & 0x3FFFFFFFF)) * -0x40A7B892E31B1A47
    x = (x ^ (x >> 27 & 0x1FFFFFFFFF)) * -0x6B2FB644ECCEEE15
    return x ^ (x >> 31 & 0x1FFFFFFFF)


@compiled
def beaters(p: Ints, trumps: int, best: int) -> int:
    return int(p[SUIT + best] & (1 << best) - 1 | (0 if trumps >> best & 1 else trumps))


@compiled
def legal(p: Ints, trumps: int, seat: int, hand: int, led: int, best: int, winner: int) -> int:
    """The cards that a seat may play; `led` is negative on lead."""
    cards = hand
    if led >= 0:
        beat = beaters(p, trumps, best)
        cards = hand & p[SUIT + led]
        if not cards and p[SPARE_MATE]:
            cards = 0 if p[TEAM + seat] == p[TEAM + winner] else hand & beat
        elif not cards:
            cards = hand & trumps
        if p[BEAT] >> led & 1 and cards & beat:
            cards &= beat
        cards = cards or hand
    return int(cards & ~p[KEEP + seat] or cards)


@compiled
def promise(
    p: Ints, hands: Ints, trumps: int, seat: int, left: int, card: int, led: int, best: int, winner: int
) -> int:
    """How good a card looks with all hands open, `left` seats being still to play after it."""
    if led < 0:
        led, trumps = card, p[SUIT + card] if p[TRUMP_BY_LEAD] and not trumps else trumps
    if led == card or beaters(p, trumps, best) >> card & 1:
        best, winner = card, seat
    height = count(p[SUIT + card] >> card) + 8 * (trumps >> card & 1)
    if p[SCORING] != p[RAISING]:
        # In a misère the scoring seat sheds its highest card that loses, and the others keep below it.
        return 100 + height if p[SCORING] >> seat & 1 and winner != seat else -height
    ours, other = p[SCORING] >> seat & 1, seat
    for _ in range(left):
        other = other + 1 if other + 1 < p[SEATS] else 0
        cards = legal(p, trumps, other, hands[other], led, best, winner)
        over = cards & beaters(p, trumps, best)
        if over and (over == cards or (p[SCORING] >> other ^ p[SCORING] >> winner) & 1):
            best, winner = lowest(over), other
    if p[SCORING] >> winner & 1 != ours:
        return int(-3 * p[WORTH + card] - height)
    return int(100 + 2 * p[WORTH + card] + (height if led == card and winner == seat else -height))


@compiled
def play_out(p: Ints, seed: int, first: int, noise: int, reports: Ints, lines: Ints, hands: Ints) -> None:
    """One game a row of `reports`, numbered from `first`; the cards go to `lines`, if that has the row.

    With `noise` 0 every legal card is as likely; otherwise the best by `promise`, plus up to that much.
    """
    seats = p[SEATS]
    for game in range(len(reports)):
        state = mixed(seed + mixed(first + game))
        for seat in range(seats):
            hands[seat] = p[HANDS + seat]
        trumps, seat, ply, report = p[TRUMPS], 0, 0, reports[game]
        gain = tricks = won = watched = widths = cards = best = 0
        while hands[seat]:
            led, best, winner, cards, worth = -1, -1, seat, 0, p[PER_TRICK]
            for turn in range(seats):
                if ply < p[LAID]:
                    card = p[TRICK + ply]
                else:
                    choices = legal(p, trumps, seat, hands[seat], led, best, winner)
                    width = count(choices)
                    widths |= width << 8 * ply if ply < seats else 0
                    card, top = lowest(choices), -1000
                    if noise and width > 1:
                        while choices:
                            state += 0x1E3779B97F4A7C15
                            each = lowest(choices)
                            choices &= choices - 1
                            mark = promise(p, hands, trumps, seat, seats - turn - 1, each, led, best, winner)
                            mark += (mixed(state) & 0xFFFFFFFF) * noise >> 32
                            card, top = (each, mark) if mark > top else (card, top)
                    elif width > 1:
                        state += 0x1E3779B97F4A7C15
                        for _ in range((mixed(state) & 0xFFFFFFFF) * width >> 32):
                            choices &= choices - 1
                        card = lowest(choices)
                if led < 0:
                    led, best = card, card
                    trumps = p[SUIT + card] if p[TRUMP_BY_LEAD] and not trumps else trumps
                elif beaters(p, trumps, best) >> card & 1:
                    best, winner = card, seat
                if game < len(lines):
                    lines[game, ply] = card
                hands[seat] ^= 1 << card
                cards, worth, ply = cards | 1 << card, worth + p[WORTH + card], ply + 1
                seat = seat + 1 if seat + 1 < seats else 0
            seat, watched = winner, watched or int(cards & p[WATCH] == p[WATCH])
            if p[SCORING] >> winner & 1:
                gain += worth + (0 if hands[seat] else p[LAST_TRICK])
                tricks, won = tricks + 1, won | cards
            if p[STOPPING] >> winner & 1:
                break
        report[GAIN], report[TRICKS], report[WON], report[WATCHED] = gain, tricks, won, watched
        report[LAST_CARDS], report[LAST_BEST], report[WIDTHS] = cards, best, widths
