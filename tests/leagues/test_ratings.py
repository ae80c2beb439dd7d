"""Ratings: crowds, absences, ties, and who is left unrated."""

import random
from statistics import correlation

from openskill.models import BradleyTerryFull

from hostless.leagues import Rater, ratings
from tests.leagues.nights import DAY, league, night

CROWD = [f"P{n}" for n in range(30)]


def rated(of):
    return {line.name: line.rating for line in ratings(of).people}


def test_every_place_of_thirty_counts_and_a_night_weighs_as_much_as_a_duel():
    crowd, duel = rated(league(" ".join(CROWD))), rated(league("P0 P29"))
    assert list(crowd) == CROWD
    assert len(set(crowd.values())) == 30
    assert (crowd["P0"], crowd["P29"]) == (duel["P0"], duel["P29"]) == (1105, 895)


def test_those_who_tie_are_rated_alike():
    teams = " ".join("=".join(CROWD[n : n + 10]) for n in (0, 10, 20))
    assert list(rated(league(teams)).values()) == [1073] * 10 + [1000] * 10 + [927] * 10


def test_an_absence_moves_nothing_and_leaves_a_gap_in_the_history():
    found = ratings(league("Ann Bob", "Bob Cy", "Cy Bob", "Bob Ann"))
    ann, bob = (next(line for line in found.people if line.name == n) for n in ("Ann", "Bob"))
    assert found.dates == [0, DAY, 2 * DAY, 3 * DAY]
    assert (ann.nights, ann.provisional, bob.provisional) == ([0, 3], True, False)
    assert ann.history == [rated(league("Ann Bob", "Bob Cy"))["Ann"], ann.rating]


def test_ratings_find_the_true_order_among_people_who_often_stay_away():
    luck = random.Random(1)
    skill = {f"P{n}": luck.gauss(0, 1) for n in range(60)}
    fields = (luck.sample(list(skill), 30) for _ in range(40))
    orders = (sorted(field, key=lambda p: luck.gauss(-skill[p], 1)) for field in fields)
    found = rated(league(*map(" ".join, orders)))
    assert correlation(list(skill.values()), [found[p] for p in skill]) > 0.9
    assert 0 < min(found.values()) < max(found.values()) < 2000


def test_robots_voided_matches_and_waiting_to_enter_are_not_rated():
    waited = night(1, "bot Ann bot Bob Cy", never_entered={"Cy": True})
    played = league("Bob bot", waited, night(2, "Bob Ann", void=True))
    assert rated(played) == rated(league("Ann Bob"))


def test_a_match_with_a_junior_is_unrated_if_the_league_says_so():
    family = night(0, "Kit Ann", junior={"Kit": True})
    assert rated(league(family)) == {"Kit": 1105, "Ann": 895}
    assert rated(league(family, rate_juniors=False)) == {}


def test_removing_a_person_leaves_the_others_ratings():
    nights = ("Ann Bob Cy", "Bob Cy Ann", "Cy Bob")
    whole = rated(league(*nights))
    assert rated(league(*nights, without=["Bob"])) == {"Ann": whole["Ann"], "Cy": whole["Cy"]}


def test_a_rater_that_goes_on_from_its_last_agrees_with_a_fresh_one():
    first, second, third = night(0, "Ann Bob Cy"), night(2, "Cy=Ann Bob"), night(3, "Bob Di")
    changes = [
        league(first, second),
        league(first, second, third),
        league(first, second, third, without=["Ann"]),
        league(first, night(1, "Di Ann"), second, third),
        league(first, night(2, "Cy Ann Bob"), third),
        league(first),
        league(),
    ]
    rater = Rater()
    assert [rater.ratings(each) for each in changes] == [ratings(each) for each in changes]


def test_a_duel_is_rated_exactly_as_openskill_rates_it():
    model = BradleyTerryFull()
    teams = [[model.rating()], [model.rating()]]
    for ranks in ([1, 2], [1, 1], [2, 1], [1, 2]):
        teams = model.rate(teams, ranks=ranks)
    found = rated(league("Ann Bob", "Ann=Bob", "Bob Ann", "Ann Bob"))
    assert [found["Ann"], found["Bob"]] == [round(40 * own.mu) for (own,) in teams]
