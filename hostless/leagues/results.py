"""Who came where on each night, robots aside, and what that earned."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from hostless.leagues.league import Finish, League, Night, Season


class Result(Struct, frozen=True, gc=False):
    place: int
    """Among the people who played, from 1."""
    points: float
    won: bool
    finish: Finish


class ScoredNight(Struct, frozen=True):
    night: Night
    season: Season
    results: dict[str, Result]
    """By person, best first. A guest, who is on no roster, has an id for this night alone."""
    counts: bool
    rated: bool


def scored_nights(league: League) -> list[ScoredNight]:
    """All of a league's nights, the oldest first."""
    seasons = in_order(league.seasons)
    starts = [season.starts for season in seasons]
    scored = []
    for night in sorted(league.nights, key=lambda night: (night.ending.ended, night.match)):
        season = seasons[max(bisect_right(starts, night.ending.ended) - 1, 0)]
        results = _results(night)
        counts = bool(results) and night.ending.clues > 0 and not night.void
        rated = counts and sum(not r.finish.never_entered for r in results.values()) > 1
        if not league.rate_juniors and any(row.junior for row in night.ending.rows):
            rated = False
        scored.append(ScoredNight(night, season, results, counts, rated))
    return scored


def counting_nights(league: League) -> list[ScoredNight]:
    return [night for night in scored_nights(league) if night.counts]


def in_order(seasons: Sequence[Season]) -> list[Season]:
    return sorted(seasons, key=attrgetter("starts"))


def _results(night: Night) -> dict[str, Result]:
    """Of N people the first earns N and the last 1. Those who tie split their places' points.

    Someone who sat in two seats is one person, at the better place.
    """
    finishes: dict[str, Finish] = {}
    for row in sorted(night.ending.rows, key=attrgetter("place")):
        if not row.robot:
            finishes.setdefault(night.people.get(row.player) or f"{night.match} {row.player}", row)
    places = [row.place for row in finishes.values()]
    results = {}
    for person, row in finishes.items():
        first, last = bisect_left(places, row.place) + 1, bisect_right(places, row.place)
        results[person] = Result(first, len(places) + 1 - (first + last) / 2, first == 1, row)
    return results
