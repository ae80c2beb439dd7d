"""Teams in play: one score and one try, a captain, and turns."""

import re

import pytest

from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show import lines_ahead
from hostless.show.facts import Picked
from tests.show.classic.table import ASKED, MISTAKEN, ClassicTable, refused
from tests.show.table import RIGHT, SCRIPT


def in_teams(preset="television", people=6, teams=2, **settings):
    """With two teams, odd seats are t1 and even ones t2, and p1 and p2 are their captains."""
    table = ClassicTable(preset, people, teams=teams, teams_chosen=True, **settings)
    for n, seat_id in enumerate(table.show.seats):
        table.send(seat_id, m.ChooseTeam(f"t{n % teams + 1}"))
    return table


def playing(**settings):
    return in_teams(**{"daily_doubles": 0, "rounds": 1} | settings).start()


def at_the_final(**settings):
    return playing(**settings).fund(3000, 2000).finish_round().run_to("wager")


def play(table, *answers):
    table.pick(table.plain_cell())
    for seat_id, words in answers:
        table.answer(seat_id, words)


def drop(table, *seat_ids, online=False):
    for seat_id in seat_ids:
        table.give(i.Presence(seat_id, online))


def racers(table):
    return sorted(table.show.race.field.eligible)


def test_the_fastest_member_is_called_by_name_and_the_team_is_paid():
    table = playing()
    table.pick()
    table.press("p1", 150)
    table.press("p3", 120, lag=30)
    table.run_to("answer").into_stage()
    assert table.said[-1] == "Name p3."
    with refused("forbidden", "Name p3 won this race"):
        table.send("p1", m.Answer(table.turn, ASKED))
    table.send("p3", m.Answer(table.turn, ASKED))
    assert (table.show.game.ring, table.holder) == ({"t1": 200, "t2": 0}, "t1")
    assert [(a.player, a.seat) for a in table.show.ruling.play.attempts] == [("t1", "p3")]


def test_a_miss_uses_the_try_of_the_whole_team():
    table = playing()
    play(table, ("p3", MISTAKEN))
    assert racers(table) == ["p2", "p4", "p6"]
    with refused("forbidden", "out of this clue"):
        table.press("p5", 100)


def test_an_early_press_locks_out_only_whoever_pressed():
    table = playing()
    table.pick()
    table.press("p1", -20)
    with refused("illegal", "jumped the lights"):
        table.press("p1", 50)
    table.press("p3", 60)
    assert table.run_to("answer").show.stage.player == "p3"


def test_any_member_picks_and_the_first_pick_counts():
    table = playing()
    play(table, ("p1", ASKED))
    turn = table.turn
    with refused("forbidden", "Red Team has the board"):
        table.send("p2", m.Pick(turn, 1, 0))
    table.send("p5", m.Pick(turn, 2, 0))
    with refused("stale"):
        table.send("p1", m.Pick(turn, 3, 0))
    assert [fact.player for fact in table.facts if isinstance(fact, Picked)][-1] == "p5"


def test_a_pick_is_cut_short_only_when_the_whole_team_is_offline():
    table = playing()
    play(table, ("p1", ASKED))
    drop(table, "p1", "p3")
    assert table.allowed == 20_000
    drop(table, "p5")
    assert table.allowed == 3000


def test_a_team_mate_can_have_the_try_of_one_who_was_cut_off():
    table = playing()
    table.pick()
    table.win_race("p1")
    drop(table, "p1")
    table.run_to("race").answer("p3", ASKED)
    assert table.scores == [200, 0]


def test_a_response_that_one_member_has_seen_puts_the_team_out_of_the_clue():
    table = playing(teams=3)
    table.pick()
    table.console(m.Peek(table.show.play.id), operator="p4")
    assert racers(table) == ["p2", "p3", "p5", "p6"]
    table.answer("p2", MISTAKEN)
    assert racers(table) == ["p3", "p6"]


@pytest.mark.parametrize("change", [m.MovePlayer("p3", "t2"), m.Remove("p3")])
def test_a_walk_back_goes_to_the_team_that_was_answered_for(change):
    table = playing()
    play(table, ("p3", MISTAKEN), ("p2", ASKED))
    table.console(change)
    table.object("p1", "p2", "p4", *["p5"] * isinstance(change, m.MovePlayer))
    for seat_id in table.show.voters(table.now):
        table.send(seat_id, m.Vote(table.turn, "p3"))
    assert table.scores == [200, 0]


def test_a_team_plays_on_until_its_last_member_is_removed():
    table = playing(teams=3)
    table.console(m.Remove("p1"))
    assert (table.ring, table.show.teams["t1"].captain) == (["t1", "t2", "t3"], "p4")
    table.console(m.Remove("p4"))
    assert table.ring == ["t2", "t3"]
    with refused("illegal", "removed from the match"):
        table.console(m.MovePlayer("p2", "t1"))
    table.join()
    assert table.show.members("t1") == ()


@pytest.mark.parametrize("change", [m.MovePlayer("p3", "t2"), m.Remove("p3")])
def test_a_team_stays_as_it_is_during_a_clue(change):
    table = playing()
    table.pick()
    with refused("illegal", "Wait for this clue"):
        table.console(change)


def test_a_miss_is_free_only_when_a_junior_made_it_even_after_two_walk_backs():
    table = playing(teams=3)
    table.console(m.SetJunior("p5", True))
    play(table, ("p2", MISTAKEN), ("p3", ASKED))
    assert table.scores == [0, -200, 200]
    play(table, ("p1", MISTAKEN), ("p5", MISTAKEN), ("p3", ASKED))
    assert table.scores == [-400, -200, 600]
    table.console(m.Reverse(table.show.ruling.id, "p1"))
    assert table.scores == [400, -200, 200]
    table.console(m.Reverse(table.show.ruling.id, "p3"))
    assert table.scores == [-400, -200, 600]


def test_members_take_a_clue_each_and_one_who_is_offline_is_skipped():
    table, turns = playing(people=5, team_turns=True), []
    for n in range(5):
        drop(table, "p3", online=n < 4)
        table.pick()
        turns.append(" ".join(racers(table)))
        table.console(m.GiveUp(table.turn))
    assert turns == ["p1 p2", "p3 p4", "p2 p5", "p1 p4", "p2 p5"]


def test_a_press_out_of_turn_wins_nothing_and_a_turn_passes_on_in_mid_race():
    table = playing(team_turns=True)
    table.pick()
    table.press("p4", 10)
    drop(table, "p1")
    table.answer("p3", ASKED)
    assert table.scores == [200, 0]


def test_a_walk_back_takes_nobodys_turn():
    table = playing(team_turns=True)
    play(table, ("p1", ASKED))
    clue = table.show.ruling.play.id
    for order in (lambda: m.Reverse(table.show.ruling.id), lambda: m.ThrowOut(clue)):
        table.pick()
        table.console(order())
        assert [team.turn for team in table.show.teams.values()] == ["p3", "p4"]


@pytest.mark.parametrize(("turns", "answerer"), [(False, "p1"), (True, "p3")])
def test_the_captain_wagers_on_a_daily_double(turns, answerer):
    table = in_teams(team_turns=turns).start()
    play(table, ("p1", ASKED))
    table.send("p5", m.Pick(table.turn, *table.show.game.doubles[0]))
    assert "Name p1" in table.said[-1]
    with refused("forbidden", "Your captain, Name p1, makes the wager"):
        table.wager("p5", 100)
    table.wager("p1", 700)
    table.run_to("answer").into_stage()
    assert (table.said[-1] == "Name p3.") == turns
    table.send(answerer, m.Answer(table.turn, ASKED))
    assert table.scores == [900, 0]


def test_the_role_passes_on_with_the_wager_and_the_draft_and_returns_after_the_clue():
    table = at_the_final()
    table.console(m.SetCaptain("p5"))
    table.send("p5", m.Wager(table.turn, 1234, unfinished=True))
    table.reload("p5", ms=6000)
    assert table.show.teams["t1"].captain == "p1"
    table.run_to("write_in").write("p1", ASKED)
    drop(table, "p1")
    with refused("forbidden", "Your captain, Name p5, writes"):
        table.write("p3", MISTAKEN)
    table.run_to("closing")
    assert table.scores == [4234, 2000]
    assert table.show.ruling.play.attempts[-1].seat == "p1"


@pytest.mark.parametrize(("captain", "stand_in"), [("p1", "p3"), ("p3", "p1")])
def test_a_captain_has_the_role_back_between_clues(captain, stand_in):
    table = in_teams().start()
    play(table, ("p1", ASKED))
    if captain != "p1":
        table.console(m.SetCaptain(captain))
    table.send("p5", m.Pick(table.turn, *table.show.game.doubles[0]))
    table.reload(captain, ms=6000)
    assert table.show.teams["t1"].captain == stand_in
    table.run_to("pick")
    assert table.show.teams["t1"].captain == captain


def test_a_captain_who_is_gone_for_a_blink_goes_on_with_the_wager():
    table = at_the_final()
    table.reload("p1", ms=1000)
    table.wager("p1", 700)
    assert table.show.teams["t1"].captain == "p1"


def test_one_who_comes_once_the_match_is_decided_shares_no_result():
    table = playing().finish_round().run_to("closing")  # With no money, there is no Final.
    late = table.join()
    assert table.run_to("over").show.seats[late].team is None
    table.console(m.PlayAgain())
    assert table.show.seats[late].team


def test_the_time_for_captains_on_one_device_is_not_cut_when_the_role_passes_on():
    table = at_the_final()
    for seat_id in ("p1", "p2"):
        table.send(seat_id, m.Device(True, "working", seats=2))
    drop(table, "p1")
    assert table.allowed == 60_000


def test_a_restart_changes_no_role():
    table = at_the_final(team_turns=True)
    table.console(m.SetCaptain("p6"))
    before = table.show.teams
    table.restart(5000)
    assert table.show.teams == before


@pytest.mark.parametrize(("junior", "score"), [("p1", 4000), ("p3", 2000)])
def test_only_a_junior_who_writes_the_final_is_let_off_the_question(junior, score):
    table = playing()
    table.console(m.SetJunior(junior, True))
    table.fund(3000, 2000).finish_round().run_to("wager").wager("p1", 1000)
    table.run_to("write_in").write("p1", RIGHT)
    assert table.run_to("closing").scores[0] == score


def test_one_who_comes_during_the_final_joins_no_team_until_the_rematch():
    table = at_the_final()
    late = table.join()
    assert table.show.seats[late].team is None
    with refused("illegal"):
        table.console(m.MovePlayer(late, "t1"))
    assert table.run_to("over").show.stage.winners == ("t1",)
    table.console(m.PlayAgain())
    assert table.show.seats[late].team


def test_a_robot_takes_charge_only_when_its_people_have_been_gone_a_while():
    table = in_teams(people=2, daily_doubles=0, rounds=1, absent_seconds=10)
    table.console(m.AddRobot("champion"))
    table.console(m.MovePlayer("p3", "t1"))
    table.start().fund(3000, 2000).finish_round().run_to("wager").into_stage()
    drop(table, "p1")
    table.until(table.now + 9000)
    assert table.show.wagers == {}
    table.until(table.now + 2000)
    table.give(i.Tick())
    table.wake()
    assert (list(table.show.wagers), table.show.teams["t1"].captain) == (["t1"], "p3")


def test_each_team_is_introduced_once_and_its_captain_tells_its_story():
    table = in_teams(people=48, introductions=True, daily_doubles=0)
    table.console(m.NameTeam("t2", "The Owls"))
    table.start().run_to("pick")
    names = ("Red Team", "Team Owls", "Name p")
    assert [sum(name in line for line in table.said[:3]) for name in names] == [1, 1, 0]
    table.finish_round()
    assert (table.stage, "Name p1" in table.said[-1]) == ("spotlight", True)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("The Owls", "Team Owls"),
        ("Ann & Bo", "Team Ann & Bo"),
        ("Mighty Woodland Owls", "Team Mighty Woodland Owls"),
        ("The Boss", "The Boss"),
        ("Genius", "Genius"),
        ("Team Owls", "Team Owls"),
        ("Table 5", "Table 5"),
    ],
)
def test_a_plural_name_is_made_to_fit_a_singular_verb(name, said):
    table = playing()
    table.console(m.NameTeam("t1", name))
    play(table, ("p1", MISTAKEN))
    table.console(m.Reverse(table.show.ruling.id))
    assert re.search(rf"{said}( takes| gets|\.)", table.show.cues[0].text)


def test_the_names_of_teams_and_members_are_rendered_ahead():
    table = playing()
    ready = {line.text for tier in lines_ahead(table.show, SCRIPT) for line in tier}
    table.pass_clue()
    assert "Team" in table.said[-1]
    assert {table.said[-1], "Name p6."} <= ready


def test_the_name_of_a_team_in_the_hand_over_is_no_pick():
    table = playing()
    with refused("unsure"):
        table.send(table.show.seat_for(table.holder), m.SayPick(table.turn, table.said[-1]))
