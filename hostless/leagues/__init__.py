"""Leagues: tables, ratings and records, worked out from how their matches ended. Pure."""

from hostless.leagues.exports import as_csv
from hostless.leagues.hosts import form
from hostless.leagues.league import Ending, Finish, League, Night, Person, Season
from hostless.leagues.pages import league_page, person_page
from hostless.leagues.rating import Rater, ratings

__all__ = [
    "Ending",
    "Finish",
    "League",
    "Night",
    "Person",
    "Rater",
    "Season",
    "as_csv",
    "form",
    "league_page",
    "person_page",
    "ratings",
]
