from hostless.protocol import messages as m
from tests.show.classic.studio import ASKED, Studio

MINUTE = 60_000


def timed(preset, minutes=1, **settings):
    return (
        Studio(preset, round_minutes=minutes, daily_doubles=0, **settings)
        .start()
        .fund(600, 200, 400)
    )


def left(studio):
    return studio.watch["tally"]["round_ends"] - studio.now


def test_the_clue_in_play_is_finished_and_each_round_has_the_full_time(preset):
    studio = timed(preset)
    assert left(studio) == MINUTE
    studio.now += MINUTE - 1
    studio.console(m.Pause())
    studio.console(m.Resume())
    studio.pick((0, 0))
    studio.answer("p2", ASKED)
    assert (studio.told[:2], studio.scores) == (["time_up", "round_over"], [600, 400, 400])
    assert "round_ends" not in studio.watch["tally"]
    assert left(studio.run_to("pick")) == MINUTE
    studio.run_to("wager")
    assert studio.watch["tally"].keys() == {"clues", "final"}


def test_a_pause_stops_the_clock(preset):
    studio = timed(preset)
    studio.until(studio.now + 10_000)
    studio.console(m.Pause())
    assert "round_ends" not in studio.watch["tally"]
    studio.restart(10 * MINUTE)
    studio.now += MINUTE
    studio.console(m.Resume())
    assert left(studio) == 50_000


def test_an_outage_is_not_counted_and_the_time_before_it_is(preset):
    for rendering in (False, True):
        studio = timed(preset, 10)
        studio.until(studio.now + 4 * MINUTE)
        studio.run_to("pick")
        studio.answers_effects = not rendering
        studio.pick()
        before = left(studio)
        studio.restart(60 * MINUTE)
        assert before - 10_000 < left(studio) <= before


def test_nor_does_a_restart_give_the_time_back_while_a_human_host_reads(preset):
    studio = timed(preset, 10, human_host=True)
    studio.until(studio.now + MINUTE)
    studio.pick()
    studio.restart(60 * MINUTE)
    assert left(studio) == 9 * MINUTE


def test_a_walk_back_neither_gives_time_back_nor_reopens_a_round_that_ran_out(preset):
    studio = timed(preset, anecdotes=False)
    studio.pick((0, 0))
    studio.answer("p1", ASKED)
    before = left(studio)
    studio.object("p2", "p3")
    assert left(studio) == before
    studio.pick((0, 1))
    studio.win_race("p2")
    studio.now += MINUTE
    studio.send("p2", m.Answer(studio.turn, ASKED))
    assert (studio.watch["tally"]["round"], studio.scores) == (2, [400, 600, 400])
    studio.console(m.ThrowOut(studio.show.ruling.play.id))
    assert (studio.watch["tally"]["round"], studio.scores, studio.holder) == (
        2,
        [400, 200, 400],
        "p2",
    )


def test_anecdotes_use_none_of_the_time_of_a_round_that_a_walk_back_reopens(preset):
    studio = timed(preset).finish_round()
    studio.console(m.Pause())
    studio.console(m.Resume())
    studio.now += 2 * MINUTE
    studio.console(m.ThrowOut(studio.show.ruling.play.id))
    assert (studio.stage, studio.watch["tally"]["left"], left(studio)) == ("pick", 1, MINUTE)


def test_no_clock_is_shown_once_the_match_is_decided(preset):
    ended_early, penniless = (
        timed(preset),
        Studio(preset, round_minutes=1, rounds=1, daily_doubles=0),
    )
    ended_early.console(m.End())
    for studio in (ended_early, penniless.start().run_to("closing")):
        assert "round_ends" not in studio.watch["tally"]
