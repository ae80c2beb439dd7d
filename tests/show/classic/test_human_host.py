import pytest

from hostless.protocol import messages as m
from tests.show.classic.table import (
    ASKED,
    ClassicTable,
    in_the_final,
    on_a_double,
    refused,
    revealing,
    telling_anecdotes,
    writing,
)
from tests.views import sent


def test_a_person_runs_all_of_it_and_the_voices_say_nothing(preset):
    table = ClassicTable(preset, 2, human_host=True, introductions=True).start()
    while table.stage != "wager" or not table.show.game.in_final:
        match table.stage:
            case "spotlight":
                table.console(m.Skip(table.turn))
            case "pick":
                table.console(m.Choose(table.turn, *table.show.game.board.open_cells[0]))
            case "race":
                table.console(m.Arm(table.turn))
                table.win_race("p1")
            case "intermission":
                table.wake()
            case "wager":
                table.console(m.SetWager(table.turn, 200))
            case "answer":
                table.console(m.Rule(table.turn, True))
    player = table.show.game.contestants["p1"]
    assert (player.correct, player.daily_doubles) == (60, 3)
    before = table.scores[0]
    with refused("forbidden", "secret"):
        table.console(m.SetWager(table.turn, 200))
    table.wager("p1", 1000)
    assert "deadline" not in table.watch["stage"]
    table.console(m.Arm(table.turn))
    assert table.allowed == 30_000
    table.write("p1", "Anything the host accepts")
    table.run_to("reveal")
    assert "deadline" not in table.watch["stage"]
    assert sent.for_console(table.context, None)["clue"]["response"].startswith("Secret")
    table.console(m.Rule(table.turn, True))
    assert (table.run_to("over").scores, table.said) == ([before + 1000, 0], [])


def responding(preset, **settings):
    table = on_a_double(preset, **settings)
    table.console(m.SetWager(table.turn, 200))
    return table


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
    table = reach(preset, human_host=True)
    while table.show.human:
        table.wake()
    assert (table.stage, table.saying[-len(lines) :]) == (stage, lines)
    assert table.run_to("over").show.stage.winners


def test_mike_rules_on_what_was_written_for_a_host_who_has_gone(preset):
    table = revealing(preset, human_host=True)
    table.console(m.Rule(table.turn, False))
    assert table.run_to("over").scores == [4200, 600, 0]


def test_the_host_changes_at_once_in_a_spotlight_and_after_a_daily_double(preset):
    table = telling_anecdotes(preset, human_host=True)
    table.console(m.SetHost(False))
    assert table.saying == ["take_over", "anecdote"]
    table = on_a_double(preset)
    table.console(m.SetHost(True))
    table.run_to("answer").send(table.holder, m.Answer(table.turn, ASKED))
    assert (table.stage, table.show.human) == ("pick", True)
