"""A junior's head start, time, misses and form, in both games."""

import pytest

from hostless import games
from hostless.games.needs import Race
from hostless.games.rumble.story import in_danger
from hostless.protocol import messages as m
from hostless.show import deadline
from hostless.show.facts import ending
from hostless.structs import replace
from tests.show.classic.table import MISTAKEN, ClassicTable, refused
from tests.show.table import RIGHT, WRONG, Table


def marked(table):
    """The table after its bell, with p1 a junior."""
    table.console(m.SetJunior("p1", True))
    return table.start()


def racing(**settings):
    table = marked(Table(**settings))
    table.pick()
    return table


def race_winner(table):
    while table.stage == "race":
        table.wake()
    return table.show.stage.player


def score(table, player="p1"):
    return games.scores(table.show.game)[player]


@pytest.mark.parametrize("race_wait_ms", [0, 100, 700])
@pytest.mark.parametrize(("ms", "winner"), [(399, "p1"), (401, "p2")])
def test_the_race_waits_for_a_juniors_later_press(ms, winner, race_wait_ms):
    table = racing(race_wait_ms=race_wait_ms)
    table.press("p2", 100)
    table.press("p1", ms)
    assert race_winner(table) == winner
    times = {each["player"]: each["ms"] for each in table.view("p3")["race"]["order"]}
    assert times == {"p1": ms, "p2": 100}


def test_the_race_does_not_wait_for_others_who_cannot_beat_a_junior():
    table = racing()
    table.press("p1", 10)
    assert table.stage == "answer"


def test_the_head_start_is_a_setting():
    table = racing(junior_head_start_ms=1000)
    table.press("p2", 100)
    table.press("p1", 1050)
    assert race_winner(table) == "p1"


def test_a_head_start_comes_after_a_comebacks_band():
    race = Race(("A",), bands={"A": 60}, head_starts={"A": 300})
    assert race.rank("A", 419) == 60
    assert race.slowest_to_beat("A", 100) == 420


@pytest.mark.parametrize(("player", "to_say", "to_type"), [("p1", 10, 24), ("p2", 5, 12)])
def test_a_junior_has_twice_the_time(player, to_say, to_type):
    table = racing()
    table.win_race(player)
    opens = table.show.stage.opens
    assert deadline(table.show) == opens + to_say * 1000
    table.send(player, m.Typing(table.turn, "a"))
    assert deadline(table.show) == opens + to_type * 1000


def test_in_the_rumble_a_junior_pays_the_pot_but_no_fine():
    table = racing()
    before, value = score(table), table.show.play.value
    table.answer("p1", WRONG)
    assert score(table) == before
    table.answer("p2", RIGHT)
    assert score(table) == before - value


def test_a_junior_on_the_top_rope_still_risks_double():
    table = marked(Table(top_rope=True))
    table.send("p1", m.Declare("top_rope"))
    table.pick()
    before, value = score(table), table.show.play.value
    table.answer("p1", WRONG)
    table.answer("p2", RIGHT)
    assert score(table) == before - 2 * value


def test_danger_leaves_out_a_miss_that_is_free():
    game = marked(Table()).show.game
    game = replace(game, ring=dict.fromkeys(game.ring, game.board.top_value))
    assert (in_danger(game, "p1"), in_danger(game, "p2")) == (False, True)


@pytest.mark.parametrize("was_junior", [True, False])
def test_a_walk_back_goes_by_the_mark_that_the_clue_was_played_with(was_junior):
    table = Table()
    table.console(m.SetJunior("p1", was_junior))
    table.start().pick()
    before, value = score(table), table.show.play.value
    table.answer("p1", RIGHT)
    table.console(m.SetJunior("p1", not was_junior))
    table.console(m.Reverse(table.show.ruling.id))
    assert score(table) == before - value * (not was_junior)
    assert table.show.game.juniors == ("p1",) * (not was_junior)


def test_in_the_classic_game_a_junior_needs_no_question_and_pays_no_fine():
    table = marked(ClassicTable(question_form=True, daily_doubles=0)).run_to("pick").fund(500, 500)
    table.pick()
    value = table.show.play.value
    table.answer("p1", RIGHT)
    assert score(table) == 500 + value
    table.pick()
    table.answer("p1", MISTAKEN)
    table.console(m.GiveUp(table.turn))
    assert score(table) == 500 + value


def test_a_junior_loses_a_daily_doubles_wager():
    table = ClassicTable().start().run_to("pick").fund(1000, 1000, 1000)
    finder = table.show.stage.player
    table.console(m.SetJunior(finder, True))
    table.pick(table.show.game.doubles[0])
    table.run_to("wager").wager(finder, 600)
    table.run_to("answer")
    assert table.show.stage.allowed_ms == 2000 * table.show.settings.rules.solo_seconds
    table.send(finder, m.Answer(table.turn, MISTAKEN))
    assert score(table, finder) == 400


@pytest.mark.parametrize(("words", "after"), [(RIGHT, 1600), (MISTAKEN, 400)])
def test_a_juniors_final_has_twice_the_time_no_form_and_a_real_wager(words, after):
    table = ClassicTable(rounds=1, daily_doubles=0, question_form=True)
    marked(table).run_to("pick").fund(1000).finish_round()
    table.run_to("wager").wager("p1", 600)
    table.run_to("write_in")
    allowed = 2000 * table.show.settings.rules.final_seconds
    assert deadline(table.show) == table.show.stage.opens + allowed
    table.write("p1", words, done=True)
    table.run_to("over")
    assert score(table) == after


def test_only_a_person_is_marked_and_only_between_clues():
    table = racing()
    with refused("illegal", "this clue"):
        table.console(m.SetJunior("p2", True))
    table.console(m.AddRobot("rookie"))
    with refused("illegal", "robot"):
        table.console(m.SetJunior("p4", True))
    with refused("stale"):
        table.console(m.SetJunior("p9", True))


def test_the_standings_mark_whoever_played_as_a_junior_and_a_rematch_keeps_the_seats_mark():
    table = racing()
    table.answer("p1", RIGHT)
    table.console(m.SetJunior("p1", False))
    table.console(m.SetJunior("p2", True))
    table.console(m.End())
    rows = ending(table.facts).standings["rows"]
    assert {row["player"] for row in rows if row["junior"]} == {"p1", "p2"}
    table.console(m.PlayAgain())
    assert [p for p, each in table.view("p3")["players"].items() if each.get("junior")] == ["p2"]
    assert table.start().show.game.juniors == ("p2",)
