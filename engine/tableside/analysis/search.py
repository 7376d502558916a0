"""Perfect play with open hands, compiled: null-window alpha-beta on kernel.py's problems."""

from __future__ import annotations

from tableside.analysis.kernel import (
    HANDS,
    LAID,
    LAST_TRICK,
    OUT_OF_NODES,
    PER_TRICK,
    RAISING,
    SCORING,
    SEATS,
    STOPPING,
    SUIT,
    TRICK,
    TRUMPS,
    WORTH,
    Ints,
    beaters,
    compiled,
    count,
    legal,
    lowest,
    mixed,
    promise,
)

# A row of the stack is one ply: the trick so far, what is still needed and to be had, and the cards to try.
_SEAT, _TURN, _LED, _BEST, _WINNER, _WORTH, _NEED, _REST, _KEY, _SLOT, _TRIED, _WIDTH, _CARDS = range(13)
_MARKS = _CARDS + 12
ROW = _MARKS + 12
_UNKNOWN = 2


@compiled
def _key(p: Ints, hands: Ints, leader: int) -> int:
    """A hash of what matters between tricks: who holds each suit's cards in order, and their worth."""
    live, key, suit = 0, leader + 1, 0
    for seat in range(p[SEATS]):
        live |= hands[seat]
    while live:
        card, seat = lowest(live), 0
        live &= live - 1
        while not hands[seat] >> card & 1:
            seat += 1
        if p[SUIT + card] != suit:
            suit = p[SUIT + card]
            key = mixed(key + suit + (suit == p[TRUMPS]))
        key = key * 0x2545F4914F6CDD1D + (seat + 1 + 8 * p[WORTH + card])
    return mixed(key) | 1


@compiled
def _list_cards(p: Ints, hands: Ints, row: Ints) -> None:
    """The seat's cards, the most promising first, leaving out any that is just like the one above it."""
    seat, led, best, winner, trumps = row[_SEAT], row[_LED], row[_BEST], row[_WINNER], p[TRUMPS]
    cards = choices = legal(p, trumps, seat, hands[seat], led, best, winner)
    live = 1 << best if led >= 0 else 0
    for each in range(p[SEATS]):
        live |= hands[each]
    width, above = 0, -1
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        twin = above >= 0 and p[SUIT + above] == p[SUIT + card] and p[WORTH + above] == p[WORTH + card]
        twin, above = twin and not live & (1 << card) - (2 << above), card
        if twin:
            continue
        left = p[SEATS] - row[_TURN] - 1
        mark = promise(p, hands, trumps, seat, left, card, led, best, winner) if cards & cards - 1 else 0
        at = width
        while at and row[_MARKS + at - 1] < mark:
            row[_MARKS + at], row[_CARDS + at] = row[_MARKS + at - 1], row[_CARDS + at - 1]
            at -= 1
        row[_MARKS + at], row[_CARDS + at], width = mark, card, width + 1
    row[_WIDTH] = width


@compiled
def _enter(p: Ints, hands: Ints, table: Ints, row: Ints, ply: int) -> int:
    """The answer, if it is plain or remembered; else _UNKNOWN, with the cards listed."""
    row[_TRIED], row[_SLOT] = 0, -1
    if ply < p[LAID]:
        row[_CARDS], row[_WIDTH] = p[TRICK + ply], 1
        return _UNKNOWN
    if not row[_TURN]:
        if row[_NEED] <= 0 or row[_NEED] > row[_REST]:
            return int(row[_NEED] <= 0)
        key = _key(p, hands, row[_SEAT])
        slot = (key >> 8 & (len(table) >> 1) - 1) * 2
        if table[slot] == key and not table[slot + 1] & 0xFFFF < row[_NEED] <= table[slot + 1] >> 16:
            return int(row[_NEED] <= table[slot + 1] & 0xFFFF)
        row[_KEY], row[_SLOT] = key, slot
    _list_cards(p, hands, row)
    return _UNKNOWN


@compiled
def _remember(table: Ints, row: Ints, reached: int) -> None:
    slot, low, high = row[_SLOT], 0, row[_REST]
    if table[slot] == row[_KEY]:
        low, high = table[slot + 1] & 0xFFFF, table[slot + 1] >> 16
    low, high = (row[_NEED], high) if reached else (low, row[_NEED] - 1)
    table[slot], table[slot + 1] = row[_KEY], high << 16 | low


@compiled
def _lay(p: Ints, hands: Ints, row: Ints, then: Ints, card: int) -> None:
    """Fill in the next ply."""
    seat, led, best, winner = row[_SEAT], row[_LED], row[_BEST], row[_WINNER]
    if led < 0 or beaters(p, p[TRUMPS], best) >> card & 1:
        led, best, winner = card if led < 0 else led, card, seat
    hands[seat] ^= 1 << card
    turn, worth, need, rest = row[_TURN] + 1, row[_WORTH] + p[WORTH + card], row[_NEED], row[_REST]
    seat = seat + 1 if seat + 1 < p[SEATS] else 0
    if turn == p[SEATS]:
        worth += p[PER_TRICK] + (0 if hands[winner] else p[LAST_TRICK])
        need -= worth * (p[SCORING] >> winner & 1)
        rest = 0 if p[STOPPING] >> winner & 1 else rest - worth
        seat, turn, led, worth = winner, 0, -1, 0
    then[_SEAT], then[_TURN], then[_LED], then[_BEST], then[_WINNER] = seat, turn, led, best, winner
    then[_WORTH], then[_NEED], then[_REST] = worth, need, rest


@compiled
def most_gain(p: Ints) -> int:
    total = p[LAST_TRICK] + p[PER_TRICK] * count(p[HANDS])
    for seat in range(p[SEATS]):
        cards = p[HANDS + seat]
        while cards:
            total += p[WORTH + lowest(cards)]
            cards &= cards - 1
    return int(total)


@compiled
def _begin(p: Ints, hands: Ints, row: Ints, need: int) -> None:
    for seat in range(p[SEATS]):
        hands[seat] = p[HANDS + seat]
    row[_SEAT], row[_TURN], row[_LED], row[_WORTH] = 0, 0, -1, 0
    row[_NEED], row[_REST] = need, most_gain(p)


@compiled
def reaches(p: Ints, need: int, nodes: int, table: Ints, stack: Ints, hands: Ints) -> int:
    """1 if the scoring seats gain `need` under perfect play, 0 if not, or OUT_OF_NODES.

    A loop with its own stack, because numba cannot cache a recursive function.
    """
    row, ply = stack[0], 0
    _begin(p, hands, row, need)
    answer = _enter(p, hands, table, row, ply)
    while True:
        if answer != _UNKNOWN:
            if not ply:
                return answer
            ply -= 1
            row = stack[ply]
            hands[row[_SEAT]] ^= 1 << row[_CARDS + row[_TRIED] - 1]
            if answer == p[RAISING] >> row[_SEAT] & 1 or row[_TRIED] == row[_WIDTH]:
                if row[_SLOT] >= 0:
                    _remember(table, row, answer)
                continue
        nodes -= 1
        if nodes < 0:
            return OUT_OF_NODES
        row[_TRIED] += 1
        _lay(p, hands, row, stack[ply + 1], row[_CARDS + row[_TRIED] - 1])
        ply += 1
        row = stack[ply]
        answer = _enter(p, hands, table, row, ply)


@compiled
def best_line(p: Ints, value: int, table: Ints, stack: Ints, hands: Ints, played: Ints) -> None:
    """Lay card after card in `p`, each one that keeps the gain at its `value`, and note them in `played`."""
    for ply in range(p[SEATS] * count(p[HANDS])):
        laid = p[LAID]
        _begin(p, hands, stack[0], value)
        for at in range(ply):
            _lay(p, hands, stack[at], stack[at + 1], p[TRICK + at])
        row = stack[ply]
        if ply and not row[_TURN] and p[STOPPING] >> row[_SEAT] & 1:
            return
        p[LAID] = max(laid, ply + 1)
        if ply >= laid:
            _list_cards(p, hands, row)
            raising, width = p[RAISING] >> row[_SEAT] & 1, row[_WIDTH]
            for at in range(width):
                played[ply + at] = row[_CARDS + at]
            for at in range(width):
                p[TRICK + ply] = played[ply + at]
                if (
                    at + 1 == width
                    or reaches(p, value + 1 - raising, 1 << 62, table, stack, hands) == raising
                ):
                    break
        played[ply] = p[TRICK + ply]
        for at in range(ply + 1, ply + 13):
            played[at] = -1
