"""What stands in a box: late and repeated messages, fillers, and wagers that are not confirmed."""

import pytest

from hostless.protocol import messages as m
from tests.show.classic.table import ASKED, MISTAKEN, in_the_final, on_a_double, refused, writing
from tests.show.table import RIGHT, Table
from tests.views import sent


@pytest.fixture
def answering():
    table = Table().start()
    table.pick()
    table.win_race("p1")
    return table


def type_wager(table, player, amount, **named):
    table.send(player, m.Wager(table.turn, amount, unfinished=True, **named))


def staked(table):
    return table.run_to("answer", "write_in").show.play.wagers


def test_an_older_answer_never_takes_a_newer_one_s_place(answering):
    for _ in range(2):
        answering.send("p1", m.Typing(answering.turn, RIGHT, edited=20))
    with refused("stale"):
        answering.send("p1", m.Answer(answering.turn, "pine", typed=True, edited=10))
    assert answering.view("p1")["me"]["draft"] == {"edited": 20, "text": RIGHT}
    assert "draft" not in answering.view("p2")["me"]
    answering.wake()
    assert answering.show.ruling.outcome == "correct"


def test_nor_does_an_older_response_even_after_a_pause():
    table = writing("board-game")
    table.send("p1", m.Write(table.turn, ASKED, edited=20))
    table.console(m.Pause())
    table.console(m.Resume())
    with refused("stale"):
        table.send("p1", m.Write(table.turn, MISTAKEN, edited=10))
    table.send("p2", m.Write(table.turn, MISTAKEN, edited=10))
    assert table.show.play.written == {"p1": ASKED, "p2": MISTAKEN}


def test_a_message_that_gives_no_time_is_the_latest():
    table = in_the_final("board-game")
    type_wager(table, "p1", 200, edited=10)
    table.wager("p1", 400)
    with refused("stale"):
        type_wager(table, "p1", 200, edited=10)
    assert staked(table)["p1"] == 400


def test_a_typed_filler_is_answered_at_once_and_leaves_a_typist_s_time(answering):
    answering.send("p1", m.Answer(answering.turn, "um", typed=True))
    stage = answering.view("p1")["stage"]
    assert (stage["filler"], stage["deadline"] - stage["opens"]) == (True, 12_000)
    answering.send("p1", m.Typing(answering.turn, "p"))
    assert "filler" not in answering.view("p1")["stage"]


def test_a_sum_in_the_box_is_not_shown_and_hurries_nobody_but_counts_at_the_deadline():
    table = on_a_double("board-game")
    allowed = table.allowed
    type_wager(table, table.holder, 1200, edited=10)
    assert (table.allowed, table.watch["stage"].get("amount")) == (allowed, None)
    assert "draft" not in table.watch["stage"]
    assert staked(table) == {table.holder: 1200}


@pytest.mark.parametrize("illegal", [2500, 20_000, -200, None, "lots", True, 200.0])
def test_an_illegal_sum_withdraws_the_one_it_was_typed_through_but_not_a_confirmed_one(
    illegal,
):
    table = in_the_final("board-game")
    table.wager("p1", 400)
    for player in ("p1", "p3"):
        type_wager(table, player, 2000)
        type_wager(table, player, illegal)
    assert staked(table) == {"p1": 400, "p2": 0, "p3": 0}


@pytest.mark.parametrize("confirms", [True, False])
def test_a_changed_final_wager_is_waited_for_when_the_last_other_player_confirms(confirms):
    table = in_the_final("board-game")
    table.into_stage()
    table.wager("p1", 400)
    type_wager(table, "p1", 1200)
    table.wager("p2", 200)
    table.wager("p3", 200)
    assert table.watch["stage"]["placed"] == ["p2", "p3"]
    if confirms:
        table.wager("p1", 1200)
        assert table.stage == "write_in"
    assert staked(table)["p1"] == 1200


def test_a_wager_that_is_typed_back_as_it_was_keeps_nobody_waiting():
    table = in_the_final("board-game")
    table.into_stage()
    for player in ("p1", "p2"):
        table.wager(player, 400)
    type_wager(table, "p1", None)
    table.wager("p3", 400)
    type_wager(table, "p1", 400)
    assert table.stage == "write_in"


def test_a_sum_can_be_typed_in_a_pause_but_not_confirmed():
    table = in_the_final("board-game")
    table.console(m.Pause())
    type_wager(table, "p1", 1200)
    with refused("paused"):
        table.wager("p1", 400)
    table.console(m.Resume())
    assert staked(table)["p1"] == 1200


def test_a_sum_in_the_box_outlasts_a_restart():
    table = in_the_final("board-game")
    type_wager(table, "p1", 1200)
    table.restart(after_ms=60_000)
    assert staked(table)["p1"] == 1200


@pytest.mark.parametrize(("consoles", "players", "counts"), [(20, 10, 600), (10, 20, 800)])
def test_of_the_console_s_box_and_the_player_s_the_later_counts(consoles, players, counts):
    table = on_a_double("board-game")
    entries = {
        consoles: lambda: table.console(m.SetWager(table.turn, 600, True, edited=consoles)),
        players: lambda: type_wager(table, table.holder, 800, edited=players),
    }
    entries[10]()
    entries[20]()
    assert sent.for_console(table.context, None)["stage"]["draft"]["text"] == str(counts)
    assert staked(table) == {table.holder: counts}
