"""Card play, compiled: the play rules once more, for playouts and the solver.

Cards are bits, suit by suit from high to low, so that within a suit a lower bit beats a higher one. Each
trick gains something for the *scoring* seats; the *raising* seats want that gain high and the others low.
Tests hold all this to the readable engine, move for move.
"""

from __future__ import annotations

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from tableside.analysis.compiling import compiled, inlined

Ints = NDArray[np.int64]

# One array holds a whole problem, as numba passes that far more cheaply than many. These are its fields.
SEATS, TRUMPS, TRUMP_BY_LEAD, BEAT, SPARE_MATE, SCORING, RAISING, STOPPING = range(8)
PER_TRICK, LAST_TRICK, WATCH, LAID = range(8, 12)
HANDS, KEEP, TEAM, TRICK, SUIT, WORTH, SIZE = 12, 18, 24, 30, 78, 126, 174
# What a playout reports, and how many numbers that is.
GAIN, TRICKS, WON, LAST_CARDS, LAST_BEST, WATCHED, WIDTHS, REPORT = 0, 1, 2, 3, 4, 5, 6, 7
MOST_PLIES, _MOST_IN_HAND = 48, 10
# SplitMix64's step, and the multiplier of Knuth's 64-bit congruential generator.
_STEP, _KNUTH = 0x1E3779B97F4A7C15, 6364136223846793005


@inlined
def lowest(cards: int) -> int:
    return int(trailing_zeros(cards))  # type: ignore[call-arg]


@inlined
def count(cards: int) -> int:
    n = 0
    while cards:
        cards &= cards - 1
        n += 1
    return n


@inlined
def if_zero(x: int) -> int:
    """All ones for 0, and 0 for more. Random play defeats branch prediction, so masks stand in for `if`."""
    return x - 1 >> 63


@inlined
def nth(cards: int, n: int, many: bool) -> int:
    """`many` is only a hint that `n` may well be above 3."""
    for at in range(3):
        cards &= cards + (at - n >> 63)
    if many or n > 3:
        for at in range(3, _MOST_IN_HAND - 1):
            cards &= cards + (at - n >> 63)
    return lowest(cards)


@inlined
def mixed(x: int) -> int:
    """SplitMix64's scrambler, on signed words."""
    x = (x ^ (x >> 30 & 0x3FFFFFFFF)) * -0x40A7B892E31B1A47
    x = (x ^ (x >> 27 & 0x1FFFFFFFFF)) * -0x6B2FB644ECCEEE15
    return x ^ (x >> 31 & 0x1FFFFFFFF)


@inlined
def beaters(p: Ints, trumps: int, best: int) -> int:
    return int(p[SUIT + best] & (1 << best) - 1 | trumps & if_zero(trumps & 1 << best))


@inlined
def narrowed(cards: int, wanted: int) -> int:
    """The wanted cards, if there are any."""
    return cards & (wanted | if_zero(cards & wanted))


@inlined
def legal(p: Ints, trumps: int, seat: int, hand: int, led: int, best: int, winner: int) -> int:
    """The cards that a seat may play; `led` is negative on lead."""
    cards = hand
    if led >= 0:
        beat = beaters(p, trumps, best)
        ruff = beat & ~if_zero(p[TEAM + seat] ^ p[TEAM + winner]) if p[SPARE_MATE] else trumps
        duty = hand & (p[SUIT + led] | ruff & if_zero(hand & p[SUIT + led]))
        cards = narrowed(hand, narrowed(duty, beat & ~if_zero(p[BEAT] & 1 << led)))
    return narrowed(cards, ~p[KEEP + seat]) if p[KEEP + seat] else cards


@compiled
def legal_now(p: Ints, led: int, best: int, winner: int) -> int:
    return legal(p, p[TRUMPS], p[LAID], p[HANDS + p[LAID]], led, best, winner)


@inlined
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


@inlined
def _play(p: Ints, luck: int, noise: int, report: Ints, lines: Ints, hands: Ints) -> None:
    seats, trumps, seat, ply = p[SEATS], p[TRUMPS], 0, 0
    gain = tricks = won = watched = widths = cards = best = 0
    for each in range(seats):
        hands[each] = p[HANDS + each]
    for size in range(count(p[HANDS]), 0, -1):
        led, best, winner, cards, worth = 0, 0, seat, 0, p[PER_TRICK]
        for turn in range(seats):
            # These masks change nothing, but spare numba its checks for negative indices.
            seat, winner, best, led = seat & 7, winner & 7, best & 63, led & 63 if turn else -1
            if ply < p[LAID]:
                card = p[TRICK + ply]
            elif size == 1 and ply >= seats:
                card = lowest(hands[seat])
            else:
                choices = legal(p, trumps, seat, hands[seat], led, best, winner)
                width, card, top = count(choices), lowest(choices), -1000
                if ply < seats:
                    widths |= width << 8 * ply
                if not noise:
                    luck = luck * _KNUTH + 1
                    card = nth(choices, (luck >> 32 & 0xFFFFFFFF) * width >> 32, not turn and size > 4)
                while noise and width > 1 and choices:
                    luck, each, choices = luck + _STEP, lowest(choices), choices & choices - 1
                    mark = promise(p, hands, trumps, seat, seats - turn - 1, each, led, best, winner)
                    mark += (mixed(luck) & 0xFFFFFFFF) * noise >> 32
                    card, top = (each, mark) if mark > top else (card, top)
            if turn:
                beats = ~if_zero(beaters(p, trumps, best) & 1 << card)
                best, winner = best ^ (best ^ card) & beats, winner ^ (winner ^ seat) & beats
            else:
                led, best = card, card
                trumps = p[SUIT + card] if not ply and p[TRUMP_BY_LEAD] else trumps
            if len(lines):
                lines[0, ply] = card
            hands[seat] ^= 1 << card
            cards, worth, ply = cards | 1 << card, worth + p[WORTH + (card & 63)], ply + 1
            seat = seat + 1 & ~if_zero(seat + 1 ^ seats)
        seat, watched = winner, watched | (cards & p[WATCH] == p[WATCH])
        scores = ~if_zero(p[SCORING] & 1 << winner)
        gain += worth + p[LAST_TRICK] * (size == 1) & scores
        tricks, won = tricks + (1 & scores), won | cards & scores
        if p[STOPPING] >> winner & 1:
            break
    report[GAIN], report[TRICKS], report[WON], report[WATCHED] = gain, tricks, won, watched
    report[LAST_CARDS], report[LAST_BEST], report[WIDTHS] = cards, best, widths


@compiled
def play_out(p: Ints, seed: int, first: int, noise: int, reports: Ints, lines: Ints, hands: Ints) -> None:
    """One game a row of `reports`, numbered from `first`; the cards go to `lines`, if that has the row.

    With `noise` 0 every legal card is as likely; otherwise the best by `promise`, plus up to that much.
    """
    # Compiled twice, so that the plain case is not slowed by what it does not use.
    if noise or len(lines):
        for game in range(len(reports)):
            _play(p, mixed(seed + mixed(first + game)), noise, reports[game], lines[game:], hands)
    else:
        for game in range(len(reports)):
            _play(p, mixed(seed + mixed(first + game)), 0, reports[game], lines[:0], hands)
