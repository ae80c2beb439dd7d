"""Pauses, restarts, throwing out and walk-backs, at the stages that only this game has."""

import pytest

from hostless.protocol import messages as m
from tests.show.classic.studio import (
    ASKED,
    MISTAKEN,
    Studio,
    before_the_final,
    in_the_final,
    on_a_double,
    refused,
    revealing,
    telling_anecdotes,
    writing,
)


def pause(studio):
    studio.console(m.Pause())
    assert studio.next_wake() is None
    studio.now += 600_000
    studio.console(m.Resume())


def restart(studio):
    studio.restart(600_000)


def restart_in_a_pause(studio):
    studio.console(m.Pause())
    restart(studio)
    studio.console(m.Resume())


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
    studio = reach(preset)
    before = (studio.stage, studio.show.play, studio.show.game)
    interrupt(studio)
    assert (studio.stage, studio.show.play, studio.show.game) == before
    assert (studio.saying[-2:], studio.allowed) == (["resume", line], ms)


@pytest.mark.parametrize("interrupt", [pause, restart])
def test_wagers_already_placed_and_rulings_already_made_are_kept(preset, interrupt):
    studio = in_the_final(preset)
    studio.wager("p1", 600)
    interrupt(studio)
    assert studio.view("p1")["me"]["wager"] == 600
    studio = revealing(preset)
    studio.next_stage()
    interrupt(studio)
    assert studio.run_to("closing").scores == [4200, 1400, 0]
    interrupt(studio)
    assert (studio.allowed, studio.run_to("over").show.stage.winners) == (10_000, ("p1",))


def test_a_pause_in_the_writing_keeps_what_was_typed(preset):
    studio = writing(preset)
    studio.write("p1", "What is")
    studio.into_stage(20_000)
    pause(studio)
    assert (studio.view("p1")["me"]["written"], studio.allowed) == ("What is", 30_000)


def test_a_restart_in_the_writing_brings_a_new_final(preset):
    studio = writing(preset)
    first = studio.show.play.clue
    restart(studio)
    assert (studio.stage, studio.scores) == ("wager", [3000, 1000, 2000])
    assert studio.show.play.clue != first


@pytest.mark.parametrize(
    ("reach", "stages_on"),
    [(in_the_final, 0), (writing, 0), *((revealing, n) for n in (0, 1, 2, 5))],
)
def test_a_final_thrown_out_at_any_point_is_played_afresh(preset, reach, stages_on):
    studio = reach(preset)
    first = studio.show.play
    for _ in range(stages_on):
        studio.next_stage()
    studio.console(m.ThrowOut(first.id))
    assert (studio.stage, studio.scores) == ("wager", [3000, 1000, 2000])
    assert studio.show.play.clue != first.clue
    assert studio.view("p3")["me"].keys() == {"player", "limits"}
    studio.wager("p3", 1400)
    studio.run_to("write_in").write("p3", ASKED)
    assert studio.run_to("over").scores == [3000, 1000, 3400]


def last_clue_of_round_one(preset):
    """p2 takes it, and goes from the lowest score to the highest."""
    studio = Studio(preset, daily_doubles=0).start().fund(1400, 1000, 1200).to_last_clue()
    studio.pick()
    studio.answer("p2", ASKED)
    return studio


@pytest.mark.parametrize("stage", ["spotlight", "pick", "race"])
def test_a_walk_back_over_the_end_of_round_one_changes_who_opens_round_two(preset, stage):
    studio = last_clue_of_round_one(preset).run_to(stage)
    studio.object("p1", "p3")
    assert studio.stage == ("spotlight" if stage == "spotlight" else "pick")
    studio.run_to("pick")
    assert (studio.scores, studio.holder) == ([1400, 0, 1200], "p2")
    assert (studio.watch["tally"]["round"], studio.watch["tally"]["left"]) == (2, 30)


def test_throwing_out_round_one_s_last_clue_brings_its_board_back(preset):
    studio = last_clue_of_round_one(preset).run_to("pick")
    second = studio.watch["board"]
    studio.console(m.ThrowOut(studio.show.ruling.play.id))
    assert studio.watch["tally"] == {"clues": 29, "round": 1, "left": 1}
    assert studio.finish_round().run_to("pick").watch["board"] == second


@pytest.mark.parametrize(
    ("stage", "replaced"), [("wager", False), ("write_in", True), ("reveal", True)]
)
def test_a_walk_back_from_the_final_takes_wagers_anew_and_replaces_a_clue_that_was_read(
    preset, stage, replaced
):
    studio = before_the_final(preset, scores=(3000, 0, 2000))
    studio.pick()
    studio.answer("p2", MISTAKEN)
    studio.run_to("wager").wager("p1", 3000)
    first = studio.show.play.clue
    assert studio.watch["stage"]["players"] == ["p1", "p3"]
    studio.run_to(stage).object("p1", "p2")
    assert (studio.watch["stage"]["players"], studio.scores) == (studio.ring, [3000, 1000, 2000])
    assert ("placed" in studio.watch["stage"], studio.show.play.clue != first) == (False, replaced)


@pytest.mark.parametrize(
    ("words", "was", "becomes"), [(ASKED, "wager", "closing"), (MISTAKEN, "closing", "wager")]
)
def test_a_walk_back_can_call_the_final_off_or_on(preset, words, was, becomes):
    studio = before_the_final(preset, scores=(0,))
    studio.pick()
    studio.answer("p1", words)
    assert studio.stage == was
    studio.object("p1")
    assert studio.stage == becomes


def test_a_ballot_on_the_last_clue_interrupts_the_final(preset):
    studio = before_the_final(preset)
    studio.pick()
    studio.answer("p2", MISTAKEN)
    studio.answer("p1", ASKED)
    wagering = studio.turn
    studio.object("p2", "p3")
    with refused("stale"):
        studio.send("p1", m.Wager(wagering, 200))
    for voter in studio.ring:
        studio.send(voter, m.Vote(studio.turn, "p2"))
    assert (studio.stage, studio.scores) == ("wager", [3000, 2000, 2000])
