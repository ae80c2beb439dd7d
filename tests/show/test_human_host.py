import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from tests.show.table import RIGHT, Table
from tests.views import sent


@pytest.fixture
def table():
    """A human host has put a clue up and is reading it."""
    table = Table(human_host=True, say_rules=True, call_lag_ms=350).start()
    table.console(m.Choose(table.turn, 0, 1))
    return table


def test_the_host_sees_the_response_arms_after_the_call_s_lag_and_rules(table):
    a, b, _ = table.ring
    assert sent.for_console(table.context, None)["clue"]["response"] == "Secret0x1"
    assert "response" not in sent.for_console(table.context, a)["clue"]
    assert table.view(a)["clue"]["text"] == "Clue 0.1"
    table.until(table.now + 30_000)
    table.console(m.Arm(table.turn))
    assert table.show.race.arms == table.now + 350
    table.win_race(a)
    table.send(a, m.Answer(table.turn, RIGHT, typed=True))
    table.until(table.now + 30_000)
    assert sent.for_console(table.context, None)["stage"]["words"] == RIGHT
    table.console(m.Rule(table.turn, correct=False))
    assert table.show.race.arms == table.now + 350
    table.win_race(b)
    table.console(m.Rule(table.turn, correct=True))
    assert (table.scores, table.said) == ([2600, 3400, 2800], [])


def test_a_ruling_meant_for_the_last_player_is_not_taken_for_the_next(table):
    a, b, _ = table.ring
    table.console(m.Arm(table.turn))
    table.win_race(a)
    wrong = m.Rule(table.turn, correct=False)
    table.console(wrong)
    table.win_race(b)
    with pytest.raises(Refused) as refusal:
        table.console(wrong)
    assert (refusal.value.code, table.show.stage.player) == ("stale", b)


def test_the_host_can_call_a_stumper_and_cannot_arm_twice(table):
    table.console(m.Arm(table.turn))
    with pytest.raises(Refused, match="already armed"):
        table.console(m.Arm(table.turn))
    table.console(m.GiveUp(table.turn))
    assert (table.scores, table.show.ruling.by) == ([2900] * 3, "console")


def test_the_match_changes_hands_between_clues(table):
    table.console(m.SetHost(human=False))
    assert table.view("p1")["room"].items() >= {"human": True, "host_changing": True}.items()
    table.console(m.GiveUp(table.turn))
    table.pick()
    assert table.said[-1] == "Clue 0.0"
    table.answer(table.ring[0], RIGHT)
    table.console(m.SetHost(human=True))
    assert (table.show.human, table.show.cues) == (True, ())


def test_mike_steps_in_for_a_host_who_has_gone_quiet(table):
    assert deadline(table.show) == table.now + 120_000
    table.wake()
    assert (table.show.human, table.said[-1]) == (False, "Clue 0.1")
    table.answer(table.ring[0], RIGHT)
    assert table.scores == [3400, 2800, 2800]


def test_anything_from_the_console_shows_that_the_host_is_still_there(table):
    table.until(table.now + 100_000)
    table.console(m.Adjust("p1", 100))
    assert deadline(table.show) == table.now + 120_000


def test_a_slow_speaker_does_not_delay_an_arming_that_has_no_sound(table):
    table.send("p1", m.Device(True, "working", latency_ms=500))
    table.console(m.Arm(table.turn))
    assert table.show.race.arms == table.now + 350
