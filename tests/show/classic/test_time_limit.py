from hostless.protocol import messages as m
from tests.show.classic.table import ASKED, ClassicTable

MINUTE = 60_000


def timed(preset, minutes=1, **settings):
    return (
        ClassicTable(preset, round_minutes=minutes, daily_doubles=0, **settings)
        .start()
        .fund(600, 200, 400)
    )


def left(table):
    return table.watch["tally"]["round_ends"] - table.now


def test_the_clue_in_play_is_finished_and_each_round_has_the_full_time(preset):
    table = timed(preset)
    assert left(table) == MINUTE
    table.now += MINUTE - 1
    table.console(m.Pause())
    table.console(m.Resume())
    table.pick((0, 0))
    table.answer("p2", ASKED)
    assert (table.told[:2], table.scores) == (["time_up", "round_over"], [600, 400, 400])
    assert "round_ends" not in table.watch["tally"]
    assert left(table.run_to("pick")) == MINUTE
    table.run_to("wager")
    assert table.watch["tally"].keys() == {"clues", "final"}


def test_a_pause_stops_the_clock(preset):
    table = timed(preset)
    table.until(table.now + 10_000)
    table.console(m.Pause())
    assert "round_ends" not in table.watch["tally"]
    table.restart(10 * MINUTE)
    table.now += MINUTE
    table.console(m.Resume())
    assert left(table) == 50_000


def test_an_outage_is_not_counted_and_the_time_before_it_is(preset):
    for rendering in (False, True):
        table = timed(preset, 10)
        table.until(table.now + 4 * MINUTE)
        table.run_to("pick")
        table.answers_effects = not rendering
        table.pick()
        before = left(table)
        table.restart(60 * MINUTE)
        assert before - 10_000 < left(table) <= before


def test_nor_does_a_restart_give_the_time_back_while_a_human_host_reads(preset):
    table = timed(preset, 10, human_host=True)
    table.until(table.now + MINUTE)
    table.pick()
    table.restart(60 * MINUTE)
    assert left(table) == 9 * MINUTE


def test_a_walk_back_neither_gives_time_back_nor_reopens_a_round_that_ran_out(preset):
    table = timed(preset, anecdotes=False)
    table.pick((0, 0))
    table.answer("p1", ASKED)
    before = left(table)
    table.object("p2", "p3")
    assert left(table) == before
    table.pick((0, 1))
    table.win_race("p2")
    table.now += MINUTE
    table.send("p2", m.Answer(table.turn, ASKED))
    assert (table.watch["tally"]["round"], table.scores) == (2, [400, 600, 400])
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert (table.watch["tally"]["round"], table.scores, table.holder) == (
        2,
        [400, 200, 400],
        "p2",
    )


def test_anecdotes_use_none_of_the_time_of_a_round_that_a_walk_back_reopens(preset):
    table = timed(preset).finish_round()
    table.console(m.Pause())
    table.console(m.Resume())
    table.now += 2 * MINUTE
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert (table.stage, table.watch["tally"]["left"], left(table)) == ("pick", 1, MINUTE)


def test_no_clock_is_shown_once_the_match_is_decided(preset):
    ended_early, penniless = (
        timed(preset),
        ClassicTable(preset, round_minutes=1, rounds=1, daily_doubles=0),
    )
    ended_early.console(m.End())
    for table in (ended_early, penniless.start().run_to("closing")):
        assert "round_ends" not in table.watch["tally"]
