"""The standings for other programs: text for a group chat, and CSV for a spreadsheet."""

import csv
import io
import re
import unicodedata

from hostless.games import GAMES
from hostless.games.merits import MOST_SHARING
from hostless.games.results import counted
from hostless.protocol.section import as_json
from hostless.protocol.standings import Row, Standings
from hostless.views import addresses

LONGEST_TEXT = 2000
"""A Discord message, counted in UTF-16 units, as the strictest chats count."""

_BENCH_PLACES = 5
_BUZZING = {
    "attempts": "Buzz attempts",
    "early": "Early presses",
    "races_won": "Races won",
    "average_ms": "Average time (ms)",
    "best_ms": "Best time (ms)",
}
_BENCH = {
    "bench_score": "Bench score",
    "bench_right": "Bench right",
    "bench_answered": "Bench answers",
}
_READ_AS_A_VALUE = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)
# Where the decimal mark is a comma, Excel starts a new cell at a semicolon, even within quotes.
_FORMULA_AFTER_A_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


def as_csv(standings: Standings) -> bytes:
    sheet = io.StringIO()
    play = GAMES[standings.game].columns
    headings = {"place": "Place", "name": "Player", **play, **_BUZZING, "robot": "Robot"}
    headings |= {"note": "Note", **(_BENCH if standings.bench else {})}
    bench = {
        row.player: {f"bench_{name}": figure for name, figure in as_json(row).items()}
        for row in standings.bench
    }
    writer = csv.DictWriter(sheet, headings, extrasaction="ignore")
    writer.writerow(headings)
    for row in standings.rows:
        notes = ["removed"] * row.removed + ["match ended early"] * standings.early
        words = {"name": _text_cell(row.name), "note": ", ".join(notes)}
        writer.writerow(as_json(row) | words | bench.get(row.player, {}))
    # Without the byte-order mark, Excel reads the file in the system's old code page.
    return sheet.getvalue().encode("utf-8-sig")


def as_text(standings: Standings, origin: str | None) -> str:
    """With too much to say, the last places lose their figures, and then their lines."""
    rows = standings.rows
    link = origin and origin.rstrip("/") + addresses.standings(standings.code, standings.match)
    head, foot = _headlines(standings), _honours(standings) + ([link] if link else [])
    full = [f"{_placing(row)}: {GAMES[standings.game].summary(as_json(row))}" for row in rows]
    brief = [_placing(row) for row in rows]
    counts = range(len(rows), -1, -1)
    drafts = [full[:n] + brief[n:] for n in counts]
    drafts += [[*brief[:n], f"and {len(rows) - n} more"] for n in counts[1:]]
    for lines in drafts:
        text = "\n".join([*head, *lines, *foot])
        if len(text.encode("utf-16-le")) // 2 <= LONGEST_TEXT:
            break
    return text


def _text_cell(name: str) -> str:
    """An apostrophe stops a spreadsheet from making a formula, number or date of a name."""
    plain = unicodedata.normalize("NFKC", name)
    starts_as_text = plain[0].isalpha() or unicodedata.category(plain[0]) == "So"
    name = _FORMULA_AFTER_A_SEMICOLON.sub(";'", name)
    return name if starts_as_text and not _READ_AS_A_VALUE.match(plain) else f"'{name}"


def _headlines(standings: Standings) -> list[str]:
    rows = standings.rows
    sizes = f"{counted(len(rows), 'player')}, {counted(standings.clues, 'clue')}"
    sizes += ", ended early" * standings.early
    lines = [f"Hostless {standings.game.title()} ({standings.mode}): {sizes}"]
    if won := [_name(row) for row in rows if row.player in standings.winners]:
        *others, last = won
        lines.append(
            f"{', '.join(others)} and {last} share the win!" if others else f"{last} wins!"
        )
    timed = [(row.best_ms, row) for row in rows if row.best_ms is not None]
    if timed and all(award.kind != "fastest" for award in standings.awards):
        ms, fastest = min(timed, key=lambda pair: pair[0])
        lines.append(f"Fastest buzz: {_name(fastest)}, {ms:.1f} ms")
    return lines


def _honours(standings: Standings) -> list[str]:
    """A line for each award, and one for the top of the bench's table."""
    names = {row.player: _name(row) for row in standings.rows}
    lines = []
    for award in standings.awards:
        count, named = len(award.players), ", ".join(names[p] for p in award.players)
        who = named if count <= MOST_SHARING else counted(count, "player")
        lines.append(f"{award.title}: {who}. {award.sentence}")
    if top := [row for row in standings.bench if row.score][:_BENCH_PLACES]:
        places = (f"{row.place}. {names[row.player]} ({row.score:,})" for row in top)
        lines.append(f"The bench: {', '.join(places)}")
    return lines


def _placing(row: Row) -> str:
    return f"{row.place}. {_name(row)}{' (removed)' * row.removed}"


def _name(row: Row) -> str:
    """Invisible marks stop @everyone from calling the chat, and Hebrew from turning the line."""
    name = row.name.replace("@", "@\N{ZERO WIDTH SPACE}")
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        name = f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
    return f"{name} (robot)" if row.robot else name
