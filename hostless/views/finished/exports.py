"""The standings for other programs: text for a group chat, and CSV for a spreadsheet."""

from hostless.games import GAMES
from hostless.games.merits import MOST_SHARING
from hostless.games.results import counted
from hostless.protocol.section import as_json
from hostless.protocol.standings import Row, Standings
from hostless.sharing import chat_message, chat_name, sheet, text_cell
from hostless.views import addresses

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


def as_csv(standings: Standings) -> bytes:
    play = GAMES[standings.game].columns
    headings = {"place": "Place", "name": "Player", **play, **_BUZZING, "robot": "Robot"}
    headings |= {"note": "Note", **(_BENCH if standings.bench else {})}
    bench = {
        row.player: {f"bench_{name}": figure for name, figure in as_json(row).items()}
        for row in standings.bench
    }
    rows = []
    for row in standings.rows:
        notes = (
            ["junior"] * row.junior
            + ["removed"] * row.removed
            + ["match ended early"] * standings.early
        )
        words = {"name": text_cell(row.name), "note": ", ".join(notes)}
        rows.append(as_json(row) | words | bench.get(row.player, {}))
    return sheet(headings, rows)


def as_text(standings: Standings, origin: str | None) -> str:
    """With too much to say, the last places lose their figures, and then their lines."""
    rows = standings.rows
    link = origin and origin.rstrip("/") + addresses.standings(standings.code, standings.match)
    head, foot = _headlines(standings), _honours(standings) + ([link] if link else [])
    full = [f"{_placing(row)}: {GAMES[standings.game].summary(as_json(row))}" for row in rows]
    brief = [_placing(row) for row in rows]
    return chat_message(head, full, brief, foot)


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
    return f"{row.place}. {_name(row)}{' (junior)' * row.junior}{' (removed)' * row.removed}"


def _name(row: Row) -> str:
    name = chat_name(row.name)
    return f"{name} (robot)" if row.robot else name
