from random import Random

import pytest

import tableside as ts
from tableside.game import find_game
from tableside.practice import review
from tableside.practice.review import decisions, last_deal, mistakes


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(review, "_SAMPLES_TO_SIFT", (3, 20))
    monkeypatch.setattr(review, "_SAMPLES_TO_CONFIRM", (40, 100))


def reviewed(state, seat=0):
    return mistakes(decisions(last_deal(state), [seat]), Random(0))


def test_a_mistake_is_judged_on_the_view_and_not_on_how_the_cards_lay():
    def found(hands, moves):
        ended = ts.wallachen.position(hands=hands, trump="H", tricks=4).play(moves)
        return [(each.decision.move, *each[1:]) for each in reviewed(ended)]

    unlucky = found(["HA GA", "H7 S7", "G8 S8"], "GA H7 G8 S7 S8 HA")
    assert unlucky == found(["HA GA", "G7 S7", "G8 S8"], "GA G7 G8 HA S7 S8")
    ((made, better, cost, low, high, _, in_wins),) = unlucky
    assert (made, better, in_wins) == ("GA", "HA", False)
    assert 0 < low < cost < high


def test_the_luckiest_of_many_equal_moves_is_no_mistake(monkeypatch):
    def noise(decision, rivals, samples, rng):
        return {move: [rng.gauss(0, 1) for _ in range(samples)] for move in rivals}, False

    monkeypatch.setattr(review, "_gaps", noise)
    state, rng = ts.wallachen.deal(seed=1), Random(1)
    while not state.over:
        state = state.play(rng.choice(state.legal()))
    made = decisions(last_deal(state), range(3))
    assert len(made) > 10
    assert sum(bool(mistakes(made, Random(seed))) for seed in range(20)) <= 2


def test_in_tally_up_the_cost_is_a_chance_of_winning():
    state = ts.tallyup.position(scores=[400, 480], target=500).play("dice:red,green,blue roll:50,30,10")
    made = decisions([state, state.play("out")], [0])
    worst = mistakes(made, Random(0))[0]
    assert (worst.decision.move, worst.better, worst.in_wins) == ("out", "in", True)
    assert 0 < worst.low < worst.high < 1


@pytest.mark.parametrize("game", ["wallachen", "kqj", "tarokk"])
def test_only_the_last_deal_of_a_match_is_looked_at(game):
    rng, ends = Random(2), []
    state = find_game(game).new_match(rng)
    assert last_deal(state) == []
    while len(ends) < 2:
        state = state.draw(rng) if state.turn == ts.CHANCE else state.play(state.phase.plain_move())
        ends += [state] if state.phase.inner.turn is None else []
    line = last_deal(state)
    assert [line[0], line[-1]] == ends
