import pytest

from hostless import views
from hostless.protocol import messages as m
from tests.show.classic.studio import (
    ASKED,
    Studio,
    in_the_final,
    on_a_double,
    refused,
    revealing,
    telling_anecdotes,
    writing,
)


def test_a_person_runs_all_of_it_and_the_voices_say_nothing(preset):
    studio = Studio(preset, 2, human_host=True, introductions=True).start()
    while studio.stage != "wager" or not studio.show.game.in_final:
        match studio.stage:
            case "spotlight":
                studio.console(m.Skip(studio.turn))
            case "pick":
                studio.console(m.Choose(studio.turn, *studio.show.game.board.open_cells[0]))
            case "race":
                studio.console(m.Arm(studio.turn))
                studio.win_race("p1")
            case "wager":
                studio.console(m.SetWager(studio.turn, 200))
            case "answer":
                studio.console(m.Rule(studio.turn, True))
    player = studio.show.game.contestants["p1"]
    assert (player.correct, player.daily_doubles) == (60, 3)
    before = studio.scores[0]
    with refused("forbidden", "secret"):
        studio.console(m.SetWager(studio.turn, 200))
    studio.wager("p1", 1000)
    assert "deadline" not in studio.watch["stage"]
    studio.console(m.Arm(studio.turn))
    assert studio.allowed == 30_000
    studio.write("p1", "Anything the host accepts")
    studio.run_to("reveal")
    assert "deadline" not in studio.watch["stage"]
    assert views.for_console(studio.moment, None)["clue"]["response"].startswith("Secret")
    studio.console(m.Rule(studio.turn, True))
    assert (studio.run_to("over").scores, studio.said) == ([before + 1000, 0], [])


def responding(preset, **settings):
    studio = on_a_double(preset, **settings)
    studio.console(m.SetWager(studio.turn, 200))
    return studio


@pytest.mark.parametrize(
    ("reach", "stage", "lines"),
    [
        (telling_anecdotes, "pick", ["hand_over"]),
        (on_a_double, "answer", ["clue"]),
        (responding, "answer", ["clue"]),
        (in_the_final, "write_in", ["clue", "write_in"]),
        (writing, "write_in", ["clue", "write_in"]),
        (revealing, "reveal", ["wrote"]),
    ],
)
def test_mike_takes_over_wherever_the_host_goes_quiet(preset, reach, stage, lines):
    studio = reach(preset, human_host=True)
    while studio.show.human:
        studio.wake()
    assert (studio.stage, studio.saying[-len(lines) :]) == (stage, lines)
    assert studio.run_to("over").show.stage.winners


def test_mike_rules_on_what_was_written_for_a_host_who_has_gone(preset):
    studio = revealing(preset, human_host=True)
    studio.console(m.Rule(studio.turn, False))
    assert studio.run_to("over").scores == [4200, 600, 0]


def test_the_host_changes_at_once_in_a_spotlight_and_after_a_daily_double(preset):
    studio = telling_anecdotes(preset, human_host=True)
    studio.console(m.SetHost(False))
    assert studio.saying == ["take_over", "anecdote"]
    studio = on_a_double(preset)
    studio.console(m.SetHost(True))
    studio.run_to("answer").send(studio.holder, m.Answer(studio.turn, ASKED))
    assert (studio.stage, studio.show.human) == ("pick", True)
