import pytest

from hostless.protocol import messages as m
from hostless.show.inputs import Delayed, Presence
from tests.show.classic.table import on_a_double, refused
from tests.show.table import RIGHT, SCRIPT, Table


@pytest.fixture
def table():
    """p1 has won the race, and their time has just begun."""
    table = Table().start()
    table.pick()
    table.win_race("p1")
    return table


def run_out(table):
    turn = table.turn
    while table.turn == turn:
        table.wake()


def test_someone_offline_throughout_is_not_charged_and_the_clue_goes_to_the_others(table):
    clue = table.show.play.id
    table.give(Presence("p1", False))
    run_out(table)
    view = table.view("p1")
    assert (table.stage, table.show.play.id, table.show.ruling) == ("race", clue, None)
    assert view["news"]["events"] == [{"kind": "excused", "player": "p1"}]
    assert (view["players"]["p1"]["score"], view["race"]["retoss"]) == (3000, True)
    assert table.said[-1] in SCRIPT.parts["excused"].templates

    table.give(Presence("p1", True))
    with refused("forbidden"):
        table.press("p1", 50)
    table.answer("p2", RIGHT)
    assert table.show.game.ring["p1"] == table.show.game.ring["p3"]


def test_only_once_a_match(table):
    table.give(Presence("p1", False))
    run_out(table)
    table.give(Presence("p1", True))
    table.answer("p2", RIGHT)
    table.pick()
    table.win_race("p1")
    table.give(Presence("p1", False))
    run_out(table)
    assert (table.show.ruling.player, table.show.ruling.outcome) == ("p1", "wrong")


@pytest.mark.parametrize(("unnoticed_ms", "excused"), [(0, False), (3000, True)])
def test_what_counts_is_when_they_went_and_not_when_it_was_noticed(table, unnoticed_ms, excused):
    table.into_stage(4000)
    table.give(Presence("p1", False, unnoticed_ms))
    run_out(table)
    assert (table.show.ruling is None) == excused


def test_someone_who_came_back_in_time_is_charged_for_silence(table):
    table.give(Presence("p1", False))
    table.into_stage(2000)
    table.give(Presence("p1", True))
    run_out(table)
    assert table.show.ruling.outcome == "wrong"


def test_someone_who_came_back_too_late_to_answer_is_not_charged(table):
    table.give(Presence("p1", False))
    table.into_stage(4500)
    table.give(Presence("p1", True))
    run_out(table)
    assert (table.stage, table.show.ruling) == ("race", None)


def test_someone_who_came_back_late_and_began_to_type_has_had_their_time(table):
    table.give(Presence("p1", False))
    table.into_stage(4500)
    table.give(Presence("p1", True))
    table.send("p1", m.Typing(table.turn, "s"))
    run_out(table)
    assert table.show.ruling.outcome == "wrong"


def test_time_that_the_server_lost_is_not_time_that_they_had_to_answer(table):
    table.give(Presence("p1", False))
    table.now += 2500
    table.give(Delayed(2500))
    run_out(table)
    assert (table.stage, table.show.ruling) == ("race", None)


def test_a_right_answer_that_did_arrive_is_taken(table):
    table.send("p1", m.Typing(table.turn, RIGHT))
    table.give(Presence("p1", False))
    run_out(table)
    assert (table.show.ruling.outcome, table.show.excused) == ("correct", {})


def test_a_first_letter_that_arrived_is_not_held_against_them(table):
    table.send("p1", m.Typing(table.turn, "s"))
    table.give(Presence("p1", False))
    run_out(table)
    assert (table.stage, table.show.ruling) == ("race", None)


def test_a_daily_double_goes_back_on_the_board_and_its_wager_is_returned():
    table = on_a_double("television")
    (cell,), holder = table.show.game.doubles, table.holder
    table.wager(holder, 2000)
    table.run_to("answer").give(Presence(holder, False))
    run_out(table)
    assert (table.stage, table.shown_scores) == ("pick", [2000, 2000, 2000])
    table.pick(cell)
    assert (table.stage, table.show.play.stand_in) == ("wager", True)
