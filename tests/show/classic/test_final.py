import pytest

from hostless import views
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.studio import (
    ASKED,
    MISTAKEN,
    before_the_final,
    in_the_final,
    refused,
    revealing,
    writing,
)
from tests.show.table import PARTLY, RIGHT


def test_the_category_then_wagers_then_the_clue_and_thirty_seconds(preset):
    studio = in_the_final(preset, scores=(3000, 0, 2000))
    play = studio.show.play
    assert play.title in studio.said[-1]
    assert play.clue.text not in str([studio.view("p1"), studio.said])
    with refused("forbidden"):
        studio.wager("p2", 0)
    with refused("illegal", "$0 to $2,000"):
        studio.wager("p3", 2200)
    studio.wager("p3", 2000)
    assert (studio.watch["stage"]["placed"], studio.allowed) == (["p3"], 30_000)
    studio.run_to("write_in")
    assert (studio.watch["clue"]["text"], studio.allowed) == (play.clue.text, 30_000)
    assert [studio.view(p)["me"].get("wager") for p in studio.ring] == [0, None, 2000]
    with refused("forbidden"):
        studio.write("p2", ASKED)


@pytest.mark.parametrize("count", range(1, 13))
def test_reveals_go_from_the_lowest_score_up_and_the_most_money_wins(preset, count):
    studio = in_the_final(preset, scores=[200 * (count - n) for n in range(count)])
    for player in studio.ring:
        studio.wager(player, 200)
    studio.run_to("write_in")
    for player in studio.ring:
        studio.write(player, ASKED, done=True)
    studio.run_to("closing")
    assert [a.player for a in studio.show.ruling.play.attempts] == studio.ring[::-1]
    assert studio.scores == [200 * (count - n + 1) for n in range(count)]
    assert (studio.allowed, studio.run_to("over").watch["stage"]["winners"]) == (10_000, ["p1"])


def test_each_response_comes_out_at_its_reveal_and_each_wager_with_its_ruling(preset):
    studio = revealing(preset)
    assert (studio.watch["stage"]["words"], "wagers" in studio.watch["clue"]) == (ASKED, False)
    studio.next_stage()
    assert (studio.watch["clue"]["wagers"], studio.scores) == ({"p2": 400}, [3000, 1400, 2000])
    for view in (studio.watch, studio.view("p2"), views.for_console(studio.moment, "p2")):
        assert not any(secret in str(view) for secret in (MISTAKEN, "Secret"))
    assert studio.run_to("closing").view("p2")["ruling"]["response"].startswith("Secret")


@pytest.mark.parametrize(
    ("words", "score"), [(ASKED, 1400), (RIGHT, 600), (f"What is {PARTLY}?", 600), ("  ", 600)]
)
def test_the_last_words_typed_count_with_no_reminder_or_prompt(preset, words, score):
    studio = writing(preset)
    studio.write("p2", "Wha")
    studio.write("p2", words)
    turn = studio.turn
    studio.into_stage(30_000)
    with refused("stale"):
        studio.send("p2", m.Write(turn, ASKED))
    assert studio.run_to("closing").scores == [1800, score, 0]


def test_a_reload_costs_neither_the_turn_nor_what_was_wagered_or_typed(preset):
    studio = in_the_final(preset, scores=(3000, 1000))
    studio.wager("p2", 200)
    studio.into_stage()
    studio.reload("p1", 10_000)
    studio.wager("p1", 600)
    studio.write("p2", ASKED, done=True)
    studio.write("p1", "What is pine")
    studio.into_stage()
    studio.reload("p1", 10_000)
    assert studio.view("p1")["me"] == {"player": "p1", "wager": 600, "written": "What is pine"}
    studio.write("p1", ASKED)
    assert studio.run_to("over").scores == [3600, 1200]


def test_somebody_long_gone_is_not_waited_for(preset):
    studio = before_the_final(preset, scores=(3000, 1000))
    studio.give(i.Presence("p1", False))
    studio.console(m.Pause())
    studio.now += 120_000
    studio.console(m.Resume())
    studio.finish_round().wager("p2", 200)
    assert studio.allowed == 0
    studio.run_to("write_in").write("p2", ASKED, done=True)
    assert studio.allowed == 0
    assert studio.run_to("over").scores == [3000, 1200]


def test_a_latecomer_watches_and_nobody_is_removed_in_the_middle_of_it(preset):
    studio = writing(preset)
    with refused("forbidden"):
        studio.write(studio.join(), ASKED)
    with refused("illegal", "Wait"):
        studio.console(m.Remove("p1"))
    assert studio.run_to("over").scores == [1800, 600, 0, 0]


def test_a_finalist_at_the_console_cannot_peek_until_the_responses_are_in(preset):
    for studio in (in_the_final(preset), writing(preset), writing(preset, human_host=True)):
        assert "response" not in views.for_console(studio.moment, "p1")["clue"]
        with refused("forbidden"):
            studio.console(m.Peek(studio.show.play.id), "p1")
    studio = revealing(preset)
    studio.console(m.Peek(studio.show.play.id), "p1")
    assert "response" in views.for_console(studio.moment, "p1")["clue"]


def test_an_operator_who_has_seen_the_response_cannot_be_given_money_to_play_it(preset):
    studio = in_the_final(preset, scores=(3000, 0))
    studio.console(m.Peek(studio.show.play.id), "p2")
    with refused("illegal", "seen the response"):
        studio.console(m.Adjust("p2", 4000), "p2")


def test_with_no_money_there_is_no_final_and_the_win_is_shared(preset):
    studio = in_the_final(preset, scores=(0, 0))
    assert studio.told == ["no_final"]
    assert studio.run_to("over").show.stage.winners == ("p1", "p2")
    assert "Name p1 and Name p2" in studio.said[-1]


@pytest.mark.parametrize("stage", ["reveal", "closing"])
def test_the_room_can_overturn_any_ruling_until_the_result_stands(preset, stage):
    studio = revealing(preset)
    studio.next_stage()
    first = studio.show.ruling.id
    studio.next_stage()
    studio.run_to(stage)
    for objector in ("p1", "p3"):
        studio.send(objector, m.Object(first, "p2"))
    assert studio.scores[1] == 600
    with refused("illegal"):
        studio.send("p2", m.Object(studio.show.ruling.id, "p2"))
    studio.run_to("closing")
    assert studio.scores == [4200, 600, 0]
    for writer in ("p3", "p1"):
        studio.into_stage(9000)
        for objector in ("p2", "p3"):
            studio.send(objector, m.Object(studio.show.ruling.id, writer))
    assert (studio.scores, studio.allowed) == ([1800, 600, 4000], 10_000)
    assert studio.run_to("over").show.stage.winners == ("p3",)


def test_votes_against_one_ruling_outlast_the_next_and_count_for_no_other(preset):
    studio = revealing(preset)
    studio.next_stage()
    studio.object("p1")
    studio.run_to("closing").object("p3")
    assert studio.scores == [4200, 1400, 0]
    studio.send("p3", m.Object(studio.show.ruling.id, "p2"))
    assert studio.scores == [4200, 600, 0]


def test_a_console_can_override_any_ruling_even_the_room_s_until_it_is_over(preset):
    studio = revealing(preset).run_to("closing")
    studio.object("p2", "p3")
    for writer, scores in [("p3", [1800, 1400, 4000]), ("p1", [4200, 1400, 4000])]:
        studio.console(m.Reverse(studio.show.ruling.id, writer))
        assert studio.scores == scores
    studio.run_to("over")
    with refused("illegal", "over"):
        studio.console(m.Reverse(studio.show.ruling.id, "p1"))


def test_what_is_written_in_a_pause_is_kept(preset):
    studio = before_the_final(preset, scores=(3000, 1000))
    studio.finish_round().run_to("write_in")
    studio.console(m.Pause())
    studio.send("p1", m.Write(studio.turn, ASKED))
    studio.console(m.Resume())
    assert (studio.stage, studio.show.play.written) == ("write_in", {"p1": ASKED})
