"""Ratings, from openskill. They move only on a night that a person plays.

The model is Bradley-Terry with full pairing, which treats a match as a duel with each rival. A
night moves a rating by the mean of its duels: their sum throws a field of thirty thousands of
points apart. Plackett-Luce takes three times as much from the last of thirty as it gives the
winner, and partial pairing rates those who tie by the order in which they are listed.
"""

from collections import defaultdict
from typing import Self

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from hostless.leagues.league import League, Person
from hostless.leagues.results import scored_nights
from hostless.protocol.leagues import Rating, Ratings

START = 1000
SETTLED_AFTER = 3
"""Rated nights."""

_MODEL = BradleyTerryFull()


class _Uncopied(list[list[BradleyTerryFullRating]]):
    """Teams that openskill may change in place. Copying them takes it as long as rating them."""

    def __deepcopy__(self, _: object) -> Self:
        return self


_Field = list[tuple[str, float]]
"""Each person who played on a night, with their place. Waiting to enter shows no skill."""


class Rater:
    """Works out ratings, going on from its last if a league has only gained nights since."""

    def __init__(self) -> None:
        self._start_again()

    def ratings(self, league: League) -> Ratings:
        rated = [night for night in scored_nights(league) if night.rated]
        fields: list[_Field] = [
            [(p, each.place) for p, each in night.results.items() if not each.finish.never_entered]
            for night in rated
        ]
        if fields[: len(self._fields)] != self._fields:
            self._start_again()
        for field in fields[len(self._fields) :]:
            self._rate(field)
        people = [self._line(person) for person in league.people if person.id in self._nights]
        people.sort(key=lambda line: (-line.rating, line.name.casefold()))
        return Ratings([round(night.night.ending.ended) for night in rated], people)

    def _start_again(self) -> None:
        self._fields: list[_Field] = []
        self._skills: dict[str, BradleyTerryFullRating] = defaultdict(_MODEL.rating)
        self._nights: dict[str, list[int]] = defaultdict(list)
        self._histories: dict[str, list[int]] = defaultdict(list)

    def _rate(self, field: _Field) -> None:
        teams = _Uncopied([self._skills[person]] for person, _ in field)
        before = [(skill, skill.mu, skill.sigma) for (skill,) in teams]
        after = _MODEL.rate(teams, ranks=[place for _, place in field])
        duels, index, scale = len(field) - 1, len(self._fields), START / _MODEL.mu
        for (person, _), (skill, mu, sigma), (summed,) in zip(field, before, after, strict=True):
            skill.mu = mu = mu + (summed.mu - mu) / duels
            skill.sigma = sigma + (summed.sigma - sigma) / duels
            self._nights[person].append(index)
            self._histories[person].append(round(scale * mu))
        self._fields.append(field)

    def _line(self, person: Person) -> Rating:
        nights, history = self._nights[person.id].copy(), self._histories[person.id].copy()
        provisional = len(nights) < SETTLED_AFTER
        return Rating(person.id, person.name, history[-1], provisional, nights, history)


def ratings(league: League) -> Ratings:
    return Rater().ratings(league)
