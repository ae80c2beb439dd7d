import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.studio import Studio, refused, telling_anecdotes


def test_gene_introduces_each_player_with_what_they_gave_and_mike_reads_the_board(preset):
    studio = Studio(preset, 0, introductions=True)
    details = [("Ada", "baker", "Leeds"), ("Bo", "pilot", ""), ("Cy", "", "Lima"), ("Di", "", "")]
    for name, profession, place in details:
        studio.give(i.Sit(name, name, profession, place))
    studio.start()
    for given in details:
        cue = studio.show.cues[-1]
        assert (studio.watch["stage"]["occasion"], cue.speaker) == ("introduction", "gene")
        assert all(word in cue.text for word in given)
        studio.next_stage()
    titles = [column["title"] for column in studio.watch["board"]["columns"].values()]
    assert [cue.text for cue in studio.show.cues if cue.event == "category"] == [
        f"{title}." for title in titles
    ]
    assert (studio.stage, len(titles)) == ("pick", 6)


def test_each_anecdote_ends_on_its_timer_or_a_skip_by_its_teller_or_a_console(preset):
    studio = telling_anecdotes(preset)
    assert (studio.show.stage.player, studio.allowed) == ("p1", 30_000)
    with refused("forbidden"):
        studio.send("p2", m.Ready(studio.turn))
    with refused("stale"):
        studio.send("p1", m.Answer(studio.turn, "Nothing listens to this"))
    studio.into_stage(30_000)
    studio.send("p2", m.Ready(studio.turn))
    studio.console(m.Skip(studio.turn))
    assert (studio.stage, studio.holder, studio.watch["tally"]["round"]) == ("pick", "p2", 2)
    assert "anecdote" not in studio.saying


def test_robots_and_the_long_gone_are_passed_over_and_a_latecomer_is_asked(preset):
    studio = Studio(preset, daily_doubles=0).start().to_last_clue()
    studio.give(i.Presence("p2", False))
    studio.now += 120_000
    studio.console(m.Pause())
    studio.console(m.Resume())
    studio.run_to("spotlight")
    studio.console(m.AddRobot("rookie"))
    studio.join()
    asked = []
    while studio.stage == "spotlight":
        asked.append(studio.show.stage.player)
        studio.next_stage()
    assert asked == ["p1", "p3", "p5"]


def test_a_reload_as_their_turn_comes_does_not_cost_a_player_their_anecdote(preset):
    studio = telling_anecdotes(preset)
    studio.give(i.Presence("p2", False))
    studio.console(m.Skip(studio.turn))
    assert (studio.show.stage.player, studio.allowed) == ("p2", 3000)
    studio.give(i.Presence("p2", True))
    assert studio.allowed == 30_000


def test_a_restart_does_not_skip_the_anecdotes(preset):
    studio = telling_anecdotes(preset)
    studio.restart(60_000)
    assert (studio.stage, studio.show.stage.player, studio.allowed) == ("spotlight", "p1", 30_000)


def test_a_removal_ends_that_player_s_moment_and_interrupts_nobody_else_s(preset):
    studio = telling_anecdotes(preset)
    moment = studio.show.stage
    studio.console(m.Remove("p2"))
    assert studio.show.stage == moment
    studio.console(m.Remove("p1"))
    assert studio.show.stage.player == "p3"


def test_a_spotlight_cannot_be_skipped_in_a_pause(preset):
    studio = Studio(preset, daily_doubles=0).start().to_last_clue().run_to("spotlight")
    studio.console(m.Pause())
    with pytest.raises(Refused, match="is paused"):
        studio.console(m.Skip(studio.turn))
