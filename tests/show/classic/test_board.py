import pytest

from hostless import views
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.studio import (
    ASKED,
    MISTAKEN,
    Studio,
    on_a_double,
    refused,
    telling_anecdotes,
)
from tests.show.table import PARTLY, RIGHT, WRONG


def second_round(preset):
    studio = telling_anecdotes(preset, anecdotes=False)
    studio.pick((0, 0))
    return studio


def test_a_miss_reopens_the_race_and_the_board_game_fines_at_the_end(preset):
    studio = Studio(preset).start().fund(1000)
    studio.pick((0, 0))
    studio.answer("p1", MISTAKEN)
    assert studio.watch["players"]["p1"]["score"] == (1000 if preset == "board-game" else 800)
    assert ("buzz" in studio.view("p1")["me"], studio.view("p2")["me"]["buzz"]) == (False, "live")
    studio.answer("p2", ASKED)
    assert (studio.shown_scores, studio.show.stage.player) == ([800, 200, 0], "p2")


def test_mike_gives_the_response_to_a_stumper_and_a_finished_category_shows_no_clues(preset):
    studio = Studio(preset, daily_doubles=0).start()
    for _ in range(5):
        studio.pass_clue()
    assert "Secret0x4." in studio.said
    assert "open" not in studio.watch["board"]["columns"]["0"]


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
    studio = Studio(preset).start().fund(1000)
    studio.pick((0, 0))
    studio.win_race("p1")
    for words in tries:
        studio.into_stage()
        studio.send("p1", m.Answer(studio.turn, words))
    assert studio.run_to("pick").scores[0] == 1000 + earned


def test_a_reminder_gives_fresh_time_survives_a_pause_and_silence_after_it_is_a_miss(preset):
    studio = Studio(preset).start()
    studio.pick((0, 0))
    studio.win_race("p1")
    studio.into_stage(4500)
    studio.send("p1", m.Answer(studio.turn, RIGHT))
    assert (studio.saying, studio.allowed) == (["reminder"], 5000)
    studio.console(m.Pause())
    studio.console(m.Resume())
    assert studio.watch["stage"]["reminded"]
    assert "prompted" not in studio.watch["stage"]
    studio.next_stage()
    assert studio.show.ruling.outcome == "wrong"


def test_in_round_two_it_is_wrong_and_mike_does_not_tell_the_others_why(preset):
    studio = second_round(preset)
    studio.answer("p1", RIGHT)
    assert (studio.stage, studio.saying) == ("race", ["wrong"])
    assert "reason" not in studio.view("p2")["ruling"]["answers"][0]
    studio.run_to("pick")
    assert "question" in studio.view("p2")["ruling"]["answers"][0]["reason"]
    assert studio.scores[0] == 200


def test_on_a_daily_double_mike_says_that_it_was_the_form(preset):
    studio = on_a_double(preset)
    picker = studio.holder
    studio.wager(picker, 200)
    for _ in range(2):
        studio.run_to("answer").into_stage()
        studio.send(picker, m.Answer(studio.turn, RIGHT))
    assert studio.saying[0] == "no_form"


def test_the_form_can_be_switched_off(preset):
    studio = Studio(preset, question_form=False).start()
    studio.pick((0, 0))
    assert "question_form" not in studio.watch["clue"]
    studio.answer("p1", RIGHT)
    assert studio.scores[0] == 200


def test_a_value_alone_does_not_call_a_clue_from_where_the_last_board_ended(preset):
    studio = telling_anecdotes(preset, anecdotes=False)
    with refused("unsure"):
        studio.send(studio.holder, m.SayPick(studio.turn, "for 800"))


def test_a_latecomer_starts_with_nothing_and_the_thirteenth_is_refused(preset):
    studio = Studio(preset, 11).start()
    late = studio.join()
    studio.pick((0, 0))
    studio.answer(late, ASKED)
    assert studio.scores == [0] * 11 + [200]
    with refused("illegal", "12 seats"):
        studio.join()


def test_an_operator_who_plays_sees_no_response_and_cannot_peek_on_their_own_daily_double(preset):
    studio = on_a_double(preset)
    picker = studio.holder
    studio.wager(picker, 200, sure=False)
    for stage in ("wager", "answer"):
        assert "Secret" not in str(views.for_console(studio.run_to(stage).moment, picker))
        with refused("forbidden"):
            studio.console(m.Peek(studio.show.play.id), picker)


@pytest.mark.parametrize("robots", [1, 2, 12])
def test_robots_play_it_through_and_the_room_plays_again_from_nothing(preset, robots):
    studio = Studio(preset, 0, introductions=True)
    for _ in range(robots):
        studio.console(m.AddRobot("champion"))
    texts = []
    for _ in range(2):
        studio.facts.clear()
        assert studio.start().scores == [0] * robots
        studio.run_to("over")
        rows = studio.facts[-2].standings["rows"]
        assert (studio.show.game.clues, sum(row["daily_doubles"] for row in rows)) == (61, 3)
        assert rows[0]["score"] == max(studio.scores) > 0
        texts += [fact.text for fact in studio.facts if hasattr(fact, "text")]
        studio.console(m.PlayAgain())
    assert len(set(texts)) == 122


def test_a_room_that_has_all_dropped_out_still_gets_to_its_winner(preset):
    studio = Studio(preset, introductions=True).start().fund(4000, 8000, 0)
    studio.give(i.ConsolePresence(True))
    for player in studio.ring:
        studio.give(i.Presence(player, False))
    assert studio.run_to("over").show.stage.winners == ("p2",)
