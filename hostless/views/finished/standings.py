"""The standings of a finished match, and how it got there, from its record."""

from collections.abc import Container, Iterable, Sequence

from hostless.errors import Refused
from hostless.games import GAMES
from hostless.protocol.bench import BenchRow
from hostless.protocol.section import joined_type
from hostless.protocol.stages import Award
from hostless.protocol.standings import History, Row, Standings
from hostless.protocol.teams import TeamRow
from hostless.show.facts import Ended, Fact, Happened, ending
from hostless.structs import replace
from hostless.views import addresses
from hostless.views.finished.accuracy import accuracy
from hostless.views.finished.chart import chart
from hostless.views.finished.log import log
from hostless.views.teams import spread


def for_standings(code: str, match: str, facts: Sequence[Fact]) -> Standings:
    stored = completed_ending(facts).standings
    row_type = joined_type(Row, GAMES[stored["game"]].result_type)
    rows = [row_type(**row) for row in stored["rows"]]
    for row in rows:
        row.photo = row.photo and addresses.photo(code, row.photo)
    awards = [Award(**award) for award in stored.get("awards", ())]
    winner = next(iter(stored["winners"]), None)
    bench = [BenchRow(**row) for row in stored.get("bench", ())]
    teams = [TeamRow(**row) for row in stored.get("teams", ())]
    standings = Standings(code, match, **stored)
    return replace(standings, rows=rows, bench=bench, winner=winner, awards=awards, teams=teams)


def for_history(facts: Sequence[Fact]) -> History:
    """A team's money is told of each who was in it at the end, as in the standings."""
    ended = _ended(facts)
    seats: dict[str, list[str]] = {}
    for row in ended.standings["rows"]:
        seats.setdefault(row.get("team") or row["player"], []).append(row["player"])

    def seats_of(contestant: str) -> Iterable[str]:
        return seats.get(contestant, (contestant,))

    stays = spread(chart(facts, ended), seats_of)
    return History(stays, log(facts, seats_of), accuracy=accuracy(facts, ended))


def is_complete(ended: Ended) -> bool:
    """Whether an ending has all of the standings. The first release stored less."""
    return "early" in ended.standings


def completed_ending(facts: Sequence[Fact]) -> Ended:
    """A match's ending, with whatever it does not say worked out from the other facts."""
    if is_complete(ended := _ended(facts)):
        return ended
    events = [event for fact in facts if isinstance(fact, Happened) for event in fact.events]
    # A walk-back can undo a removal, so it is the last of these two that counts.
    last = {e.player: e.kind for e in events if e.kind in ("removal", "returned")}
    stored = ended.standings
    rows = [row | {"removed": last.get(row["player"]) == "removal"} for row in stored["rows"]]
    ring = [row for row in rows if row["player"] in ended.ring]
    early = not ring or GAMES[stored["game"]].ended_early(ring, {event.kind for event in events})
    return replace(ended, standings=stored | {"rows": rows, "early": early})


def with_kept_photos(ended: Ended, kept: Container[str]) -> Ended:
    """An ending without the photos that have since been deleted, which its record still names."""
    stored = ended.standings
    rows = [row if row.get("photo") in kept else row | {"photo": None} for row in stored["rows"]]
    return replace(ended, standings=stored | {"rows": rows})


def not_finished() -> Refused:
    return Refused("not_found", "No finished match has that address.")


def _ended(facts: Sequence[Fact]) -> Ended:
    """Until then the record holds secrets: the live response, and Arcade's real times."""
    if ended := ending(facts):
        return ended
    raise not_finished()
