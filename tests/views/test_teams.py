"""Teams in views, standings and history: every id that a released client reads is a seat's."""

import csv
import io
import re

import pytest

from hostless import views
from hostless.cli.archive import summary
from hostless.protocol import messages as m
from hostless.show.facts import ending
from hostless.store import StoredMatch
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, WRONG, Table
from tests.views import sent
from tests.views.classic_matches import in_teams, until_stage

_ID = re.compile(r"[pt]\d+")


def ids_in(value):
    """Every id in some JSON, as a key or a value, but for those in the fields that teams added."""
    if isinstance(value, dict):
        value = [pair for pair in value.items() if pair[0] not in ("team", "teams")]
    if isinstance(value, list | tuple):
        return {found for each in value for found in ids_in(each)}
    return {value} if isinstance(value, str) and _ID.fullmatch(value) else set()


class Checked(Table):
    def stepped(self, given, facts):
        context = self.context
        view = sent.for_console(context, None)
        players, stage = view.get("players", {}), view["stage"]
        own = {p: sent.for_me(context, p)["me"] for p in players}
        assert ids_in([view, own]) <= players.keys()
        for team_id, team in view["teams"].items():
            members = [p for p, each in players.items() if each.get("team") == team_id]
            assert team.get("members", []) == [p for p in members if "removed" not in players[p]]
            assert {players[p].get("score") for p in members} <= {team.get("score")}
            assert len({view.get("ruling", {}).get("changes", {}).get(p) for p in members}) <= 1
        if stage["name"] == "wager":
            assert {p for p in own if "limits" in own[p]} == set(stage.get("players", ()))


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(n, marks=pytest.mark.slow) for n in range(quick, slow))]


@pytest.mark.parametrize("game", ["teams", "own-teams"])
@pytest.mark.parametrize("seed", seeds(1, 8))
def test_every_id_is_a_seats_and_every_member_has_the_teams_score(game, seed):
    table = play_at_random(Checked, seed, game, juniors=True)
    standings, history = sent.for_standings("ROOM", "m", table.facts), sent.for_history(table.facts)
    rows = {row["player"]: row for row in standings["rows"]}
    assert ids_in(standings) <= rows.keys()
    assert ids_in(history) <= table.show.seats.keys()
    assert history["chart"].keys() == rows.keys()
    for team in standings["teams"]:
        for member in team["members"]:
            assert (rows[member]["place"], rows[member]["score"]) == (team["place"], team["score"])
            assert history["chart"][member][-1]["scores"][-1] == team["score"]
    played = table.show.game.contestants.values()
    for figure in ("correct", "missed"):
        assert sum(row[figure] for row in rows.values()) == sum(getattr(t, figure) for t in played)
    assert views.as_text(views.for_standings("ROOM", "m", table.facts), None)


def a_short_match():
    """Cy takes two clues for the Owls, of whom Ann is captain, after a miss by Di."""
    table = in_teams(["Ann", "Cy"], ["Bo", "Di"])
    table.console(m.NameTeam("t1", "=Owls"))
    table.pick((0, 0))
    table.answer("p4", WRONG)
    table.answer("p2", RIGHT)
    table.pick((1, 0))
    table.answer("p2", RIGHT)
    return table


def standings_of(table):
    table.console(m.End())
    return views.for_standings("ROOM", "match", table.facts)


def test_a_ruling_names_the_member_and_pays_the_team():
    table = in_teams(["Ann", "Cy"], ["Bo", "Di"])
    table.pick((0, 0))
    table.answer("p4", WRONG)
    assert table.view("p1")["clue"]["missed"] == ["p3", "p4"]
    table.answer("p2", RIGHT)
    view = table.view("p3")
    assert [answer["player"] for answer in view["ruling"]["answers"]] == ["p4", "p2"]
    assert (view["ruling"]["player"], view["stage"]["player"]) == ("p2", "p1")
    assert view["ruling"]["changes"] == {"p1": 200, "p2": 200, "p3": -200, "p4": -200}


def test_team_mates_see_their_captains_wager_and_draft_and_rivals_do_not():
    table = in_teams(["Ann", "Cy"], ["Bo", "Di"], round_minutes=0.25)
    for member in ("p2", "p4"):
        table.console(m.Adjust(member, 1000))
    until_stage(table, "wager")
    table.send("p1", m.Wager(table.turn, 735, sure=True))
    assert table.view("p3")["stage"]["placed"] == ["p1"]
    until_stage(table, "write_in")
    table.into_stage()
    table.send("p1", m.Write(table.turn, "a hunch"))
    assert (table.view("p2")["me"]["wager"], table.view("p2")["me"]["written"]) == (735, "a hunch")
    assert not re.search(r"\b735\b|a hunch", str([table.view("p3"), table.view("p4")]))


def test_each_member_has_a_row_with_their_own_answers():
    standings = standings_of(a_short_match())
    assert [(r.name, r.team, r.place, r.score, r.correct, r.missed) for r in standings.rows] == [
        ("Ann", "t1", 1, 400, 0, 0),
        ("Cy", "t1", 1, 400, 2, 0),
        ("Bo", "t2", 2, -200, 0, 0),
        ("Di", "t2", 2, -200, 0, 1),
    ]
    assert standings.winners == standings.teams[0].members == ["p1", "p2"]


def test_awards_go_to_the_team_or_the_member_that_earned_them():
    table = a_short_match()
    standings = standings_of(table)
    awards = {award.kind: (award.teams, award.players) for award in standings.awards}
    assert (awards["streak"], awards["correct"]) == ((["t1"], ["p1", "p2"]), ([], ["p2"]))
    assert [row.best_moment for row in standings.rows[:2]] == [
        "Was in a team that took 2 clues in a row.",
        "Gave 2 right answers.",
    ]


def test_a_member_who_is_moved_keeps_their_answers_and_one_who_is_removed_does_not_win():
    table = a_short_match()
    table.console(m.MovePlayer("p4", "t1"))
    table.console(m.Remove("p2"))
    assert table.view("p1")["players"]["p2"]["status"] == "out"
    standings = standings_of(table)
    rows = [(row.name, row.place, row.correct, row.missed) for row in standings.rows]
    assert rows == [("Ann", 1, 0, 0), ("Di", 1, 0, 1), ("Bo", 2, 0, 0), ("Cy", 3, 2, 0)]
    assert standings.winners == ["p1", "p4"]
    miss = sent.for_history(table.facts)["log"][0]["steps"][1]
    assert (miss["player"], miss["team"]) == ("p4", "t2")


def test_exports_name_the_teams():
    table = a_short_match()
    standings = standings_of(table)
    text = views.as_text(standings, None).splitlines()
    assert "2 teams, 4 players, 2 clues" in text[0]
    assert {"=Owls won!", "1. =Owls: $400 (Ann, Cy)", "2. Blue Team: -$200 (Bo, Di)"} < set(text)
    assert "Longest streak: =Owls. Took 2 clues in a row." in text
    report = views.for_report("ROOM", "match", table.facts)
    for sheet in (views.as_csv(standings), views.REPORT_SHEETS["pupil"](report)):
        rows = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
        assert [row["Team"] for row in rows] == ["'=Owls", "'=Owls", "Blue Team", "Blue Team"]
    listed = summary(StoredMatch("match", "ROOM", 0, 4, ending(table.facts)))
    assert [(team["members"], team["won"]) for team in listed["teams"]] == [
        (["Ann", "Cy"], True),
        (["Bo", "Di"], False),
    ]
