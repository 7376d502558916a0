import json
from pathlib import Path

import pytest

from tableside.errors import InputError
from tableside_widgets import ScorePad

SAMPLE = (Path(__file__).parents[1] / "samples" / "pad-1.json").read_text("utf-8")
PLAIN = {"declarer": 0, "partner": 2, "contract": "three", "points": "61", "tricks": 6}


class Scorer:
    def __init__(self, kept=None, lang="en"):
        self.pad, self.messages = ScorePad("tarokk", lang=lang), []
        self.pad.send = self.messages.append
        self.tap("hello", kept=kept)

    def tap(self, do, **more):
        screen = self.pad.screen
        self.pad._handle_custom_msg({"do": do, "n": screen["n"], "leaf": screen["leaf"], **more}, [])
        return self

    def enter(self, **answers):
        for key, value in answers.items():
            self.tap("answer", id=key, value=value)
        return self

    @property
    def slip(self):
        return self.pad.screen["slip"]

    @property
    def totals(self):
        return " ".join(column["total"] for column in self.pad.screen["sheet"]["columns"])


def test_the_frozen_sample_gives_its_totals_the_hat_and_the_doubling():
    scorer = Scorer(json.loads(SAMPLE))
    assert scorer.totals == "+31 −59 +43 −25 +10"
    badges = [[each["icon"] for each in column["badges"]] for column in scorer.pad.screen["sheet"]["columns"]]
    assert badges == [[], ["hat"], ["dealer"], [], []]
    assert "×2" in scorer.slip["notes"][-1]["text"]


def test_a_deal_is_written_once_and_survives_a_reload():
    scorer = Scorer().tap("start").enter(**PLAIN).tap("write").tap("write")
    assert scorer.totals == Scorer(scorer.messages[-1]["value"]).totals == "+1 −1 +1 −1"


def test_with_six_the_dealer_and_the_player_opposite_sit_out():
    scorer = Scorer().tap("seats", value=6).tap("start").enter(outcome="penalty").tap("write")
    assert scorer.totals == "0 +2 +2 0 +2 −6"


@pytest.mark.parametrize(("lang", "said"), [("en", "0 tricks give"), ("ja", "0トリックなら")])
def test_impossible_facts_are_named_and_nothing_is_lost(lang, said):
    scorer = Scorer(lang=lang).tap("start").enter(**PLAIN | {"tricks": 0}).tap("write")
    assert said in scorer.slip["problems"][0]
    assert scorer.enter(tricks=6).tap("write").totals == "+1 −1 +1 −1"


def test_points_may_be_full_width_but_not_beyond_the_pack():
    scorer = Scorer().tap("start").enter(**PLAIN | {"points": "95"})
    assert "from 0 to 94" in scorer.slip["problems"][0]
    assert scorer.enter(points="４０").tap("write").totals == "−1 +1 −1 +1"


def test_correcting_an_earlier_deal_keeps_the_one_being_entered():
    scorer = Scorer().tap("start").enter(**PLAIN).tap("write").enter(declarer=3)
    assert scorer.tap("open", value=0).enter(contract="solo").tap("write").totals == "+4 −4 +4 −4"
    assert scorer.messages[-1]["value"]["draft"] == {"declarer": 3}


def test_removing_a_void_deal_undoes_its_doubling():
    scorer = Scorer(json.loads(SAMPLE)).tap("open", value=1).tap("remove").tap("yes")
    assert scorer.totals == "+34 −47 +38 −30 +5"


def test_a_new_evening_must_be_confirmed_and_keeps_the_names():
    scorer = Scorer(json.loads(SAMPLE)).tap("new").tap("no").tap("yes")
    assert scorer.messages[-1]["value"] == json.loads(SAMPLE)
    kept = scorer.tap("new").tap("yes").messages[-1]["value"]
    assert (kept["deals"], kept["names"][0]) == ([], "Anna")


def test_a_deal_that_a_new_profile_forbids_is_kept_but_not_counted():
    scorer = Scorer().tap("start").enter(**PLAIN, game_kontra=1).tap("write")
    assert scorer.tap("seating").enter(profile="basic").tap("start").totals == "0 0 0 0"
    assert scorer.tap("open", value=0).enter(game_kontra=None).tap("write").totals == "+2 −2 +2 −2"


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"names": ["A"]}, {"deals": [{"dealer": 9}]}, {"draft": 1}]
)
def test_an_unreadable_evening_is_set_aside(change):
    scorer = Scorer(json.loads(SAMPLE) | change)
    assert "cannot be read" in scorer.pad.screen["notice"]["text"]
    assert scorer.tap("start").messages[-1]["aside"]


def test_a_game_without_a_pad_is_refused():
    with pytest.raises(InputError, match="kqj has no score pad"):
        ScorePad("kqj")
