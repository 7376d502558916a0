import pytest
from clicking import Clicker

import tableside as ts
from tableside_widgets import Timeline

START = ts.wallachen.position(hands=["GK H7", "GA G7", "H8 SA"], trump="H")
PLAYED = START.play("GK GA H8 SA H7 G7")


def test_stepping_goes_through_the_moves_and_stops_at_either_end():
    page = Clicker(timeline := Timeline(PLAYED))
    depths = []
    timeline.observe(lambda change: depths.append(len(change.new.moves)), "state")
    page.click("forward", "back", "first", "back", "forward", "move:1:4", "last")
    assert depths == [5, 0, 1, 4, 6]
    assert timeline.branches == (PLAYED,)


def test_the_same_move_again_makes_no_branch_and_a_refused_one_cites_its_rule():
    page = Clicker(timeline := Timeline(PLAYED)).click("first", "GK", "G7")
    assert page.notice["rule"] == "must-beat"
    assert (timeline.state.moves, timeline.branches) == (("GK",), (PLAYED,))


def test_another_move_keeps_both_branches_with_their_results():
    page = Clicker(timeline := Timeline(PLAYED)).click("first", "H7", "finish:2")
    old, new = timeline.branches
    assert (old, new.moves[0], new.over) == (PLAYED, "H7", True)
    for shown, end in zip(page.screen["bench"]["branches"], timeline.branches, strict=True):
        assert [int(each["value"].replace("−", "-")) for each in shown["scores"]] == list(end.scores)
        assert shown["parting"].startswith("Move 1, seat 0")
    page.click("back", "switch:1")
    assert timeline.state == PLAYED.before
    page.click("remove:1")
    assert (timeline.branches, timeline.state) == ((new,), START)


def test_an_assigned_state_joins_the_branches_unless_it_is_another_game():
    timeline = Timeline(PLAYED)
    timeline.state = START.play("H7")
    assert timeline.branches == (PLAYED, START.play("H7"))
    timeline.state = ts.tallyup.match()
    assert timeline.branches == (ts.tallyup.match(),)
    assert timeline.screen["table"]["kind"] == "dice"


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    "start",
    [ts.tallyup.match(target=100, shout=True), ts.wallachen.match(), ts.kqj.deal(seed=7), ts.tarokk.match()],
    ids=lambda start: start.game.name,
)
def test_bots_finish_any_game_and_nothing_moves_by_itself_on_the_way_back(start, lang):
    page = Clicker(timeline := Timeline(start, lang=lang, seed=1)).click("finish:1")
    assert any(timeline.state.scores)
    for _ in timeline.state.moves:
        assert "auto" not in page.click("back").screen
    assert timeline.state == start
