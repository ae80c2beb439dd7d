import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline, lines_ahead
from hostless.show import inputs as i
from hostless.show.facts import ending
from tests.show.table import RIGHT, SCRIPT, Table


@pytest.fixture
def table():
    return Table().start()


def come(table, *players, online=True):
    for player in players:
        table.give(i.Presence(player, online))


def after(table, ms):
    table.until(table.now + ms)
    return table.show.paused


def test_an_empty_room_pauses_and_costs_nobody_anything(table):
    table.pick()
    come(table, *table.ring, online=False)
    assert not after(table, 4900)
    assert after(table, 3_600_000)
    assert (table.scores, deadline(table.show)) == ([3000] * 3, None)
    assert lines_ahead(table.show, SCRIPT) == []


def test_a_console_keeps_a_room_going_and_robots_do_not(table):
    table.console(m.AddRobot("rookie"))
    table.give(i.ConsolePresence(True))
    come(table, *table.ring, online=False)
    assert not after(table, 20_000)
    table.give(i.ConsolePresence(False))
    assert after(table, 5000)


@pytest.mark.parametrize("crash", [False, True])
def test_play_goes_on_once_everyone_is_back_with_the_pick_in_full(table, crash):
    holder, *others = table.ring
    if crash:
        table.give(i.Restarted())
    else:
        come(table, *table.ring, online=False)
    assert after(table, 60_000)
    come(table, *others)
    assert after(table, 10_000)
    assert "reconnect" in table.view(holder)["room"]["notice"]
    come(table, holder)
    stage = table.view(holder)["stage"]
    assert [cue.event for cue in table.show.cues[:-1]] == ["server_restarted"] * crash + ["resume"]
    assert (stage["player"], stage["deadline"] - stage["opens"]) == (holder, 20_000)


def test_somebody_who_does_not_come_back_is_waited_for_only_so_long(table):
    table.give(i.Restarted())
    come(table, "p1")
    assert after(table, 14_900)
    assert not after(table, 100)


def test_somebody_who_had_left_before_the_crash_is_not_waited_for(table):
    come(table, "p3", online=False)
    table.give(i.Restarted())
    come(table, "p1", "p2")
    assert not after(table, 500)


def test_a_second_crash_still_waits_for_all_who_were_there_at_the_first(table):
    table.give(i.Restarted())
    come(table, "p1")
    table.give(i.Restarted())
    come(table, "p1", "p2")
    assert after(table, 5000)


@pytest.mark.parametrize("paused_first", [True, False])
def test_a_consoles_pause_never_ends_by_itself(table, paused_first):
    for given in [i.FromConsole(None, m.Pause()), i.Restarted()][:: 1 if paused_first else -1]:
        table.give(given)
    come(table, *table.ring)
    assert after(table, 600_000)


def test_an_expired_match_ends_with_its_standings(table):
    table.pick()
    table.answer(table.ring[1], RIGHT)
    leader = table.ring[1]
    table.give(i.Expired())
    assert ending(table.facts).standings["winners"] == [leader]


def paused_in(stage):
    table = Table(say_rules=stage == "opening").start()
    if stage in ("race", "answer"):
        table.pick()
    if stage == "answer":
        table.win_race(table.ring[0])
    table.console(m.Pause())
    assert table.stage == stage
    return table


@pytest.mark.parametrize(
    ("stage", "message"),
    [
        ("opening", m.Skip),
        ("race", m.GiveUp),
        ("race", m.Arm),
        ("pick", lambda turn: m.Choose(turn, 0, 0)),
        ("answer", lambda turn: m.Rule(turn, correct=True)),
    ],
)
def test_a_console_cannot_play_on_in_a_pause(stage, message):
    table = paused_in(stage)
    with pytest.raises(Refused, match="is paused"):
        table.console(message(table.turn))


def test_a_pause_takes_a_draft_but_not_an_answer():
    table = paused_in("answer")
    table.send(table.ring[0], m.Typing(table.turn, "pine"))
    assert (table.show.stage.words, deadline(table.show)) == ("pine", None)
    with pytest.raises(Refused, match="is paused"):
        table.send(table.ring[0], m.Answer(table.turn, "pineapple"))


def test_a_console_can_correct_in_a_pause():
    table = paused_in("race")
    before = table.scores[0]
    table.console(m.Adjust(table.ring[0], 100))
    table.console(m.ThrowOut(table.show.play.id))
    assert (table.scores[0], table.stage, table.show.paused) == (before + 100, "pick", True)
