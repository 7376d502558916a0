from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from situations import CARD_GAMES, bots_until, reached, with_cards_left

import tableside as ts
from tableside.analysis import trials
from tableside.analysis.noise import assured_gain
from tableside.tallyup import strong as racing

GAMES = (ts.tallyup, *CARD_GAMES)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still, so that only the plan limits the search, however busy the machine."""
    stopped = SimpleNamespace(monotonic=lambda: 0)
    for module in (trials, racing):
        monkeypatch.setattr(module, "time", stopped)
    return stopped


def advice(state, seconds=0.2, seed=0):
    return ts.bot(state.game.name, "strong", seconds=seconds).explain(state.view(state.turn), Random(seed))


def usual(state):
    return ts.bot(state.game.name).choose(state.view(state.turn), Random(0))


def choosing(scores, total, out=()):
    start = ts.tallyup.position(scores, picked="yellow blue purple", total=total - 60, out=out)
    return start.play("roll:20,20,20")


@pytest.mark.parametrize("game", GAMES)
def test_its_moves_in_a_match_are_legal_and_explained_in_both_languages(game):
    state, rng = game.match(), Random(2)
    for _ in range(30):
        if state.turn == ts.CHANCE:
            state = state.draw(rng)
            continue
        chosen = advice(state, 0.03 if game is ts.tallyup else 0.12)
        assert chosen.move in state.legal()
        assert chosen.text("en") != chosen.text("ja")
        state = state.play(chosen.move)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_hidden_cards_do_not_change_its_move_or_its_reason(game):
    state = bots_until(with_cards_left(game, 18), lambda state: len(state.legal()) > 1)
    other = state.view(state.turn).sample(Random(1))
    assert other.phase != state.phase
    assert advice(other) == advice(state)


def test_a_secret_choice_does_not_change_its_move_or_its_reason():
    state = choosing([0, 0, 0], 400)
    assert advice(state.play("in"), 0.05) == advice(state.play("out"), 0.05)


def test_it_finds_the_lead_that_makes_a_contract_which_the_basic_bot_loses():
    state = ts.wallachen.position(
        hands=["HK GU EA", "EO HU EU", "GO HO GK"], trump="H", contract="six", tricks=4
    )
    tricks, chosen = ts.solve(state), advice(state, 0.5)
    assert (4 + tricks[usual(state)], 4 + tricks[chosen.move]) == (5, 6)
    assert "guesses at the hidden cards" in chosen.text("en")
    assert "見えないカード" in chosen.text("ja")


def test_it_rolls_on_when_banking_would_lose_the_race():
    assert advice(choosing([1000, 2600], 1400, [1]), 0.05).move == "in"


def test_it_banks_a_total_that_wins_the_race():
    assert advice(choosing([2300, 2000], 300, [1]), 0.05).move == "out"


def test_it_rolls_on_past_the_usual_limit_when_a_rival_is_about_to_finish():
    state = choosing([600, 2490], 900, [1])
    chosen = advice(state, 1)
    assert (usual(state), chosen.move) == ("out", "in")
    assert "chance of winning" in chosen.text("en")
    assert "勝率" in chosen.text("ja")


def test_a_table_of_strong_bots_finishes_a_race():
    state, rng = ts.tallyup.match(target=500), Random(1)
    for seed in range(400):
        if state.over:
            break
        state = state.draw(rng) if state.turn == ts.CHANCE else state.play(advice(state, 0.01, seed).move)
    assert state.over


def test_when_the_clock_runs_out_it_keeps_the_basic_move(clock):
    clock.monotonic = count(step=10).__next__
    state = reached(ts.wallachen, "exchange")
    assert advice(state, 1).move == usual(state)


def test_one_lucky_sample_is_no_assured_gain():
    assert assured_gain([0, 0, 0, 0, 0, 0, 7], 1) == 0 < assured_gain([0, 0, 0, 0, 0, 7, 7], 1)


@pytest.mark.parametrize("seconds", [0, -1, "1", True, float("nan")])
def test_a_thinking_time_must_be_a_positive_number(seconds):
    with pytest.raises(ts.InputError, match="seconds must be a number above 0"):
        ts.bot("kqj", "strong", seconds=seconds)
