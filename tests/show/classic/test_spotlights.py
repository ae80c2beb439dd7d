import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.table import ClassicTable, refused, telling_anecdotes


def test_gene_introduces_each_player_with_what_they_gave_and_mike_reads_the_board(preset):
    table = ClassicTable(preset, 0, introductions=True)
    details = [("Ada", "baker", "Leeds"), ("Bo", "pilot", ""), ("Cy", "", "Lima"), ("Di", "", "")]
    for name, profession, place in details:
        table.give(i.Sit(name, name, profession, place))
    table.start()
    for given in details:
        cue = table.show.cues[-1]
        assert (table.watch["stage"]["occasion"], cue.speaker) == ("introduction", "gene")
        assert all(word in cue.text for word in given)
        table.next_stage()
    titles = [column["title"] for column in table.watch["board"]["columns"].values()]
    assert [cue.text for cue in table.show.cues if cue.event == "category"] == [
        f"{title}." for title in titles
    ]
    assert (table.stage, len(titles)) == ("pick", 6)


def test_each_anecdote_ends_on_its_timer_or_a_skip_by_its_teller_or_a_console(preset):
    table = telling_anecdotes(preset)
    assert (table.show.stage.player, table.allowed) == ("p1", 30_000)
    with refused("forbidden"):
        table.send("p2", m.Ready(table.turn))
    with refused("stale"):
        table.send("p1", m.Answer(table.turn, "Nothing listens to this"))
    table.into_stage(30_000)
    table.send("p2", m.Ready(table.turn))
    table.console(m.Skip(table.turn))
    assert (table.stage, table.holder, table.watch["tally"]["round"]) == ("pick", "p2", 2)
    assert "anecdote" not in table.saying


def test_robots_and_the_long_gone_are_passed_over_and_a_latecomer_is_asked(preset):
    table = ClassicTable(preset, daily_doubles=0).start().to_last_clue()
    table.give(i.Presence("p2", False))
    table.now += 120_000
    table.console(m.Pause())
    table.console(m.Resume())
    table.run_to("spotlight")
    table.console(m.AddRobot("rookie"))
    table.join()
    asked = []
    while table.stage == "spotlight":
        asked.append(table.show.stage.player)
        table.next_stage()
    assert asked == ["p1", "p3", "p5"]


def test_a_reload_as_their_turn_comes_does_not_cost_a_player_their_anecdote(preset):
    table = telling_anecdotes(preset)
    table.give(i.Presence("p2", False))
    table.console(m.Skip(table.turn))
    assert (table.show.stage.player, table.allowed) == ("p2", 3000)
    table.give(i.Presence("p2", True))
    assert table.allowed == 30_000


def test_a_restart_does_not_skip_the_anecdotes(preset):
    table = telling_anecdotes(preset)
    table.restart(60_000)
    assert (table.stage, table.show.stage.player, table.allowed) == ("spotlight", "p1", 30_000)


def test_a_removal_ends_that_player_s_moment_and_interrupts_nobody_else_s(preset):
    table = telling_anecdotes(preset)
    moment = table.show.stage
    table.console(m.Remove("p2"))
    assert table.show.stage == moment
    table.console(m.Remove("p1"))
    assert table.show.stage.player == "p3"


def test_a_spotlight_cannot_be_skipped_in_a_pause(preset):
    table = ClassicTable(preset, daily_doubles=0).start().to_last_clue().run_to("spotlight")
    table.console(m.Pause())
    with pytest.raises(Refused, match="is paused"):
        table.console(m.Skip(table.turn))
