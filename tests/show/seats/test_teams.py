"""Making up teams: by lot or by choice, their names, and what a rematch keeps."""

import pytest

from hostless.protocol import messages as m
from hostless.show.settings import read_settings
from hostless.show.state.form import Form
from tests.show.classic.table import ASKED, ClassicTable, refused
from tests.show.classic.test_teams import in_teams, play, playing
from tests.show.speaking.test_past import again, in_a_league, introduced


def sizes(table):
    return [len(table.show.members(team)) for team in table.show.teams]


def lineup(table):
    return {team: table.show.members(team) for team in table.show.teams}


def test_the_lot_keeps_48_seats_balanced_as_they_fill():
    table = ClassicTable(people=0, teams=5)
    for _ in range(48):
        table.join()
        assert max(sizes(table)) - min(sizes(table)) <= 1
    with refused("illegal", "All 48 seats"):
        table.join()
    first = lineup(table)
    table.console(m.DrawTeams())
    assert sorted(sizes(table)) == [9, 9, 10, 10, 10]
    assert lineup(table) != first


def test_those_who_have_not_chosen_are_placed_at_the_start():
    table = ClassicTable(people=6, teams=3, teams_chosen=True)
    for seat_id in ("p1", "p2"):
        table.send(seat_id, m.ChooseTeam("t3"))
    assert sizes(table) == [0, 0, 2]
    assert sizes(table.start()) == [2, 2, 2]
    with refused("illegal", "Only the host can move you"):
        table.send("p1", m.ChooseTeam("t1"))


@pytest.mark.parametrize("say_rules", [True, False])
def test_a_match_needs_two_teams_with_somebody_in_them(say_rules):
    table = in_teams(people=2, say_rules=say_rules)
    table.send("p2", m.ChooseTeam("t1"))
    with refused("illegal", "At least two teams need a player"):
        table.start()
    table.console(m.AddRobot("rookie"))
    assert table.start().stage == ("opening" if say_rules else "pick")


@pytest.mark.parametrize("order", [m.Remove("p2"), m.MovePlayer("p2", "t1"), m.DrawTeams()])
def test_the_opening_cannot_be_left_with_one_team(order):
    table = in_teams(people=3, say_rules=True).start()
    with refused("illegal"):
        table.console(order)
    assert table.run_to("pick").ring == ["t1", "t2"]


def test_a_device_is_a_team_under_its_own_name_and_a_latecomer_opens_another():
    table = ClassicTable(people=2, teams=4).start()
    assert table.ring == ["t1", "t2"]
    table.join("Table five")
    assert [table.show.called(t).written for t in table.ring] == [
        "Name p1",
        "Name p2",
        "Table five",
    ]


def test_a_latecomer_joins_the_smallest_team_that_is_playing():
    table = ClassicTable(people=3, teams=4, teams_chosen=True)
    for seat_id, team in [("p1", "t1"), ("p2", "t1"), ("p3", "t3")]:
        table.send(seat_id, m.ChooseTeam(team))
    late = table.start().join()
    assert table.show.members("t3") == ("p3", late)
    table.console(m.MovePlayer("p1", "t4"))
    assert table.ring == ["t1", "t3", "t4"]


@pytest.mark.parametrize(
    ("sender", "message", "code", "why"),
    [
        ("p3", m.NameTeam("t1", "Owls"), "forbidden", "Only its captain"),
        ("p2", m.NameTeam("t1", "Owls"), "forbidden", "Only its captain"),
        ("p1", m.NameTeam("t1", "blue  TEAM"), "illegal", "Another team"),
        ("p1", m.NameTeam("t1", "x" * 21), "malformed", "at most 20"),
        ("p1", m.ChooseTeam("t3"), "illegal", "The teams are t1, t2."),
        (None, m.MovePlayer("p9", "t1"), "stale", "not in this room"),
        (None, m.SetCaptain("t1"), "stale", "not in this room"),
    ],
)
def test_a_bad_request_is_refused_with_its_reason(sender, message, code, why):
    table = in_teams()
    with refused(code, why):
        table.send(sender, message) if sender else table.console(message)


def test_nobody_chooses_a_team_that_is_drawn_by_lot_or_in_a_match_without_any():
    with refused("forbidden", "by lot"):
        ClassicTable(teams=2).send("p1", m.ChooseTeam("t2"))
    with refused("illegal", "no teams"):
        ClassicTable().console(m.DrawTeams())


def test_a_name_can_be_taken_off_again():
    table = in_teams()
    table.send("p1", m.NameTeam("t1", " The\u202e  Owls "))
    assert table.show.called("t1").written == "The Owls"
    table.console(m.NameTeam("t1", ""))
    assert table.show.called("t1").written == "Red Team"


def test_a_rematch_keeps_the_teams_and_the_title_goes_with_most_of_the_winners():
    table = playing(people=4)
    table.console(m.NameTeam("t1", "Owls"))
    table.console(m.SetCaptain("p3"))
    play(table, ("p1", ASKED))
    before = lineup(table)
    assert (lineup(again(table)), table.show.teams["t1"].captain) == (before, "p3")
    lobby = table.show
    assert introduced(table) == {"title_holder": []}
    assert "Owls" in table.show.cues[0].text
    table.show = lobby
    table.console(m.MovePlayer("p3", "t2"))
    assert introduced(table) == {"title_holders": ["p1", "p3"]}


def test_a_debut_is_a_persons_and_no_record_is_claimed_for_a_team():
    form = Form(newcomers=("P3",), records={"correct": 6})
    table = in_a_league(in_teams(daily_doubles=0, commentary="lively"), form)
    assert introduced(table) == {"debut": ["p3"]}
    for seat_id in ["p1", "p3", "p5"] * 3:
        play(table, (seat_id, ASKED))
    assert table.show.remarked.kinds
    assert not [kind for kind in table.show.remarked.kinds if "record" in kind or "ever" in kind]


def test_an_estimate_counts_teams_and_not_their_members():
    settings = read_settings("television", {"teams": 4})
    assert [settings.contestants_among(players) for players in (3, 48)] == [3, 4]
    with refused("malformed", "for 2 to 48 players"):
        settings.contestants_among(49)
