"""Points, seasons and tie-breaks, against tables worked out on paper."""

import pytest

from hostless.errors import Refused
from hostless.leagues import Season, league_page, person_page
from tests.leagues.nights import DAY, league, night


def points(of, season=None):
    return {row.name: row.points for row in league_page(of, season).table}


def places(of):
    return [(row.place, row.name, row.tie_break) for row in league_page(of).table]


@pytest.mark.parametrize(
    ("order", "earned"),
    [
        ("Ann Bob Cy", {"Ann": 3, "Bob": 2, "Cy": 1}),
        ("Ann=Bob Cy Di", {"Ann": 3.5, "Bob": 3.5, "Cy": 2, "Di": 1}),
        ("Ann Bob=Cy=Di", {"Ann": 4, "Bob": 2, "Cy": 2, "Di": 2}),
        ("bot Ann bot=Bob", {"Ann": 2, "Bob": 1}),
        ("Ann guest guest Bob", {"Ann": 4, "Bob": 1}),
        ("Bob Ann Bob Cy", {"Bob": 3, "Ann": 2, "Cy": 1}),
        ("bot bot", {}),
    ],
)
def test_a_night_earns_points_by_place_among_people(order, earned):
    assert points(league(order)) == earned


def test_only_the_best_nights_count():
    played = league("Ann Bob Cy", "Bob Ann", "Cy Bob Ann", best=2)
    rows = [(r.name, r.points, r.nights, r.counted) for r in league_page(played).table]
    assert sorted(rows) == [("Ann", 4, 3, 2), ("Bob", 4, 3, 2), ("Cy", 4, 2, 2)]
    assert [n.counted for n in person_page(played, "Ann").history] == [False, True, True]


def test_equal_points_go_to_wins():
    assert places(league("Zed Bob Cy", "Cy Bob Zed")) == [
        (1, "Cy", "wins"),
        (1, "Zed", "wins"),
        (3, "Bob", "wins"),
    ]


def test_equal_wins_go_to_head_to_head():
    played = league("Cy Zed Ann", "Cy Ann guest", "Cy Zed")
    assert places(played) == [
        (1, "Cy", None),
        (2, "Zed", "head_to_head"),
        (3, "Ann", "head_to_head"),
    ]


def test_people_whom_nothing_parts_share_a_place():
    assert [row[::2] for row in places(league("Ann Bob", "Bob Cy", "Cy Ann"))] == [(1, None)] * 3


@pytest.mark.parametrize("extra", [{"void": True}, {"clues": 0}])
def test_a_voided_or_unplayed_match_counts_for_nothing(extra):
    plain, more = league("Ann Bob"), league("Ann Bob", night(1, "Bob Ann", **extra))
    for part in ("table", "records", "people", "seasons", "text"):
        assert getattr(league_page(more), part) == getattr(league_page(plain), part)
    assert person_page(more, "Bob") == person_page(plain, "Bob")
    assert len(league_page(more).nights) == 2


def test_removing_a_person_leaves_the_others_points():
    nights = ("Ann Bob Cy", "Bob Cy Bob Ann")
    assert points(league(*nights, without=["Bob"])) == {"Ann": 4, "Cy": 3}
    assert points(league(*nights)) == {"Bob": 5, "Ann": 4, "Cy": 3}
    assert "Bob" not in repr(league_page(league(*nights, without=["Bob"])))


def test_a_night_belongs_to_the_season_in_which_it_ended():
    seasons = [Season("2", "Autumn", 2 * DAY), Season("1", "Spring", DAY)]
    played = league("Ann Bob", "Ann Bob", "Bob Cy", seasons=seasons)
    assert points(played) == {"Bob": 2, "Cy": 1}
    assert points(played, "1") == {"Ann": 4, "Bob": 2}
    assert [n.season for n in person_page(played, "Bob").history] == ["2", "1", "1"]


def test_an_unknown_season_or_person_is_refused():
    with pytest.raises(Refused, match="no such season"):
        league_page(league(), "9")
    with pytest.raises(Refused, match="roster"):
        person_page(league("Ann Bob", without=["Bob"]), "Bob")
