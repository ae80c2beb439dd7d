"""What the standings say of an unusual ending: early, tied, or with someone late or removed."""

import pytest
from msgspec.structs import replace

from hostless import views
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.facts import Ended
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, Table
from tests.views import sent
from tests.views.classic_matches import ASKED, eventful, seated, tied, until_stage
from tests.views.test_standings import exported, sheet


def places(table):
    return {row.player: row.place for row in exported(table).rows}


def end(table):
    table.console(m.End())
    return table


def decided():
    """A Rumble for two, in its last call for objections."""
    table = Table(2, stake=100).start()
    table.pick((0, 4))
    table.answer("p1", RIGHT)
    assert table.stage == "closing"
    return table


def without_a_final():
    table = seated("Ann", "Bo", round_minutes=0.1, daily_doubles=0)
    until_stage(table, "closing")
    return table


def as_first_released(facts):
    def without(fields, name):
        return {key: value for key, value in fields.items() if key != name}

    def older(ended):
        rows = [without(row, "removed") for row in ended.standings["rows"]]
        return replace(ended, standings=without(ended.standings, "early") | {"rows": rows})

    return [older(fact) if isinstance(fact, Ended) else fact for fact in facts]


def test_a_rumble_ended_at_once_is_shared_by_its_equal_scores():
    table = end(Table(5).start())
    final = exported(table)
    assert final.winners == table.ring
    assert [row.place for row in final.rows] == [1, 1, 1, 4, 4]
    assert all(f"Name {player}" in table.said[-1] for player in table.ring)
    text = views.as_text(final, None).splitlines()
    assert text[1].endswith("share the win!")
    assert text[-1].endswith(": never entered")


def test_equal_scores_behind_the_winner_share_a_place():
    table = Table().start()
    table.pick()
    table.answer("p2", RIGHT)
    assert places(end(table)) == {"p2": 1, "p1": 2, "p3": 2}


def test_a_bounty_does_not_break_a_tie():
    table = Table(4, bounties=True).start()
    table.send(table.queue[0], m.Declare("bounties", table.ring[0], 500))
    assert exported(end(table)).winners == table.ring


def expired():
    table = Table().start()
    table.give(i.Expired())
    return table


@pytest.mark.parametrize(
    ("play", "early"),
    [
        (lambda: end(Table()), True),
        (lambda: end(Table().start()), True),
        (expired, True),
        (lambda: tied("Ann", "Bo"), True),
        (lambda: end(decided()), False),
        (lambda: end(without_a_final()), False),
        (eventful, False),
    ],
)
def test_the_view_standings_and_exports_say_when_a_match_was_ended_early(play, early):
    table = play()
    assert table.view("p1")["stage"].get("early", False) == early
    for record in (table.facts, as_first_released(table.facts)):
        final = views.for_standings("ROOM", "match", record)
        assert final.early == ("ended early" in views.as_text(final, None)) == early
        assert all(("ended early" in row["Note"]) == early for row in sheet(final))


@pytest.mark.parametrize("game", ["rumble", "classic"])
@pytest.mark.parametrize("seed", seeds(range(12), quick=2))
def test_an_older_record_gives_the_same_standings(game, seed):
    table = play_at_random(Table, seed, game)
    assert views.for_standings("ROOM", "match", as_first_released(table.facts)) == exported(table)


@pytest.mark.parametrize("preset", ["tournament", "television"])
def test_a_removed_player_is_marked(preset):
    table = Table(3, preset).start()
    table.console(m.Adjust("p2", 2000))
    table.console(m.Remove("p2"))
    end(table)
    for record in (table.facts, as_first_released(table.facts)):
        final = views.for_standings("ROOM", "match", record)
        assert [row.player for row in final.rows if row.removed] == ["p2"]
        assert "3. Name p2 (removed)" in views.as_text(final, None)
        assert sheet(final)[-1]["Note"] == "removed, match ended early"


@pytest.mark.parametrize("play", [decided, without_a_final])
def test_someone_who_joins_in_the_last_call_is_told_so_and_has_no_place(play):
    table = play()
    news, late = table.show.news, table.join()
    view = table.view(late)
    assert view["players"][late]["late"]
    assert "enters_in" not in view["me"]
    assert table.show.news == news
    until_stage(table, "over")
    assert set(places(table)) == set(sent.for_history(table.facts)["chart"]) == {"p1", "p2"}


def test_they_play_after_all_if_the_last_clue_is_thrown_out():
    table = decided()
    late = table.join()
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert "late" not in table.view(late)["players"][late]
    assert late in places(end(table))


def test_someone_who_joins_in_the_final_does_not_share_a_win_on_nothing():
    table = seated("Ann", round_minutes=0.1, daily_doubles=0)
    table.pick((0, 0))
    table.answer("p1", ASKED)
    until_stage(table, "wager")
    table.join()
    table.send("p1", m.Wager(table.turn, 200, sure=True))
    until_stage(table, "over")
    assert (exported(table).winners, places(table)) == (["p1"], {"p1": 1})
    assert list(sent.for_history(table.facts)["chart"]) == ["p1"]
