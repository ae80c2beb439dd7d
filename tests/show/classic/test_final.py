import pytest

from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.table import (
    ASKED,
    MISTAKEN,
    before_the_final,
    in_the_final,
    refused,
    revealing,
    writing,
)
from tests.show.table import PARTLY, RIGHT
from tests.views import sent


def test_the_category_then_wagers_then_the_clue_and_thirty_seconds(preset):
    table = in_the_final(preset, scores=(3000, 0, 2000))
    play = table.show.play
    assert play.title in table.said[-1]
    assert play.clue.text not in str([table.view("p1"), table.said])
    with refused("forbidden"):
        table.wager("p2", 0)
    with refused("illegal", "$0 to $2,000"):
        table.wager("p3", 2200)
    table.wager("p3", 2000)
    assert (table.watch["stage"]["placed"], table.allowed) == (["p3"], 30_000)
    table.run_to("write_in")
    assert (table.watch["clue"]["text"], table.allowed) == (play.clue.text, 30_000)
    assert [table.view(p)["me"].get("wager") for p in table.ring] == [0, None, 2000]
    with refused("forbidden"):
        table.write("p2", ASKED)


@pytest.mark.parametrize("count", range(1, 13))
def test_reveals_go_from_the_lowest_score_up_and_the_most_money_wins(preset, count):
    table = in_the_final(preset, scores=[200 * (count - n) for n in range(count)])
    for player in table.ring:
        table.wager(player, 200)
    table.run_to("write_in")
    for player in table.ring:
        table.write(player, ASKED, done=True)
    table.run_to("closing")
    assert [a.player for a in table.show.ruling.play.attempts] == table.ring[::-1]
    assert table.scores == [200 * (count - n + 1) for n in range(count)]
    assert (table.allowed, table.run_to("over").watch["stage"]["winners"]) == (10_000, ["p1"])


def test_each_response_comes_out_at_its_reveal_and_each_wager_with_its_ruling(preset):
    table = revealing(preset)
    assert (table.watch["stage"]["words"], "wagers" in table.watch["clue"]) == (ASKED, False)
    table.next_stage()
    assert (table.watch["clue"]["wagers"], table.scores) == ({"p2": 400}, [3000, 1400, 2000])
    for view in (table.watch, table.view("p2"), sent.for_console(table.context, "p2")):
        assert not any(secret in str(view) for secret in (MISTAKEN, "Secret"))
    assert table.run_to("closing").view("p2")["ruling"]["response"].startswith("Secret")


@pytest.mark.parametrize(
    ("words", "score"), [(ASKED, 1400), (RIGHT, 600), (f"What is {PARTLY}?", 600), ("  ", 600)]
)
def test_the_last_words_typed_count_with_no_reminder_or_prompt(preset, words, score):
    table = writing(preset)
    table.write("p2", "Wha")
    table.write("p2", words)
    turn = table.turn
    table.into_stage(30_000)
    with refused("stale"):
        table.send("p2", m.Write(turn, ASKED))
    assert table.run_to("closing").scores == [1800, score, 0]


def test_a_reload_costs_neither_the_turn_nor_what_was_wagered_or_typed(preset):
    table = in_the_final(preset, scores=(3000, 1000))
    table.wager("p2", 200)
    table.into_stage()
    table.reload("p1", 10_000)
    table.wager("p1", 600)
    table.write("p2", ASKED, done=True)
    table.write("p1", "What is pine")
    table.into_stage()
    table.reload("p1", 10_000)
    assert table.view("p1")["me"] == {"player": "p1", "wager": 600, "written": "What is pine"}
    table.write("p1", ASKED)
    assert table.run_to("over").scores == [3600, 1200]


def test_somebody_long_gone_is_not_waited_for(preset):
    table = before_the_final(preset, scores=(3000, 1000))
    table.give(i.Presence("p1", False))
    table.console(m.Pause())
    table.now += 120_000
    table.console(m.Resume())
    table.finish_round().run_to("wager").wager("p2", 200)
    assert table.allowed == 0
    table.run_to("write_in").write("p2", ASKED, done=True)
    assert table.allowed == 0
    assert table.run_to("over").scores == [3000, 1200]


def test_a_latecomer_watches_and_nobody_is_removed_in_the_middle_of_it(preset):
    table = writing(preset)
    with refused("forbidden"):
        table.write(table.join(), ASKED)
    with refused("illegal", "once the Final is due"):
        table.console(m.Remove("p1"))
    assert table.run_to("over").scores == [1800, 600, 0, 0]


def test_a_finalist_at_the_console_cannot_peek_until_the_responses_are_in(preset):
    for table in (in_the_final(preset), writing(preset), writing(preset, human_host=True)):
        assert "response" not in sent.for_console(table.context, "p1")["clue"]
        with refused("forbidden"):
            table.console(m.Peek(table.show.play.id), "p1")
    table = revealing(preset)
    table.console(m.Peek(table.show.play.id), "p1")
    assert "response" in sent.for_console(table.context, "p1")["clue"]


def test_an_operator_who_has_seen_the_response_cannot_be_given_money_to_play_it(preset):
    table = in_the_final(preset, scores=(3000, 0))
    table.console(m.Peek(table.show.play.id), "p2")
    with refused("illegal", "seen the response"):
        table.console(m.Adjust("p2", 4000), "p2")


def test_with_no_money_there_is_no_final_and_the_win_is_shared(preset):
    table = in_the_final(preset, scores=(0, 0))
    assert table.told == ["no_final"]
    assert table.run_to("over").show.stage.winners == ("p1", "p2")
    assert any("Name p1 and Name p2" in line for line in table.said)


@pytest.mark.parametrize("stage", ["reveal", "closing"])
def test_the_room_can_overturn_any_ruling_until_the_result_stands(preset, stage):
    table = revealing(preset)
    table.next_stage()
    first = table.show.ruling.id
    table.next_stage()
    table.run_to(stage)
    for objector in ("p1", "p3"):
        table.send(objector, m.Object(first, "p2"))
    assert table.scores[1] == 600
    with refused("illegal"):
        table.send("p2", m.Object(table.show.ruling.id, "p2"))
    table.run_to("closing")
    assert table.scores == [4200, 600, 0]
    for writer in ("p3", "p1"):
        table.into_stage(9000)
        for objector in ("p2", "p3"):
            table.send(objector, m.Object(table.show.ruling.id, writer))
    assert (table.scores, table.allowed) == ([1800, 600, 4000], 10_000)
    assert table.run_to("over").show.stage.winners == ("p3",)


def test_votes_against_one_ruling_outlast_the_next_and_count_for_no_other(preset):
    table = revealing(preset)
    table.next_stage()
    table.object("p1")
    table.run_to("closing").object("p3")
    assert table.scores == [4200, 1400, 0]
    table.send("p3", m.Object(table.show.ruling.id, "p2"))
    assert table.scores == [4200, 600, 0]


def test_a_console_can_override_any_ruling_even_the_room_s_until_it_is_over(preset):
    table = revealing(preset).run_to("closing")
    table.object("p2", "p3")
    for writer, scores in [("p3", [1800, 1400, 4000]), ("p1", [4200, 1400, 4000])]:
        table.console(m.Reverse(table.show.ruling.id, writer))
        assert table.scores == scores
    table.run_to("over")
    with refused("illegal", "over"):
        table.console(m.Reverse(table.show.ruling.id, "p1"))


def test_what_is_written_in_a_pause_is_kept(preset):
    table = before_the_final(preset, scores=(3000, 1000))
    table.finish_round().run_to("write_in")
    table.console(m.Pause())
    table.send("p1", m.Write(table.turn, ASKED))
    table.console(m.Resume())
    assert (table.stage, table.show.play.written) == ("write_in", {"p1": ASKED})
