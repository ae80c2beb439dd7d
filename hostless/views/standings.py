"""The standings of a finished match, and how it got there, from its record."""

from collections.abc import Sequence

from hostless.errors import Refused
from hostless.show.facts import Ended, Fact, ending
from hostless.views import addresses
from hostless.views.chart import chart
from hostless.views.log import log
from hostless.views.patch import View, section


def for_standings(code: str, match: str, facts: Sequence[Fact]) -> View:
    recorded = _ended(facts).standings
    rows = [
        section(**row | {"photo": addresses.photo(code, row["photo"])}) for row in recorded["rows"]
    ]
    first = {"winner": next(iter(recorded["winners"]), None)}
    return section(code=code, match=match, **recorded | first) | {"rows": rows}


def for_history(facts: Sequence[Fact]) -> View:
    return {"chart": chart(facts, _ended(facts)), "log": log(facts)}


def _ended(facts: Sequence[Fact]) -> Ended:
    """Until then the record holds secrets: the live response, and Arcade's real times."""
    if ended := ending(facts):
        return ended
    raise Refused("not_found", "No finished match has that address.")
