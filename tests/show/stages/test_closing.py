"""A console in a Rumble's last call."""

import pytest

from hostless import views
from hostless.errors import Refused
from hostless.protocol import messages as m
from tests.show.table import RIGHT, Table


@pytest.fixture
def table():
    """The first drawn has $1,200, and has put the other out at -$100."""
    table = Table(2, stake=1000).start()
    table.winner, table.loser = table.ring
    table.console(m.Adjust(table.loser, -900))
    table.pick((0, 1))
    table.answer(table.winner, RIGHT)
    assert table.stage == "closing"
    return table


def final_scores(table):
    table.console(m.End())
    return [row.score for row in views.for_standings("ROOM", "match", table.facts).rows]


def test_the_standings_follow_an_adjustment_to_either_player(table):
    table.console(m.Adjust(table.winner, 300))
    table.console(m.Adjust(table.loser, 50))
    assert (table.stage, [e.kind for e in table.show.news.events]) == ("closing", ["adjustment"])
    assert final_scores(table) == [1500, -50]


def test_a_player_adjusted_out_of_debt_was_never_out_and_can_win(table):
    table.console(m.Adjust(table.loser, 2100))
    assert (table.stage, table.scores) == ("pick", [1200, 2000])
    assert [event.kind for event in table.show.news.events] == ["adjustment", "reinstated"]
    assert (final_scores(table), table.show.stage.winners) == ([2000, 1200], (table.loser,))
    history = views.for_history(table.facts)
    assert [stay.scores for stay in history.chart[table.loser]] == [[100, 2000]]


def test_an_adjustment_out_of_range_is_refused(table):
    with pytest.raises(Refused, match="must stay between"):
        table.console(m.Adjust(table.loser, 50_000))


def test_the_host_changes_at_once(table):
    table.console(m.SetHost(True))
    assert (table.stage, table.show.human) == ("closing", True)
