import pytest

from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.table import (
    ASKED,
    MISTAKEN,
    ClassicTable,
    on_a_double,
    refused,
    telling_anecdotes,
)
from tests.show.table import PARTLY, RIGHT, WRONG
from tests.views import sent


def second_round(preset):
    table = telling_anecdotes(preset, anecdotes=False)
    table.pick((0, 0))
    return table


def test_a_miss_reopens_the_race_and_the_board_game_fines_at_the_end(preset):
    table = ClassicTable(preset).start().fund(1000)
    table.pick((0, 0))
    table.answer("p1", MISTAKEN)
    assert table.watch["players"]["p1"]["score"] == (1000 if preset == "board-game" else 800)
    assert ("buzz" in table.view("p1")["me"], table.view("p2")["me"]["buzz"]) == (False, "live")
    table.answer("p2", ASKED)
    assert (table.shown_scores, table.show.stage.player) == ([800, 200, 0], "p2")


def test_mike_gives_the_response_to_a_stumper_and_a_finished_category_shows_no_clues(preset):
    table = ClassicTable(preset, daily_doubles=0).start()
    for _ in range(5):
        table.pass_clue()
    assert "Secret0x4." in table.said
    assert "open" not in table.watch["board"]["columns"]["0"]


@pytest.mark.parametrize(
    ("tries", "earned"),
    [
        ([ASKED], 200),
        ([f"what's {RIGHT}"], 200),
        ([RIGHT, ASKED], 200),
        ([RIGHT, RIGHT], -200),
        ([WRONG], -200),
        ([f"what is {PARTLY}", RIGHT], 200),
        ([PARTLY, RIGHT, ASKED], 200),
    ],
)
def test_in_round_one_a_right_answer_without_the_form_gets_one_reminder(preset, tries, earned):
    table = ClassicTable(preset).start().fund(1000)
    table.pick((0, 0))
    table.win_race("p1")
    for words in tries:
        table.into_stage()
        table.send("p1", m.Answer(table.turn, words))
    assert table.run_to("pick").scores[0] == 1000 + earned


def test_a_reminder_gives_fresh_time_survives_a_pause_and_silence_after_it_is_a_miss(preset):
    table = ClassicTable(preset).start()
    table.pick((0, 0))
    table.win_race("p1")
    table.into_stage(4500)
    table.send("p1", m.Answer(table.turn, RIGHT))
    assert (table.saying, table.allowed) == (["reminder"], 5000)
    table.console(m.Pause())
    table.console(m.Resume())
    assert table.watch["stage"]["reminded"]
    assert "prompted" not in table.watch["stage"]
    table.next_stage()
    assert table.show.ruling.outcome == "wrong"


def test_in_round_two_it_is_wrong_and_mike_does_not_tell_the_others_why(preset):
    table = second_round(preset)
    table.answer("p1", RIGHT)
    assert (table.stage, table.saying) == ("race", ["wrong"])
    assert "reason" not in table.view("p2")["ruling"]["answers"][0]
    table.run_to("pick")
    assert "question" in table.view("p2")["ruling"]["answers"][0]["reason"]
    assert table.scores[0] == 200


def test_on_a_daily_double_mike_says_that_it_was_the_form(preset):
    table = on_a_double(preset)
    picker = table.holder
    table.wager(picker, 200)
    for _ in range(2):
        table.run_to("answer").into_stage()
        table.send(picker, m.Answer(table.turn, RIGHT))
    assert table.saying[0] == "no_form"


def test_the_form_can_be_switched_off(preset):
    table = ClassicTable(preset, question_form=False).start()
    table.pick((0, 0))
    assert "question_form" not in table.watch["clue"]
    table.answer("p1", RIGHT)
    assert table.scores[0] == 200


def test_a_value_alone_does_not_call_a_clue_from_where_the_last_board_ended(preset):
    table = telling_anecdotes(preset, anecdotes=False)
    with refused("unsure"):
        table.send(table.holder, m.SayPick(table.turn, "for 800"))


def test_a_latecomer_starts_with_nothing_and_the_thirteenth_is_refused(preset):
    table = ClassicTable(preset, 11).start()
    late = table.join()
    table.pick((0, 0))
    table.answer(late, ASKED)
    assert table.scores == [0] * 11 + [200]
    with refused("illegal", "12 seats"):
        table.join()


def test_an_operator_who_plays_sees_no_response_and_cannot_peek_on_their_own_daily_double(preset):
    table = on_a_double(preset)
    picker = table.holder
    table.wager(picker, 200, sure=False)
    for stage in ("wager", "answer"):
        assert "Secret" not in str(sent.for_console(table.run_to(stage).context, picker))
        with refused("forbidden"):
            table.console(m.Peek(table.show.play.id), picker)


@pytest.mark.parametrize("robots", [1, 2, 12])
def test_robots_play_it_through_and_the_room_plays_again_from_nothing(preset, robots):
    table = ClassicTable(preset, 0, introductions=True)
    for _ in range(robots):
        table.console(m.AddRobot("champion"))
    texts = []
    for _ in range(2):
        table.facts.clear()
        assert table.start().scores == [0] * robots
        table.run_to("over")
        rows = table.facts[-2].standings["rows"]
        assert (table.show.game.clues, sum(row["daily_doubles"] for row in rows)) == (61, 3)
        assert rows[0]["score"] == max(table.scores) > 0
        texts += [fact.text for fact in table.facts if hasattr(fact, "text")]
        table.console(m.PlayAgain())
    assert len(set(texts)) == 122


def test_a_room_that_has_all_dropped_out_still_gets_to_its_winner(preset):
    table = ClassicTable(preset, introductions=True).start().fund(4000, 8000, 0)
    table.give(i.ConsolePresence(True))
    for player in table.ring:
        table.give(i.Presence(player, False))
    assert table.run_to("over").show.stage.winners == ("p2",)
