from random import Random

import pytest

from tableside import CHANCE, bot, wallachen
from tableside.wallachen.terms import PACK

BASIC, RANDOM = bot("wallachen"), bot("wallachen", "random")
STRONG = "HA HK HO HU H10 H9 EA GA S7 S8"
LOW = "E7 E8 E9 G7 G8 H7 H8 S7 S8 SK"
MIDDLING = "EK E10 E8 GO G9 G7 HU H8 SO S9"


def played_out(state, bots, rng):
    while not state.over:
        turn = state.turn
        state = state.draw(rng) if turn == CHANCE else state.play(bots[turn].choose(state.view(turn), rng))
    return state


def holding(hand, start, moves="", **options):
    rest = list(PACK.all - PACK.of(f"{hand} {start}".split()))
    return wallachen.deal(hands=[hand, rest[::2], rest[1::2]], stock=start, **options).play(moves)


def advice(state):
    return BASIC.explain(state.view(state.turn), Random(0))


@pytest.fixture(scope="module")
def deals():
    return [played_out(wallachen.deal(seed=seed), [BASIC] * 3, Random(0)) for seed in range(150)]


def test_it_gains_from_random_players_in_every_seat():
    for seat in range(3):
        bots = [BASIC if each == seat else RANDOM for each in range(3)]
        ends = [played_out(wallachen.deal(seed=seed), bots, Random(seed)) for seed in range(40)]
        assert sum(end.scores[seat] > 0 for end in ends) >= 32


def test_its_cards_take_more_tricks_than_random_ones_from_the_same_hands(deals):
    starts = [
        deal.start.again().play(deal.moves[: deal.moves.index("stay") + 2])
        for deal in deals[:90]
        if "stay" in deal.moves
    ]
    taken = {BASIC: 0, RANDOM: 0}
    for start in starts:
        for player in taken:
            bots = [player if seat == start.phase.terms.declarer else BASIC for seat in range(3)]
            taken[player] += played_out(start, bots, Random(0)).phase.tricks
    assert taken[BASIC] > taken[RANDOM] + len(starts) / 4


def test_it_bids_often_and_makes_most_of_what_it_bids(deals):
    made = [deal.phase.made for deal in deals if "play" in deal.moves]
    assert len(made) > len(deals) / 3
    assert sum(made) > 0.75 * len(made)


def test_every_move_has_a_reason_in_each_language(deals):
    for state in deals[:25]:
        while state := state.before:
            said = advice(state)
            assert said.text("en").endswith(".") and said.text("ja").endswith("。")


@pytest.mark.parametrize("always_trumps", [False, True])
def test_it_plays_a_whole_match_with_any_company(always_trumps):
    match = wallachen.match(always_trumps=always_trumps)
    assert played_out(match, [BASIC, RANDOM, BASIC], Random(3)).over


def test_it_doubles_on_high_cards_only():
    assert advice(holding("EA GA S7 S8 HA HK HO HU H10 H9", "E7 G7")).move == "double"
    assert advice(holding(LOW, "EA GA")).move == "keep"


def test_it_bids_as_far_as_its_hand_goes():
    def call(hand, calls):
        return advice(holding(hand, "EU GU", f"keep keep keep {calls}")).move

    assert [call(STRONG, calls) for calls in ("", "play eight", "play mord")] == ["play", "hold", "pass"]
    assert (call(MIDDLING, ""), call(LOW, "play bettel")) == ("pass", "hold")


@pytest.mark.parametrize(("hand", "start", "contract"), [(LOW, "EA GA", "bettel"), (STRONG, "EK SA", "mord")])
def test_it_switches_when_the_hand_says_so_and_makes_it(hand, start, contract):
    ended = played_out(holding(hand, start), [BASIC] * 3, Random(0)).phase
    assert (ended.terms.declarer, ended.terms.contract, ended.made) == (0, contract, True)


def test_it_makes_its_longest_suit_trumps():
    said = advice(holding(STRONG, "E7 G7", "keep keep keep play pass pass discard:S7,S8 stay"))
    assert (said.move, said.text().endswith("the Ace of Hearts.")) == ("HA", True)


def test_it_says_kontra_with_long_trumps_and_re_with_tricks_to_spare():
    assert (
        advice(holding(STRONG, "E7 H7", "keep keep keep pass pass play discard:EO,E10 stay H7")).move
        == "kontra"
    )
    assert (
        advice(holding(STRONG, "E7 G7", "keep keep keep play pass pass discard:S7,S8 stay HA kontra")).move
        == "re"
    )


def test_it_leads_low_against_a_bettel():
    ending = wallachen.position(hands=["G9 E7", "GA G7", "S7 S8"], contract="bettel", leader=1)
    assert advice(ending).move == "G7"
