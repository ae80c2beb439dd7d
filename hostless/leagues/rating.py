"""Ratings, from openskill. They move only on a night that a person plays.

The model is Bradley-Terry with full pairing, which treats a match as a duel with each rival. A
night moves a rating by the mean of its duels: their sum throws a field of thirty thousands of
points apart. Plackett-Luce takes three times as much from the last of thirty as it gives the
winner, and partial pairing rates those who tie by the order in which they are listed.
"""

from collections import defaultdict

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from hostless.leagues.league import League
from hostless.leagues.results import ScoredNight, scored_nights
from hostless.protocol.leagues import Rating, Ratings

START = 1000
SETTLED_AFTER = 3
"""Rated nights."""

_MODEL = BradleyTerryFull()


def ratings(league: League) -> Ratings:
    skills: dict[str, BradleyTerryFullRating] = defaultdict(_MODEL.rating)
    lines = {p.id: Rating(p.id, p.name, START, True, [], []) for p in league.people}
    rated = [night for night in scored_nights(league) if night.rated]
    for index, night in enumerate(rated):
        for person in _rate(night, skills):
            if line := lines.get(person):
                line.nights.append(index)
                line.history.append(round(START * skills[person].mu / _MODEL.mu))
    people = [line for line in lines.values() if line.nights]
    for line in people:
        line.rating, line.provisional = line.history[-1], len(line.nights) < SETTLED_AFTER
    people.sort(key=lambda line: (-line.rating, line.name.casefold()))
    return Ratings([round(night.night.ending.ended) for night in rated], people)


def _rate(night: ScoredNight, skills: dict[str, BradleyTerryFullRating]) -> list[str]:
    """Move the skills of those who played, and name them. Waiting to enter shows no skill."""
    people = [person for person, result in night.results.items() if not result.finish.never_entered]
    places: list[float] = [night.results[person].place for person in people]
    summed = _MODEL.rate([[skills[person]] for person in people], ranks=places)
    duels = len(people) - 1
    for person, (after,) in zip(people, summed, strict=True):
        skill = skills[person]
        skill.mu += (after.mu - skill.mu) / duels
        skill.sigma += (after.sigma - skill.sigma) / duels
    return people
