"""Asking to hear an answer again, talk around an answer, and typed answers beside spoken ones."""

import msgspec
import pytest

from hostless.clues import Clue
from hostless.library.suggestions import form_of
from hostless.protocol import messages as m
from hostless.show import Show, deadline
from hostless.show.facts import reversals
from hostless.show.inputs import ConsolePresence, Presence
from tests.show.classic.table import ASKED, ClassicTable, on_a_double, writing
from tests.show.table import MUMBLE, PARTLY, RIGHT, WRONG, Table


def called_on(table):
    table.start().pick(table.plain_cell() if isinstance(table, ClassicTable) else None)
    table.win_race("p1")
    return table


@pytest.fixture
def table():
    return called_on(Table())


def say(table, *tries, **named):
    for words in tries:
        table.into_stage()
        table.send(table.show.stage.player, m.Answer(table.turn, words, **named))


def asked(table):
    """What Mike has last asked for, as a buzzer is told."""
    stage = table.view("p2")["stage"]
    return {flag for flag in ("prompted", "again", "reminded") if stage.get(flag)}


def ruled(table):
    attempt = table.show.ruling.play.attempts[-1]
    return attempt.correct, attempt.heard


@pytest.mark.parametrize(("spent", "remains"), [(500, 4500), (4000, 3000)])
def test_the_clock_stops_while_mike_asks_and_it_looks_like_a_prompt(table, spent, remains):
    turn = table.turn
    table.into_stage(spent)
    table.send("p1", m.Answer(turn, MUMBLE))
    assert table.said[-1].endswith(("again.", "again, please."))
    assert (asked(table), table.show.ruling) == ({"prompted", "again"}, None)
    assert table.turn != turn
    table.into_stage()
    assert deadline(table.show) - table.now == remains


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(("words", "correct"), [(RIGHT, True), (WRONG, False), (MUMBLE, False)])
def test_the_second_try_is_ruled_on_by_itself(table, words, correct, typed):
    say(table, MUMBLE)
    say(table, words, typed=typed)
    assert ruled(table) == (correct, words)


def test_a_second_try_that_is_typed_has_a_typists_time(table):
    say(table, MUMBLE)
    table.into_stage()
    table.send("p1", m.Typing(table.turn, "p"))
    assert deadline(table.show) - table.now == 12_000


@pytest.mark.parametrize("filler", ["", "um"])
def test_silence_is_then_a_miss_that_shows_the_first_try(table, filler):
    say(table, MUMBLE)
    table.send("p1", m.Hearing(table.turn, filler))
    table.wake()
    assert (ruled(table), table.stage) == ((False, MUMBLE), "race")


def test_mike_waits_for_a_speaker_who_has_only_paused_and_asks_at_the_deadline(table):
    say(table, MUMBLE, unfinished=True)
    assert asked(table) == set()
    table.wake()
    assert "again" in asked(table)


def test_a_player_whose_microphone_failed_types_the_second_try(table):
    table.send("p1", m.Hearing(table.turn, MUMBLE))
    table.send("p1", m.MicrophoneFailed(table.turn))
    table.wake()
    assert (table.show.stage.mode, asked(table)) == ("typing", {"prompted", "again"})


def test_a_typed_answer_is_never_asked_for_again(table):
    say(table, MUMBLE, typed=True)
    assert ruled(table) == (False, MUMBLE)


def test_nor_is_one_left_in_the_box(table):
    table.send("p1", m.Typing(table.turn, MUMBLE))
    table.wake()
    assert ruled(table) == (False, MUMBLE)


@pytest.mark.parametrize("kind", [Table, ClassicTable])
def test_a_room_can_switch_it_off(kind):
    table = called_on(kind(say_again=False))
    say(table, MUMBLE)
    assert ruled(table) == (False, MUMBLE)


def test_each_answerer_is_asked_once(table):
    say(table, MUMBLE, MUMBLE)
    table.answer("p2", MUMBLE)
    assert "again" in asked(table)


def test_a_second_try_can_be_prompted_but_is_not_then_asked_for_again(table):
    say(table, MUMBLE, PARTLY)
    assert asked(table) == {"prompted"}
    say(table, MUMBLE)
    assert ruled(table) == (False, f"{PARTLY} … {MUMBLE}")


def test_what_came_before_a_prompt_still_counts_after_a_mumble():
    clue = Clue("He led the Rough Riders", "Theodore Roosevelt", prompt=("Roosevelt",))
    table = called_on(Table(make_clue=lambda position, row: clue))
    say(table, "Roosevelt", MUMBLE)
    assert asked(table) == {"prompted", "again"}
    say(table, "Theodore")
    assert ruled(table) == (True, "Roosevelt … Theodore")


def test_a_second_try_gets_the_reminder_to_make_it_a_question():
    table = called_on(ClassicTable())
    say(table, MUMBLE, RIGHT)
    assert asked(table) == {"reminded"}
    say(table, ASKED)
    assert ruled(table) == (True, f"{RIGHT} … {ASKED}")


def test_a_mumble_after_the_reminder_is_asked_for_again_and_earns_no_second_reminder():
    table = called_on(ClassicTable())
    say(table, RIGHT, MUMBLE)
    assert asked(table) == {"prompted", "again"}
    say(table, RIGHT)
    assert ruled(table) == (False, f"{RIGHT} … {RIGHT}")


def test_a_question_that_was_unclear_need_not_be_a_question_twice():
    table = called_on(ClassicTable())
    say(table, f"who is {MUMBLE}", RIGHT)
    assert ruled(table) == (True, RIGHT)


def test_a_pause_and_a_reload_keep_the_second_try_and_do_not_read_a_daily_double_again():
    table = on_a_double("board-game")
    table.wager(table.holder, 400)
    say(table.run_to("answer"), MUMBLE)
    table.console(m.Pause())
    table.show = msgspec.json.decode(msgspec.json.encode(table.show), type=Show)
    table.console(m.Resume())
    assert (asked(table), table.saying) == ({"prompted", "again"}, ["resume", "buzz"])
    say(table, MUMBLE)
    assert ruled(table) == (False, MUMBLE)


def test_a_restart_in_the_second_try_costs_nothing(table):
    say(table, MUMBLE)
    table.restart()
    assert (table.show.ruling, table.scores) == (None, [3000] * 3)
    assert table.stage != "answer"


def test_a_player_who_is_offline_for_the_second_try_is_excused(table):
    say(table, MUMBLE)
    table.give(Presence("p1", False))
    table.wake()
    assert (list(table.show.excused), table.scores) == (["p1"], [3000] * 3)


def test_a_console_can_rule_on_the_words_that_mike_could_not_make_out(table):
    table.give(ConsolePresence(True))
    say(table, MUMBLE)
    table.console(m.Rule(table.turn, correct=True))
    assert ruled(table) == (True, MUMBLE)


@pytest.mark.parametrize(("second", "form"), [(WRONG, WRONG), ("", MUMBLE)])
def test_an_upheld_objection_suggests_one_try_and_never_both_run_together(table, second, form):
    say(table, MUMBLE, second)
    while table.stage == "answer":
        table.wake()
    table.object("p1", "p2")
    assert table.show.game.ring["p1"] == 3200
    assert [form_of(each.heard) for each in reversals(table.facts)] == [form]


def test_mikes_own_words_keep_the_microphone_open_and_use_up_no_try(table):
    turn = table.turn
    say(table, table.said[-1])
    assert (table.turn, table.show.ruling) == (turn, None)
    say(table, MUMBLE)
    say(table, table.said[-1], RIGHT)
    assert ruled(table) == (True, RIGHT)


@pytest.mark.parametrize("talk", ["Name p1", "Name p2", "can you hear me"])
@pytest.mark.parametrize(("words", "correct"), [(RIGHT, True), (WRONG, False)])
def test_talk_that_a_page_sends_again_with_the_answer_changes_nothing(talk, words, correct):
    table = called_on(Table(say_again=False))
    say(table, talk)
    assert table.show.ruling is None
    say(table, f"{talk} what is {words}")
    assert ruled(table)[0] is correct


def sulfate(position, row):
    return Clue("The salt of an acid", "sulfate")


@pytest.mark.parametrize("typed", [False, True])
def test_a_word_that_sounds_the_same_passes_only_by_ear(typed):
    table = called_on(Table(make_clue=lambda position, row: Clue("To move in", "immigrate")))
    say(table, "emigrate", typed=typed)
    assert (table.show.ruling is not None and not ruled(table)[0]) is typed


def test_a_final_is_judged_as_typed():
    table = writing("television", make_clue=sulfate)
    for player, words in [("p1", "sulfite"), ("p2", "sulphate"), ("p3", "sulfatte")]:
        table.write(player, f"What is {words}?", done=True)
    attempts = table.run_to("closing").show.ruling.play.attempts
    assert {each.player: each.correct for each in attempts} == {"p1": False, "p2": True, "p3": True}
