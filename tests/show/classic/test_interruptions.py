"""Pauses, restarts, throwing out and walk-backs, at the stages that only this game has."""

import pytest

from hostless.protocol import messages as m
from tests.show.classic.table import (
    ASKED,
    MISTAKEN,
    ClassicTable,
    before_the_final,
    in_the_final,
    on_a_double,
    revealing,
    telling_anecdotes,
    writing,
)


def pause(table):
    table.console(m.Pause())
    assert table.next_wake() is None
    table.now += 600_000
    table.console(m.Resume())


def restart(table):
    table.restart(600_000)


def restart_in_a_pause(table):
    table.console(m.Pause())
    restart(table)
    table.console(m.Resume())


@pytest.mark.parametrize("interrupt", [pause, restart, restart_in_a_pause])
@pytest.mark.parametrize(
    ("reach", "line", "ms"),
    [
        (telling_anecdotes, "anecdote", 30_000),
        (on_a_double, "open_wager", 20_000),
        (in_the_final, "secret_wagers", 30_000),
        (revealing, "wrote", 800),
    ],
)
def test_mike_says_again_what_was_cut_off_and_the_time_starts_afresh(
    preset, interrupt, reach, line, ms
):
    table = reach(preset)
    before = (table.stage, table.show.play, table.show.game)
    interrupt(table)
    assert (table.stage, table.show.play, table.show.game) == before
    assert (table.saying[-2:], table.allowed) == (["resume", line], ms)


@pytest.mark.parametrize("interrupt", [pause, restart])
def test_wagers_already_placed_and_rulings_already_made_are_kept(preset, interrupt):
    table = in_the_final(preset)
    table.wager("p1", 600)
    interrupt(table)
    assert table.view("p1")["me"]["wager"] == 600
    table = revealing(preset)
    table.next_stage()
    interrupt(table)
    assert table.run_to("closing").scores == [4200, 1400, 0]
    interrupt(table)
    assert (table.allowed, table.run_to("over").show.stage.winners) == (10_000, ("p1",))


@pytest.mark.parametrize("interrupt", [pause, restart])
def test_what_was_typed_in_the_writing_is_kept(preset, interrupt):
    table = writing(preset)
    table.write("p1", "What is")
    table.into_stage(20_000)
    interrupt(table)
    assert (table.view("p1")["me"]["written"], table.allowed) == ("What is", 30_000)


@pytest.mark.parametrize(
    ("reach", "stages_on"),
    [(in_the_final, 0), (writing, 0), *((revealing, n) for n in (0, 1, 2, 5))],
)
def test_a_final_thrown_out_at_any_point_is_played_afresh(preset, reach, stages_on):
    table = reach(preset)
    first = table.show.play
    for _ in range(stages_on):
        table.next_stage()
    table.console(m.ThrowOut(first.id))
    assert (table.stage, table.scores) == ("wager", [3000, 1000, 2000])
    assert table.show.play.clue != first.clue
    assert table.view("p3")["me"].keys() == {"player", "limits"}
    table.wager("p3", 1400)
    table.run_to("write_in").write("p3", ASKED)
    assert table.run_to("over").scores == [3000, 1000, 3400]


def last_clue_of_round_one(preset):
    """p2 takes it, and goes from the lowest score to the highest."""
    table = ClassicTable(preset, daily_doubles=0).start().fund(1400, 1000, 1200).to_last_clue()
    table.pick()
    table.answer("p2", ASKED)
    return table


@pytest.mark.parametrize("stage", ["spotlight", "pick", "race"])
def test_a_walk_back_over_the_end_of_round_one_changes_who_opens_round_two(preset, stage):
    table = last_clue_of_round_one(preset).run_to(stage)
    table.object("p1", "p3")
    assert table.stage == ("spotlight" if stage == "spotlight" else "pick")
    table.run_to("pick")
    assert (table.scores, table.holder) == ([1400, 0, 1200], "p2")
    assert (table.watch["tally"]["round"], table.watch["tally"]["left"]) == (2, 30)


def test_throwing_out_round_one_s_last_clue_brings_its_board_back(preset):
    table = last_clue_of_round_one(preset).run_to("pick")
    second = table.watch["board"]
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert table.watch["tally"] == {"clues": 29, "round": 1, "left": 1}
    assert table.finish_round().run_to("pick").watch["board"] == second


@pytest.mark.parametrize(
    ("words", "was", "becomes"),
    [(ASKED, "intermission", "closing"), (MISTAKEN, "closing", "intermission")],
)
def test_a_walk_back_can_call_the_final_off_or_on(preset, words, was, becomes):
    table = before_the_final(preset, scores=(0,))
    table.pick()
    table.answer("p1", words)
    assert table.stage == was
    table.object("p1")
    assert table.stage == becomes


def test_a_ballot_on_the_last_clue_comes_before_the_final(preset):
    table = before_the_final(preset)
    table.pick()
    table.answer("p2", MISTAKEN)
    table.answer("p1", ASKED)
    table.object("p2", "p3")
    for voter in table.ring:
        table.send(voter, m.Vote(table.turn, "p2"))
    assert (table.stage, table.scores) == ("intermission", [3000, 2000, 2000])
