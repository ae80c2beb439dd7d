"""A league's pages as plain text, for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from rich.cells import cell_len, set_cell_size

from hostless.games.results import counted
from hostless.leagues.exports import figure, tie_break
from hostless.protocol.leagues import LeagueNight, LeaguePage, PersonPage, Rating, Ratings


def league(page: LeaguePage, ratings: Ratings) -> Iterator[str]:
    names = {person.id: person.name for person in page.people}
    rated = {line.person: _rating(line) for line in ratings.people}
    season = next(season for season in page.seasons if season.id == page.season)
    yield f"{page.name} ({page.code}), {season.name}: {counted(season.nights, 'night')}"
    yield page.rules
    yield from _section(
        "PLACE PLAYER POINTS NIGHTS WINS RATING TIE-BREAK",
        (
            (r.place, r.name, figure(r.points), r.nights, r.wins, rated.get(r.person), tie_break(r))
            for r in page.table
        ),
    )
    if absent := names.keys() - {row.person for row in page.table}:
        yield "\nNot yet played this season: " + ", ".join(names[p] for p in names if p in absent)
    yield from _section(
        "RECORD BEST HOLDERS",
        ((r.title, r.text, ", ".join(h.name for h in r.holders)) for r in page.records),
    )
    nights = (_night(night, names) for night in page.nights)
    yield from _section("MATCH ENDED GAME PEOPLE FIRST NOTE", nights)
    yield from _section(
        "SEASON NAME NIGHTS COUNTING",
        ((s.id, s.name, s.nights, f"best {s.best}" if s.best else "all") for s in page.seasons),
    )


def person(page: PersonPage, rating: Rating | None) -> Iterator[str]:
    who = page.person
    rated = f"rated {_rating(rating)}" if rating else "unrated"
    yield f"{who.name}: {counted(who.nights, 'night')}, {counted(who.wins, 'win')}, {rated}"
    yield from _section(
        "MATCH ENDED SEASON PLACE POINTS COUNTED",
        (
            (
                *(n.match, _day(n.ended), n.season, f"{n.place} of {n.people}"),
                *(figure(n.points), "yes" if n.counted else "no"),
            )
            for n in page.history
        ),
    )
    yield from _section(
        "AGAINST AHEAD BEHIND LEVEL",
        ((h.name, h.ahead, h.behind, h.level) for h in page.head_to_heads),
    )
    yield from _section("RECORD BEST", ((best.title, best.text) for best in page.bests))


def columns(headings: str, rows: Iterable[Sequence[object]]) -> list[str]:
    """Rows in columns under their headings, or nothing if there are none."""
    cells = [headings.split(), *(["-" if c is None else str(c) for c in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells if cells[1:]]


def _section(headings: str, rows: Iterable[Sequence[object]]) -> list[str]:
    lines = columns(headings, rows)
    return ["", *lines] if lines else []


def _rating(line: Rating) -> str:
    return f"{line.rating}{'?' * line.provisional}"


def _night(night: LeagueNight, names: dict[str, str]) -> Sequence[object]:
    first = ", ".join(names[person] for person in night.winners)
    notes = (
        ["void"] if night.void else ["ended early"] * night.early + ["unrated"] * (not night.rated)
    )
    return night.match, _day(night.ended), night.game, night.people, first, ", ".join(notes)


def _day(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000):%Y-%m-%d}"
