import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from hostless.show.inputs import ConsolePresence
from tests.show.table import PARTLY, RIGHT, WRONG, Table


@pytest.fixture
def table():
    """The first player has won the race, and Mike has just said their name."""
    table = Table().start()
    table.pick()
    table.win_race(table.ring[0])
    return table


def send(table, kind, *fields, **named):
    table.send(table.ring[0], kind(table.turn, *fields, **named))


def left(table):
    return deadline(table.show) - table.now


def test_five_seconds_run_from_the_live_microphone_once(table):
    table.into_stage(800)
    send(table, m.Listening)
    assert left(table) == 5000
    table.into_stage(1800)
    send(table, m.Listening)
    assert left(table) == 4000


def test_silence_is_a_miss(table):
    table.wake()
    assert (table.show.ruling.outcome, table.stage) == ("wrong", "race")


@pytest.mark.parametrize(("kind", "seconds"), [(m.Hearing, 7), (m.Typing, 12)])
def test_words_under_way_earn_time_and_are_judged_when_it_runs_out(table, kind, seconds):
    send(table, kind, RIGHT)
    assert left(table) == seconds * 1000
    table.wake()
    assert table.show.ruling.outcome == "correct"


def test_an_open_microphone_does_not_write_over_a_typist(table):
    send(table, m.Typing, RIGHT)
    send(table, m.Hearing, WRONG)
    table.wake()
    assert table.show.ruling.outcome == "correct"


def test_a_filler_keeps_the_microphone_open(table):
    send(table, m.Answer, "um")
    assert (table.stage, left(table)) == ("answer", 5000)


def test_only_the_winner_can_answer(table):
    with pytest.raises(Refused, match="won this race"):
        table.send(table.ring[1], m.Answer(table.turn, RIGHT))


@pytest.mark.parametrize(("spent", "remains"), [(500, 4500), (4000, 3000)])
def test_be_more_specific_stops_the_clock_and_leaves_at_least_three_seconds(table, spent, remains):
    table.into_stage(spent)
    send(table, m.Answer, PARTLY)
    assert "specific" in table.said[-1]
    table.into_stage()
    assert left(table) == remains
    send(table, m.Answer, RIGHT)
    assert table.show.ruling.play.attempts[0].heard == f"{PARTLY} … {RIGHT}"
    assert table.show.ruling.outcome == "correct"


def test_mike_prompts_only_once(table):
    send(table, m.Answer, PARTLY)
    send(table, m.Answer, PARTLY)
    assert table.show.ruling.outcome == "wrong"


def test_a_failed_recogniser_gives_fresh_time_to_type_once(table):
    table.into_stage(4000)
    send(table, m.MicrophoneFailed)
    assert (table.show.stage.mode, left(table)) == ("typing", 5000)
    with pytest.raises(Refused, match="already"):
        send(table, m.MicrophoneFailed)


def test_mike_repeats_a_typed_answer_since_nobody_heard_it(table):
    send(table, m.Answer, RIGHT, typed=True)
    assert "Secret0x0." in table.said


def test_answering_on_the_call_needs_a_console_which_then_rules(table):
    with pytest.raises(Refused, match="No console"):
        send(table, m.OnCall)
    table.give(ConsolePresence(True))
    send(table, m.OnCall)
    table.into_stage(19_000)
    table.console(m.Rule(table.turn, correct=True))
    assert (table.show.ruling.by, table.scores) == ("console", [3200, 2900, 2900])


def test_if_the_console_does_not_rule_in_twenty_seconds_the_player_types(table):
    table.give(ConsolePresence(True))
    send(table, m.OnCall)
    table.into_stage(20_000)
    assert (table.show.stage.mode, left(table)) == ("typing", 5000)
    with pytest.raises(Refused, match="Type your answer"):
        send(table, m.OnCall)


def test_giving_up_on_the_call_starts_a_typist_s_clock_afresh(table):
    table.give(ConsolePresence(True))
    send(table, m.OnCall)
    table.into_stage(13_000)
    send(table, m.Typing, "p")
    assert left(table) == 12_000


@pytest.mark.parametrize("kind", [m.Hearing, m.Answer])
def test_a_blank_does_not_wipe_what_was_heard(table, kind):
    send(table, m.Hearing, RIGHT)
    send(table, kind, " ")
    table.wake()
    assert table.show.ruling.outcome == "correct"


def test_speech_with_no_words_yet_is_under_way_too(table):
    table.into_stage(4500)
    send(table, m.Hearing, "")
    assert left(table) == 2500


def test_a_right_answer_is_taken_at_a_pause(table):
    send(table, m.Answer, RIGHT, unfinished=True)
    assert table.show.ruling.outcome == "correct"


@pytest.mark.parametrize("start", [WRONG, PARTLY])
def test_any_other_waits_for_the_rest(table, start):
    turn = table.turn
    send(table, m.Answer, start, unfinished=True)
    assert (table.turn, table.show.ruling) == (turn, None)
    send(table, m.Answer, RIGHT)
    assert table.show.ruling.outcome == "correct"


def test_and_is_ruled_on_at_the_deadline_if_no_more_comes(table):
    send(table, m.Answer, WRONG, unfinished=True)
    send(table, m.Hearing, "")
    table.wake()
    assert table.view("p1")["ruling"]["answers"][0]["heard"] == WRONG
