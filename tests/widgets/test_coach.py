import threading
from random import Random

import pytest
from clicking import Clicker, clicks_for, things

import tableside as ts
from tableside.game import game_names
from tableside.practice import review
from tableside.practice.mastery import mastery
from tableside.sharing import from_share_code, share_code
from tableside_widgets import FreePlay, coached, reviewing

# The declarer needs both tricks. Drawing the last trump first makes them; the Ace of Leaves may be trumped.
ENDING = ts.wallachen.position(hands=["HA GA", "H7 S7", "G8 S8"], trump="H", tricks=4)
FOLLOWING = ts.wallachen.position(hands=["GK H7", "GA S7", "H8 SA"], trump="H", tricks=4).play("GK")


def opened(game, kept=None, state=None, **more):
    clicker = Clicker(FreePlay(game, seed=3, **more))
    clicker.send({"do": "hello", "kept": kept, "search": f"?game={share_code(state)}" if state else ""})
    return clicker


def kept_by(clicker):
    return [each["value"] for each in clicker.messages if each["type"] == "keep"][-1]


def play_until(clicker, is_done):
    rng = Random(0)
    while not is_done(clicker.wait()):
        state = clicker.widget.state
        if state.turn == ts.CHANCE:
            clicker.click(clicker.screen["controls"]["groups"][0]["buttons"][0]["id"])
        else:
            clicker.click(*clicks_for(state, ts.bot(state.game).choose(state.view(state.turn), rng)))
    return clicker


def play_out(clicker):
    return play_until(clicker, lambda each: each.find("review"))


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(review, "_SAMPLES_TO_SIFT", (3, 20))
    monkeypatch.setattr(review, "_SAMPLES_TO_CONFIRM", (40, 100))


@pytest.fixture
def gate():
    """Holds a thought back until the test lets it through."""
    event = threading.Event()
    yield event
    event.set()


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_mistake_is_named_with_its_cost_and_can_be_tried_again(lang):
    clicker = play_out(opened("wallachen", state=ENDING, lang=lang).click("GA"))
    ended, kept = clicker.widget.state, kept_by(clicker)
    assert "95%" in clicker.click("review").wait().screen["task"]["prompt"]
    hand = clicker.screen["table"]["seats"][0]["hand"]
    assert {card["id"]: card["mark"] for card in hand} == {"GA": "wrong", "HA": "hint"}
    clicker.click("retry", "HA").wait().click("GA").wait()
    assert "+" in clicker.screen["task"]["prompt"]
    assert clicker.click("to-review").find("retry")
    assert clicker.click("resume").find("again")
    assert (clicker.widget.state, kept_by(clicker)) == (ended, kept)


def test_good_play_is_told_that_nothing_clear_was_found():
    clicker = play_out(opened("wallachen", state=ENDING).click("HA")).click("review").wait()
    assert clicker.screen["task"]["prompt"].startswith("No clear mistake")
    assert not clicker.find("retry")


def test_a_refused_move_is_one_wrong_attempt_and_is_in_the_review_after_a_reload():
    clicker = opened("wallachen", state=FOLLOWING).click("S7", "S7")
    (attempt,) = [each["attempt"] for each in clicker.messages if each["type"] == "attempt"]
    assert (attempt["task"], attempt["answer"]) == ("play", ["S7"])
    assert from_share_code(attempt["position"]) == FOLLOWING
    assert mastery([attempt], "wallachen")["follow-suit"].level == "weak"
    again = play_out(opened("wallachen", kept_by(clicker), FOLLOWING)).click("review").wait()
    assert [line["rule"] for line in again.notice["lines"]] == ["follow-suit"]
    assert "follow-suit" in again.screen["rules"]


@pytest.mark.parametrize("game", game_names())
def test_every_game_offers_a_review_that_can_be_left_while_it_thinks(game, gate, monkeypatch):
    monkeypatch.setattr(reviewing, "mistakes", lambda made, rng: gate.wait() and [])
    clicker = opened(game).start()
    assert not clicker.find("review")
    state = play_out(clicker).widget.state
    clicker.click("review").send(clicker.screen["auto"]["send"])
    assert clicker.screen["controls"]["prompt"] == "The coach is thinking…"
    clicker.click("resume")
    gate.set()
    clicker.send({"do": "judged"})
    assert "task" not in clicker.screen
    assert clicker.widget.state == state


def test_a_strong_bot_thinks_in_the_background_and_an_undo_drops_its_move(gate, monkeypatch):
    levels = []

    class Slow:
        def __init__(self, game, level):
            levels.append(level)

        def explain(self, view, rng):
            gate.wait()
            return ts.bot(view.game).explain(view, rng)

    monkeypatch.setattr(coached, "bot", Slow)
    clicker = opened("wallachen").start(opponents="strong")
    start = clicker.widget.state
    clicker.click("keep").send(clicker.screen["auto"]["send"])
    assert (levels, clicker.widget.state) == (["strong"], start.play("keep"))
    assert "is thinking" in clicker.screen["controls"]["prompt"]
    clicker.click("undo")
    gate.set()
    clicker.send({"do": "next"})
    assert clicker.widget.state == start
    assert clicker.click("double").wait().widget.state.turn == 0


def test_real_strong_bots_take_their_turns():
    clicker = opened("tallyup").start(opponents="strong", players="2", target="500")
    assert play_until(clicker, lambda each: "1" in each.screen["pad"]["rows"][0]["label"]).find("review")


@pytest.mark.parametrize("game", game_names())
def test_a_real_table_has_no_aids(game):
    def check(clicker):
        screen, table = clicker.screen, clicker.screen["table"]
        assert not [name for name in ("hint", "undo", "review") if clicker.find(name)]
        assert not [each for each in things(screen) if each.get("dim") or each["id"] == "deduction"]
        assert not table.get("ladders")
        assert "lastTrick" not in table
        assert table.get("trick", {}).get("complete") or "winning" not in table.get("trick", {})
        assert len(screen["log"]) <= clicker.widget.state.players + 1
        return len(screen["pad"]["rows"]) > 1

    clicker = play_until(opened(game).start(real_table=True), check)
    state = clicker.widget.state
    for timeless in ("undo", "review"):
        clicker.send({"do": timeless})
    assert (clicker.widget.state, "task" in clicker.screen) == (state, False)


def test_the_opponents_and_the_real_table_survive_a_reload():
    kept = kept_by(opened("wallachen").start(opponents="strong", real_table=True))
    clicker = opened("wallachen", kept)
    assert not clicker.find("hint")
    values = {each["id"]: each["value"] for each in clicker.click("new").screen["setup"]["fields"]}
    assert (values["opponents"], values["real_table"]) == ("strong", True)
