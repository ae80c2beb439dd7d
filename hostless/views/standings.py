"""The standings of a finished match, and how it got there, from its record."""

from collections.abc import Sequence

from hostless.errors import Refused
from hostless.games import GAMES
from hostless.protocol.section import joined_type
from hostless.protocol.standings import History, Row, Standings
from hostless.show.facts import Ended, Fact, ending
from hostless.structs import replace
from hostless.views import addresses
from hostless.views.chart import chart
from hostless.views.log import log


def for_standings(code: str, match: str, facts: Sequence[Fact]) -> Standings:
    stored = _ended(facts).standings
    row_type = joined_type(Row, GAMES[stored["game"]].result_type)
    rows = [row_type(**row) for row in stored["rows"]]
    for row in rows:
        row.photo = row.photo and addresses.photo(code, row.photo)
    winner = next(iter(stored["winners"]), None)
    return replace(Standings(code, match, **stored), rows=rows, winner=winner)


def for_history(facts: Sequence[Fact]) -> History:
    return History(chart(facts, _ended(facts)), log(facts))


def _ended(facts: Sequence[Fact]) -> Ended:
    """Until then the record holds secrets: the live response, and Arcade's real times."""
    if ended := ending(facts):
        return ended
    raise Refused("not_found", "No finished match has that address.")
