"""What the lab's prose says of its charts."""

import re
from functools import cache

import nbformat
from courses import LESSONS


@cache
def lab():
    names = {}
    for cell in nbformat.read(LESSONS / "wallachen/en/lab.ipynb", as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return names


def shares(chart):
    return [int(re.search(r"(\d+)%", row)[1]) for row in repr(chart).splitlines()[1:]]


def test_bettel_needs_a_hand_that_is_low_throughout():
    sevens, aces = shares(lab()["bettel"]({"sevens": "4 sevens", "aces": "4 aces"}, 60))
    assert aces < 5 < sevens < 50
    four, *_, eight = shares(lab()["low_cards"]("", 40, False))
    assert four < 50 < eight


def test_bettel_is_made_more_often_than_nine():
    six, seven, _, nine, bettel, _ = shares(lab()["difficulty"](60, False))
    assert six > seven > nine < bettel


def test_a_longer_suit_takes_more_tricks():
    rows = repr(lab()["long_suit"](1, 20, False)).splitlines()[1:]
    tricks = [float(row.split()[1]) for row in rows]
    assert tricks[0] < tricks[-1]
