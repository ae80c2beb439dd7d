import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from tests.show.table import Table


@pytest.fixture
def table():
    return Table(4, say_rules=True).start()


def test_the_bell_follows_the_rules_and_a_last_arrival_is_in_the_draw(table):
    assert (table.stage, table.show.game) == ("opening", None)
    table.join()
    table.into_stage()
    assert (table.stage, len(table.show.game.contenders)) == ("pick", 5)
    assert "'latecomer'" not in str(table.facts)


def test_more_than_half_of_the_room_can_skip_them(table):
    for player in ("p1", "p2"):
        table.send(player, m.Ready(table.turn))
    assert table.view("p1")["stage"].items() >= {"name": "opening", "ready": 2, "needed": 3}.items()
    table.send("p3", m.Ready(table.turn))
    assert table.show.cues[0].event == "bell"


def test_so_can_a_console(table):
    table.console(m.Skip(table.turn))
    assert table.stage == "pick"


@pytest.mark.parametrize("restarted", [False, True])
def test_rules_that_a_pause_cuts_into_are_given_again_before_the_bell(table, restarted):
    rules = [cue.event for cue in table.show.cues]
    table.until(table.show.cues[0].ends + 500)
    told = ["server_restarted"] * restarted
    if restarted:
        table.restart()
    else:
        table.console(m.Pause())
        table.console(m.Resume())
    assert [cue.event for cue in table.show.cues] == [*told, "resume", *rules]
    table.until(table.show.cues[-1].ends - 1)
    assert table.stage == "opening"
    table.into_stage()
    assert table.stage == "pick"


def test_one_player_is_refused_before_the_rules_and_not_after():
    with pytest.raises(Refused, match="two players"):
        Table(1, say_rules=True).start()
