"""A season's table: points from each person's best nights, then wins, then head-to-head."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby

from hostless.leagues.league import Season
from hostless.leagues.results import Result, ScoredNight
from hostless.protocol.leagues import TableRow


def table(
    season: Season, nights: Sequence[ScoredNight], names: Mapping[str, str]
) -> list[TableRow]:
    """`nights` are those of the season that count, and `names` is the roster."""
    played: dict[str, list[Result]] = defaultdict(list)
    for night in nights:
        for person, result in night.results.items():
            if person in names:
                played[person].append(result)
    rows = [_row(person, names[person], each, season) for person, each in played.items()]
    rows.sort(key=lambda row: (-row.points, -row.wins, row.name.casefold()))
    placed: list[TableRow] = []
    for _, group in groupby(rows, key=lambda row: row.points):
        same_points = list(group)
        for _, group_by_wins in groupby(same_points, key=lambda row: row.wins):
            level = list(group_by_wins)
            margins = _margins({row.person for row in level}, nights)
            for row in level:
                ahead = sum(margin > margins[row.person] for margin in margins.values())
                row.place = len(placed) + 1 + ahead
                if len(set(margins.values())) > 1:
                    row.tie_break = "head_to_head"
                elif len(level) < len(same_points):
                    row.tie_break = "wins"
            placed += sorted(level, key=lambda row: row.place)
    return placed


def best_nights(results: Sequence[Result], season: Season) -> list[int]:
    """The indexes of those of one person's results that count. Of equals, the earlier does."""
    return sorted(range(len(results)), key=lambda n: -results[n].points)[: season.best]


def rules(season: Season) -> str:
    best = "best night counts" if season.best == 1 else f"best {season.best} nights count"
    counting = f"Each person's {best}." if season.best else "Every night counts."
    return (
        "In a match of N people, first place earns N points and last earns 1. Those who tie split"
        f" the points of their places, and robots are left out. {counting}"
        " Ties in the table go to wins, then head-to-head."
    )


def _row(person: str, name: str, results: Sequence[Result], season: Season) -> TableRow:
    best = sorted([result.points for result in results], reverse=True)[: season.best]
    wins = sum([result.won for result in results])
    return TableRow(person, name, 0, sum(best), len(results), len(best), wins)


def _margins(level: Collection[str], nights: Sequence[ScoredNight]) -> dict[str, int]:
    """How many more times each finished ahead of one of the others than behind one."""
    margins = dict.fromkeys(level, 0)
    for night in nights if len(level) > 1 else ():
        places = {p: night.results[p].place for p in level if p in night.results}
        for person, place in places.items():
            margins[person] += sum((place < other) - (place > other) for other in places.values())
    return margins
