"""Ratings, from openskill. They move only on a night that a person plays."""

from collections import defaultdict

from openskill.models import PlackettLuce

from hostless.leagues.league import League
from hostless.leagues.results import scored_nights
from hostless.protocol.leagues import Rating, Ratings

START = 1000
SETTLED_AFTER = 3
"""Rated nights."""


def ratings(league: League) -> Ratings:
    model = PlackettLuce()
    skills = defaultdict(model.rating)
    lines = {p.id: Rating(p.id, p.name, START, True, [], []) for p in league.people}
    rated = [night for night in scored_nights(league) if night.rated]
    for index, night in enumerate(rated):
        places = {p: r.place for p, r in night.results.items() if not r.finish.never_entered}
        after = model.rate([[skills[person]] for person in places], ranks=list(places.values()))
        for person, (skill,) in zip(places, after, strict=True):
            skills[person] = skill
            if line := lines.get(person):
                line.rating = round(START * skill.mu / model.mu)
                line.nights.append(index)
                line.history.append(line.rating)
                line.provisional = len(line.nights) < SETTLED_AFTER
    people = [line for line in lines.values() if line.nights]
    people.sort(key=lambda line: (-line.rating, line.name.casefold()))
    return Ratings([round(night.night.ending.ended) for night in rated], people)
