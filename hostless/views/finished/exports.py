"""The standings for other programs: text for a group chat, and CSV for a spreadsheet."""

from typing import NamedTuple

from hostless.games import GAMES
from hostless.games.merits import MOST_SHARING
from hostless.games.results import counted, dollars
from hostless.protocol.section import as_json
from hostless.protocol.standings import Row, Standings
from hostless.protocol.teams import TeamRow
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
    teams = {team.team: text_cell(team.name) for team in standings.teams}
    headings = {"place": "Place", "name": "Player", **({"team": "Team"} if teams else {})}
    headings |= {**play, **_BUZZING, "robot": "Robot"}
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
        words["team"] = teams.get(row.team or "", "")
        rows.append(as_json(row) | words | bench.get(row.player, {}))
    return sheet(headings, rows)


def as_text(standings: Standings, origin: str | None) -> str:
    """With too much to say, the last places lose their figures, and then their lines."""
    link = origin and origin.rstrip("/") + addresses.standings(standings.code, standings.match)
    head, foot = _headlines(standings), _honours(standings) + ([link] if link else [])
    lines = [_of_a_team(team, standings) for team in standings.teams]
    lines += [_of_a_player(row, standings) for row in standings.rows if not row.team]
    lines.sort(key=lambda line: line.place)
    return chat_message(head, [line.full for line in lines], [line.brief for line in lines], foot)


class _Line(NamedTuple):
    place: int
    brief: str
    full: str


def _of_a_player(row: Row, standings: Standings) -> _Line:
    brief = f"{row.place}. {_marked(row)}"
    return _Line(row.place, brief, f"{brief}: {GAMES[standings.game].summary(as_json(row))}")


def _of_a_team(team: TeamRow, standings: Standings) -> _Line:
    brief = f"{team.place}. {chat_name(team.name)}: {dollars(team.score)}"
    members = ", ".join(_marked(row) for row in standings.rows if row.team == team.team)
    alone = members == chat_name(team.name)
    return _Line(team.place, brief, brief if alone else f"{brief} ({members})")


def _headlines(standings: Standings) -> list[str]:
    rows = standings.rows
    sizes = f"{counted(len(rows), 'player')}, {counted(standings.clues, 'clue')}"
    sizes = f"{counted(len(standings.teams), 'team')}, {sizes}" if standings.teams else sizes
    sizes += ", ended early" * standings.early
    lines = [f"Hostless {standings.game.title()} ({standings.mode}): {sizes}"]
    names = _names(standings)
    winners = dict.fromkeys(r.team or r.player for r in rows if r.player in standings.winners)
    if won := [names[winner] for winner in winners]:
        *others, last = won
        alone = f"{last} won!" if standings.teams else f"{last} wins!"  # A team may be plural.
        lines.append(f"{', '.join(others)} and {last} share the win!" if others else alone)
    timed = [(row.best_ms, row) for row in rows if row.best_ms is not None]
    if timed and all(award.kind != "fastest" for award in standings.awards):
        ms, fastest = min(timed, key=lambda pair: pair[0])
        lines.append(f"Fastest buzz: {_name(fastest)}, {ms:.1f} ms")
    return lines


def _honours(standings: Standings) -> list[str]:
    """A line for each award, and one for the top of the bench's table."""
    names, lines = _names(standings), []
    for award in standings.awards:
        holders = award.teams or award.players
        count, named = len(holders), ", ".join(names[each] for each in holders)
        who = named if count <= MOST_SHARING else counted(count, "player")
        lines.append(f"{award.title}: {who}. {award.sentence}")
    if top := [row for row in standings.bench if row.score][:_BENCH_PLACES]:
        places = (f"{row.place}. {names[row.player]} ({row.score:,})" for row in top)
        lines.append(f"The bench: {', '.join(places)}")
    return lines


def _names(standings: Standings) -> dict[str, str]:
    """Of players and teams alike, by id."""
    teams = {team.team: chat_name(team.name) for team in standings.teams}
    return teams | {row.player: _name(row) for row in standings.rows}


def _marked(row: Row) -> str:
    return f"{_name(row)}{' (junior)' * row.junior}{' (removed)' * row.removed}"


def _name(row: Row) -> str:
    name = chat_name(row.name)
    return f"{name} (robot)" if row.robot else name
