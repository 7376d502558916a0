import json
import sqlite3
from itertools import pairwise
from random import Random

import pytest
from classes import branches
from clicking import clicks_for

import tableside as ts
from tableside.cards.match import Match
from tableside.cards.pack import Card, Cards
from tableside.game import find_game
from tableside.words import Voice
from tableside_widgets.classroom.tables import hall
from tableside_widgets.classroom.tables.export import result_rows
from tableside_widgets.classroom.tables.seating import GRACE

NAMES = ["Aki", "Ben", "Cho", "Dee", "Eri", "Fay", "Gus"]


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """How far a tick gets must not depend on the machine."""
    monkeypatch.setattr(hall, "_BUDGET", 60)


def seated(school, count, **spec):
    pupils = [school.pupil(name) for name in NAMES[:count]]
    school.room.start("tables", {"deals": 1, "seed": 1} | spec)
    return pupils


def tables(school):
    return school.room.activity.hall.tables


def place(school, pupil):
    return school.room.activity.hall.places[pupil.pupil.id]


def screen(visitor):
    return visitor.panel("table")["screen"]


def hands(visitor):
    return {
        seat["id"]: [card["id"] for card in seat["hand"] if card]
        for seat in screen(visitor)["table"]["seats"]
    }


def wait(school, ticks=8):
    for _ in range(ticks):
        school.host.tick()


def asked(school, pupil):
    table, seat = place(school, pupil)
    return seat in table.awaited(school.room.activity.hall.live(table))


def act(school, pupil, rng):
    """Click what the page offers for the move that a bot would make."""
    table, seat = place(school, pupil)
    if table.state.turn == ts.CHANCE:
        return pupil.send(**screen(pupil)["controls"]["groups"][0]["buttons"][0]["send"])
    state = table.faced_by(seat)
    move = ts.bot(state.game).choose(state.view(seat), rng)
    if stage := state.game.stages.get(table.stage):
        move = stage.instead(state, move)
    *picked, last = clicks_for(state, move)
    if picked[:1] == ["pick"]:
        pupil.press(picked.pop(0))
    return pupil.send(**pupil.button(last)["send"], picked=picked)


def play(school, pupils, until=None, look=lambda: None):
    rng = Random(0)
    for _ in range(5000):
        if until() if until else all(place(school, pupil)[0].over for pupil in pupils):
            return
        if mover := next((pupil for pupil in pupils if asked(school, pupil)), None):
            act(school, mover, rng)
        else:
            wait(school, 4)
        look()
    pytest.fail("the game did not get there")


def go_away(school, pupil):
    number = pupil.pupil.id
    pupil.close()
    school.room._left[number] -= GRACE


def logged(school, table):
    return school.room.store.moves(table.id)


@pytest.mark.parametrize(
    "spec",
    [
        {"game": "wallachen", "deals": 2},
        {"game": "kqj"},
        {"game": "tarokk", "players": 5},
        {"game": "tallyup", "deals": 3, "options": {"shout": True}},
    ],
    ids=lambda spec: spec["game"],
)
def test_a_game_is_played_to_its_end_across_a_restart(school, spec):
    pupils = seated(school, 2, **spec)
    play(school, pupils, lambda: tables(school)[0].length > 12)
    before = [screen(pupil) for pupil in pupils]
    school.restart()
    pupils = [school.visit(pupil.token) for pupil in pupils]
    assert [screen(pupil) for pupil in pupils] == before
    play(school, pupils)
    (table,) = tables(school)
    start = school.room.store.tables(school.room.activity.id)[table.id]
    log = logged(school, table)
    replayed = find_game(start["game"]).start("match", **start["keywords"]).play([move for move, _ in log])
    assert len(table.rows) == spec.get("deals", 1)
    assert {pupil for _, pupil in log} == {None, 1, 2}
    bens = [row["score"] for row in result_rows(school.room.store) if row["pupil"] == "Ben"]
    assert (len(bens), sum(bens)) == (len(table.rows), replayed.scores[1])
    for visitor in (*pupils, school.teacher(), school.projector()):
        cells = visitor.panel("grid")["rows"][0][1:]
        assert tuple(int(cell["text"].rstrip(" ★").replace("−", "-")) for cell in cells) == replayed.scores


def test_a_pupil_sits_at_the_bottom_among_classmates_and_cannot_undo(school):
    _, ben = seated(school, 2, game="wallachen")
    shown = screen(ben)
    assert [seat["name"] for seat in shown["table"]["seats"]] == ["You", "Owl bot", "Aki"]
    assert "auto" not in shown
    assert [tool["id"] for tool in shown["tools"]] == ["hint", "deck"]


@pytest.mark.parametrize("game", ["wallachen", "kqj", "tarokk"])
def test_no_hidden_card_reaches_a_pupil_or_the_projector(school, game):
    pupils = seated(school, 3, game=game)
    teacher, projector, (table,) = school.teacher(), school.projector(), tables(school)
    teacher.press("watch:1").press("wall:public").close()
    names = {card: Voice(game, "en").inline(card.spoken()) for card in table.state.game.pack.all}
    checked = set()

    def look():
        for seat, visitor in [*enumerate(pupils), (-1, projector)] if not table.over else ():
            told = [each.seen_by(seat).phrase for each in table.state.events]
            known = {card for said in told for card in cards_in(said)}
            known |= {
                card
                for pile in table.state.view(0).layout().piles
                if pile.id == "turned"
                for card in pile.cards
            }
            hidden = {c for each in table.state.layout().places for c in each.hand} - known
            page = visitor.page
            ids = {each["id"].rpartition(":")[2] for each in branches(page) if {"id", "rank"} <= set(each)}
            assert not ids & hidden
            words = json.dumps([each["log"] for each in branches(page) if "log" in each]).lower()
            assert not [card for card in hidden if " of " in names[card] and names[card].lower() in words]
            checked.update(hidden)

    play(school, pupils, look=look)
    assert len(checked) >= 20
    assert not [frame for pupil in pupils for frame in pupil.frames if '"seed"' in frame or "deal:" in frame]


def cards_in(said):
    for _, fact in said.facts:
        if isinstance(fact, Card):
            yield fact
        elif isinstance(fact, Cards):
            yield from fact


def test_a_peek_is_seen_by_the_one_who_peeks_alone(school, monkeypatch):
    heroes_first = sorted(find_game("kqj").pack.all, key=lambda card: card.rank != "H")
    monkeypatch.setattr(Match, "draw", lambda *_: "deal:" + ",".join(heroes_first))
    pupils = seated(school, 6, game="kqj")
    (table,), peeker, target = tables(school), pupils[0], 3
    peeker.press("take").press("SA")
    while not any(move.startswith("show:") for move in table.state.legal()) or table.state.turn != 0:
        table.append([(table.state.phase.plain_move(), None)])
    school.room.touch_all()
    peeker.send(do="move", verb="show", picked=heroes_first[:4])
    cards = set(table.state.layout().places[target].hand)
    peeker.send(do="move", move="peek:3")
    teacher = school.teacher().press("watch:1")
    for visitor in (*pupils, teacher):
        seen = {str(each.get("id")).rpartition(":")[2] for each in branches(screen(visitor))}
        assert (cards <= seen) == (visitor in (peeker, pupils[target]))
    assert "our team" not in teacher.text


def test_only_the_partner_knows_who_the_partner_is_and_bots_do_what_is_not_taught(school):
    pupils = seated(school, 4, game="tarokk", stage="tricks")
    (table,) = tables(school)
    assert not any(asked(school, pupil) for pupil in pupils)
    wait(school, 1)
    assert table.state.phase.stage == "play"
    partner = next(
        seat
        for seat, each in enumerate(table.state.layout().places)
        if each.team == 0 and seat != table.state.declarer
    )
    for seat, visitor in enumerate([*pupils, school.teacher().press("watch:1")]):
        shown = next(each for each in screen(visitor)["table"]["seats"] if each["id"] == f"seat:{partner}")
        assert ("team" in shown) == (seat == partner)


def choosing(school):
    pupils = seated(school, 3, game="tallyup", players=4, deals=3)
    play(school, pupils, lambda: tables(school)[0].choosers)
    return pupils


def test_secret_choices_are_made_in_any_order_and_shown_together(school):
    aki, ben, cho = choosing(school)
    teacher, length = school.teacher().press("watch:1"), tables(school)[0].length
    at = aki.page["at"]
    cho.press("out")
    wait(school, 20)
    assert aki.page["at"] == at
    assert screen(cho)["table"]["seats"][0]["token"] == "out"
    assert screen(cho)["controls"] == {"prompt": "Waiting for Aki and Ben…", "groups": []}
    for visitor in (aki, ben, teacher):
        assert [seat["token"] for seat in screen(visitor)["table"]["seats"] if seat["name"] == "Cho"] == [
            "hidden"
        ]
    school.restart()
    aki, ben, cho = (school.visit(pupil.token) for pupil in (aki, ben, cho))
    cho.send(do="move", move="in")
    ben.press("in")
    aki.press("out")
    assert logged(school, tables(school)[0])[length : length + 3] == [("out", 1), ("in", 2), ("out", 3)]
    assert [seat["token"] for seat in screen(aki)["table"]["seats"][:3]] == ["out", "in", "out"]


def test_what_others_receive_is_the_same_whichever_way_a_pupil_chose(school):
    aki, ben, _ = pupils = choosing(school)
    seen = []
    for choice in ("in", "out"):
        school.room.start("tables", school.room.activity.spec)
        play(school, pupils, lambda: tables(school)[0].choosers)
        aki.press(choice)
        seen.append(screen(ben.press("hint")))
    assert seen[0] == seen[1]
    assert "Suggested" in seen[0]["notice"]["text"]


def test_a_double_click_a_line_of_moves_and_junk_move_nothing_more(school):
    pupils = seated(school, 3, game="wallachen")
    (table,) = tables(school)
    mover = pupils[table.state.turn]
    for pupil in pupils:
        for do in ("move", "next", "call", "undo", "back", "cover", "again", [], None):
            for junk in (
                {},
                {"verb": 1},
                {"verb": "discard", "picked": [{}]},
                {"move": "keep keep", "seat": 0},
            ):
                pupil.send(do=do, **junk)
        if pupil is not mover:
            pupil.send(do="move", move="keep")
    assert table.length == 1
    click = {"at": mover.page["at"], "do": "move", "move": "keep"}
    mover.send(**click).send(**click)
    assert len(logged(school, table)) == 2


def test_a_refused_card_is_explained_by_its_rule_and_counted(school):
    pupils = seated(school, 3, game="wallachen")
    (table,) = tables(school)

    def forbidden():
        state = table.state
        return [m for m in state.phase.moves() if m in state.game.pack.by_name and m not in state.legal()]

    play(school, pupils, forbidden)
    mover, rule = pupils[table.state.turn], table.state.why(forbidden()[0]).rule
    shown = screen(mover.press(forbidden()[0]))
    assert shown["notice"]["rule"] == rule
    assert rule in shown["rules"]
    assert [entry.value["rules"] for entry in school.room.store.attempts()] == [[rule]]
    assert not any("notice" in screen(pupil) for pupil in pupils if pupil is not mover)


def test_a_move_that_cannot_be_stored_is_not_made(school, monkeypatch):
    pupils = seated(school, 3, game="wallachen")
    mover = pupils[tables(school)[0].state.turn]

    def full(*_):
        raise sqlite3.OperationalError("disk is full")

    monkeypatch.setattr(school.room.store, "add_moves", full)
    with pytest.raises(sqlite3.OperationalError):
        school.room.activity.pupil_clicked(mover.pupil, {"do": "move", "move": "keep"})
    assert tables(school)[0].length == 1
    assert mover.button("keep")


def test_a_bot_stands_in_after_a_while_and_the_pupil_gets_the_seat_back(school):
    aki, ben, cho = seated(school, 3, game="wallachen")
    (table,), hand = tables(school), hands(aki)["seat:0"]
    aki.close()
    wait(school)
    assert table.length == 1
    school.room._left[1] -= GRACE
    wait(school)
    assert logged(school, table)[1].pupil is None
    assert "Bot playing" in ben.text
    aki = school.visit(aki.token)
    wait(school, 1)
    assert "Bot playing" not in ben.text
    assert set(hand) <= set(hands(aki)["seat:0"])
    play(school, [aki, ben, cho])
    assert 1 in {pupil for _, pupil in logged(school, table)}


def test_a_table_that_everyone_has_left_waits_for_them(school):
    for pupil in seated(school, 2, game="wallachen"):
        go_away(school, pupil)
    wait(school, 40)
    assert tables(school)[0].length == 1
    assert "the table waits" in school.teacher().text


def test_the_teacher_puts_a_bot_in_for_a_dawdler_and_removal_does_so_at_once(school):
    aki, ben, _ = seated(school, 3, game="wallachen")
    teacher = school.teacher()
    wait(school, 80)
    assert "Waited for 20 s" in teacher.text
    teacher.press("stand-in:1")
    ben.pupil.removed = True
    school.room.save(ben.pupil)
    wait(school, 20)
    assert tables(school)[0].state.turn == 2
    school.restart()
    aki = school.visit(aki.token)
    assert "A bot is playing for you" in aki.text
    assert "A bot is playing for you" not in aki.press("back").text


def test_latecomers_take_a_bots_seat_and_then_a_new_table(school):
    seated(school, 2, game="wallachen")
    cho, dee = school.pupil("Cho"), school.pupil("Dee")
    wait(school, 1)
    before = hands(cho), hands(dee)
    school.restart()
    cho, dee = school.visit(cho.token), school.visit(dee.token)
    assert [table.seats for table in tables(school)] == [[1, 2, 3], [4, None, None]]
    assert (hands(cho), hands(dee)) == before
    assert hands(dee)["seat:0"] != hands(school.teacher().press("watch:1").press("view:0"))["seat:0"]


def test_the_same_deal_stays_off_the_projector_until_every_table_has_finished(school):
    aki, ben = seated(school, 2, game="wallachen", same_deal=True, seating=[[1], [2]])
    teacher, projector = school.teacher(), school.projector()
    assert hands(aki) == hands(ben)
    play(school, [aki])
    teacher.press("watch:1").press("wall:public")
    assert teacher.panels("grid")
    assert not [
        frame for frame in [projector.text, *projector.frames] if '"score"' in frame or '"rank"' in frame
    ]
    assert not aki.panels("grid")
    cho = school.pupil("Cho")
    wait(school, 1)
    assert place(school, cho)[0].number == 2
    assert "Show it anyway" in teacher.button("wall:mine")["ask"]
    teacher.press("wall:mine")
    assert projector.panels("table")
    teacher.press("view:open")
    assert not projector.panels("table")
    play(school, [ben, cho])
    assert [row[0] for row in projector.panel("grid")["rows"]][-1] == "Average"
    assert aki.panel("grid")["rows"][1][1]["note"] == "Ben"
    dee = school.pupil("Dee")
    wait(school, 1)
    assert "next one" in dee.text


def test_tables_roll_alike_in_each_round_however_long_the_last_one_was(school):
    aki, ben = seated(
        school, 2, game="tallyup", players=2, deals=4, same_deal=True, seating=[[1, None], [2, None]]
    )
    firsts = []
    for pupil, choice in ((aki, "in"), (ben, "out")):
        table, _ = place(school, pupil)
        while not table.over:
            state = table.state
            if state.turn == ts.CHANCE:
                table.go_on([])
            else:
                table.append([(choice if table.choosers else state.phase.plain_move(), None)])
        moves = table.state.moves
        firsts.append([b for a, b in pairwise(moves) if a == moves[0]])
    assert tables(school)[0].length != tables(school)[1].length
    assert firsts[0] == firsts[1]
    assert len(firsts[0]) == 4


def test_the_teacher_watches_from_any_seat_stops_play_and_deals_again(school):
    aki, *_ = seated(school, 4, game="wallachen")
    teacher, projector, first = school.teacher("ja"), school.projector(), hands(aki)
    assert not any(hands(teacher.press("watch:1")).values())
    assert hands(teacher.press("view:0")) == first
    assert all(hands(teacher.press("view:open").press("wall:public")).values())
    assert not any(hands(projector).values())
    teacher.press("finish")
    school.restart()
    aki, teacher = school.visit(aki.token), school.teacher()
    assert "has stopped the game" in aki.text
    teacher.press("again")
    assert [table.seats for table in tables(school)] == [[1, 2, None], [3, 4, None]]
    assert hands(aki) != first
    assert len(hands(aki)["seat:0"]) == len(first["seat:0"])


def test_a_stored_table_is_read_as_it_was_written(school):
    aki, store = school.pupil("Aki"), school.room.store
    begun = store.add_activity("tables", {"game": "tallyup", "deals": 1})
    store.save_state(begun.id, {"seed": "s", "batch": 0})
    start = {"game": "tallyup", "keywords": {"roller": 0}, "stage": "whole", "deals": 1, "redeals": False}
    table = store.add_table(begun.id, start | {"batch": 0, "number": 1, "seats": [None] * 3, "seed": "s/0/1"})
    store.add_moves(table, 0, [("dice:green,blue,purple", None), ("roll:40,10,20", None)])
    store.put_entry(begun.id, 1, "seat:0", {"table": table, "seat": 2})
    store.put_entry(begun.id, 1, f"held:{table}:2", {"seat": 2, "move": "out"})
    school.room.resume(begun.id)
    shown = screen(aki)["table"]
    assert (shown["total"]["value"], shown["seats"][0]["id"], shown["seats"][0]["token"]) == (
        "70",
        "seat:2",
        "out",
    )


def test_a_tick_that_runs_out_of_time_leaves_no_table_behind(school, monkeypatch):
    seated(school, 4, game="wallachen", seating=[[None, n] for n in range(1, 5)])
    clock = iter(range(10_000))
    monkeypatch.setattr(hall, "time", type("Clock", (), {"perf_counter": lambda: next(clock)}))
    monkeypatch.setattr(hall, "_BUDGET", 1.5)
    wait(school, 8)
    assert sorted(table.length for table in tables(school)) == [1, 1, 1, 2]
    wait(school, 3)
    assert [table.length for table in tables(school)] == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"stage": "tricks"}, "stage"),
        ({"deals": 0}, "deals"),
        ({"players": 4}, "pupils a table"),
        ({"same_deal": "yes"}, "same_deal"),
        ({"options": {"colour": 1}}, "colour"),
        ({"seating": [[1], [1]]}, "two seats"),
        ({"seating": [[9]]}, "no pupil"),
        ({"samedeal": True}, "samedeal"),
    ],
)
def test_a_bad_spec_is_refused_by_name(school, spec, named):
    with pytest.raises(ts.InputError, match=named):
        seated(school, 1, **{"game": "wallachen"} | spec)
    assert not school.room.store.activities()


def test_the_teacher_sees_the_seating_changes_it_and_starts(school):
    pupils = [school.pupil(name) for name in NAMES[:5]]
    teacher = school.teacher(tab="tables")

    def seating():
        tiles = teacher.panel("tables-floor")["tables"]
        return [[seat["name"] for seat in tile["seats"] if not seat["bot"]] for tile in tiles]

    def choose(**values):
        fields = {field["id"]: field["value"] for field in teacher.panel("form")["fields"]}
        teacher.send(do="choose", live=True, values=fields | values)

    for game in ("kqj", "wallachen", "tallyup"):
        choose(game=game, more=True)
    assert "option dice" in teacher.press("start", **{"tallyup.dice": "nonsense"}).page["alert"].lower()
    choose(game="tarokk")
    assert seating() == [["Aki", "Ben", "Cho"], ["Dee", "Eri"]]
    choose(**{"tarokk.people": "2", "tarokk.stage": "partner"}, same_deal=True)
    teacher.press("swap:0:0").press("swap:2:3")
    school.pupil("Fay")
    assert seating() == [["Fay", "Ben"], ["Cho", "Dee"], ["Eri", "Aki"]]
    shuffled = [str(seating()) for _ in range(8) if teacher.press("shuffle")]
    assert len(set(shuffled)) > 1
    last = seating()
    teacher.press("start")
    assert [[NAMES[p - 1] for p in table.seats if p] for table in tables(school)] == last
    assert "2. The partner · Same deal" in teacher.text
    assert all(pupil.panels("table") for pupil in pupils)


def test_a_move_and_the_seats_survive_a_killed_server(hosted):
    aki, ben = hosted.pupil("Aki"), hosted.pupil("Ben")
    teacher = hosted.teacher(tab="tables")
    teacher.press("start", game="wallachen")
    aki.until(lambda _: aki.panels("table")).press("keep")
    before = [screen(aki), screen(ben.until(lambda _: '"id": "keep"' in ben.text))]
    hosted.kill()
    hosted.start()
    aki, ben = hosted.visit(aki.token), hosted.visit(ben.token)
    assert [screen(aki), screen(ben)] == before
    ben.press("keep")
    aki.until(lambda _: '"id": "pass"' in aki.text)
