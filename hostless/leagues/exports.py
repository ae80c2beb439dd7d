"""A league's table for other programs: text for a group chat, and CSV for a spreadsheet."""

from hostless.games.results import counted
from hostless.protocol.leagues import LeaguePage, Ratings, TableRow
from hostless.protocol.section import as_json
from hostless.sharing import chat_message, chat_name, sheet, text_cell

_HEADINGS = {
    "place": "Place",
    "name": "Player",
    "points": "Points",
    "nights": "Nights",
    "counted": "Nights counted",
    "wins": "Wins",
    "rating": "Rating",
    "tie_break": "Tie-break",
}
_TIE_BREAKS = {"wins": "wins", "head_to_head": "head-to-head", None: ""}


def as_csv(page: LeaguePage, ratings: Ratings) -> bytes:
    rated = {line.person: line.rating for line in ratings.people}
    rows = (
        as_json(row)
        | {
            "name": text_cell(row.name),
            "points": figure(row.points),
            "rating": rated.get(row.person),
            "tie_break": tie_break(row),
        }
        for row in page.table
    )
    return sheet(_HEADINGS, rows)


def as_text(page: LeaguePage, origin: str | None) -> str:
    season = next(season for season in page.seasons if season.id == page.season)
    head = f"{chat_name(page.name)}, {chat_name(season.name)}: {counted(season.nights, 'night')}"
    if season.best and season.best < season.nights:
        head += f", best {season.best} counting"
    brief = [f"{row.place}. {chat_name(row.name)}: {_points(row)}" for row in page.table]
    full = [
        f"{line} ({counted(row.nights, 'night')}, {counted(row.wins, 'win')})"
        for line, row in zip(brief, page.table, strict=True)
    ]
    link = [f"{origin.rstrip('/')}/leagues/{page.code}"] if origin else []
    return chat_message([head], full, brief, link)


def figure(points: float) -> str:
    """Points are whole or end in a half."""
    return f"{points:.1f}".removesuffix(".0")


def tie_break(row: TableRow) -> str:
    return _TIE_BREAKS[row.tie_break]


def _points(row: TableRow) -> str:
    return f"{figure(row.points)} point{'s' * (row.points != 1)}"
