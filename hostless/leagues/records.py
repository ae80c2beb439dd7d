"""A league's records, and each person's bests."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from hostless.games.results import counted, dollars
from hostless.leagues.league import Finish, Night
from hostless.leagues.results import ScoredNight
from hostless.protocol.leagues import LeagueRecord, RecordHolder, RecordKind


class _Played(NamedTuple):
    """Each time that anyone played, the oldest first. Columns are quicker to search than rows."""

    people: list[str]
    nights: list[Night]
    finishes: list[Finish]
    won: list[bool]


class _Kind(NamedTuple):
    title: str
    words: Callable[[float], str]
    figures: Callable[[_Played], Iterator[float | None]]
    """One for each time played. Nothing, or 0, is no record."""
    best: Callable[[Sequence[float]], float] = max


def records(nights: Sequence[ScoredNight], names: Mapping[str, str]) -> list[LeagueRecord]:
    """The best of each kind among the people in `names`, over nights that count."""
    played = _played(nights, names)
    found = (_record(kind, played, names) for kind in _KINDS)
    return [record for record in found if record]


def _played(nights: Sequence[ScoredNight], names: Mapping[str, str]) -> _Played:
    played = _Played([], [], [], [])
    for scored in nights:
        people = [person for person in scored.results if person in names]
        results = [scored.results[person] for person in people]
        played.people.extend(people)
        played.nights.extend([scored.night] * len(people))
        played.finishes.extend([result.finish for result in results])
        played.won.extend([result.won for result in results])
    return played


def _record(name: RecordKind, played: _Played, names: Mapping[str, str]) -> LeagueRecord | None:
    kind = _KINDS[name]
    figures = list(kind.figures(played))
    if not (reached := list(filter(None, figures))) or (value := kind.best(reached)) <= 0:
        return None
    holders: dict[str, RecordHolder] = {}
    for n in [n for n, figure in enumerate(figures) if figure == value]:
        if (person := played.people[n]) not in holders:
            night = played.nights[n]
            holders[person] = RecordHolder(person, names[person], night.match, night.code)
    return LeagueRecord(name, kind.title, value, kind.words(value), list(holders.values()))


def _wins(played: _Played) -> Iterator[int]:
    wins: Counter[str] = Counter()
    for person, won in zip(played.people, played.won, strict=True):
        if won:
            wins[person] += 1
        yield won and wins[person]


def _runs(played: _Played) -> Iterator[int]:
    """A run is of two or more of the nights that a person played, so no absence ends it."""
    runs: dict[str, int] = {}
    for person, won in zip(played.people, played.won, strict=True):
        run = runs[person] = runs.get(person, 0) + 1 if won else 0
        yield run if run > 1 else 0


def _column(figure: str, played: _Played) -> Iterator[float | None]:
    return map(attrgetter(figure), played.finishes)


def _peaks(played: _Played) -> Iterator[int]:
    """A team's score is no member's own."""
    return (0 if finish.team else finish.peak for finish in played.finishes)


def _count_of(noun: str) -> Callable[[float], str]:
    return lambda value: counted(int(value), noun)


_KINDS: dict[RecordKind, _Kind] = {
    "wins": _Kind("Most wins", _count_of("win"), _wins),
    "streak": _Kind("Most wins in a row", _count_of("win"), _runs),
    "correct": _Kind("Most right in a match", "{} right".format, partial(_column, "correct")),
    "peak": _Kind("Highest score", lambda value: dollars(int(value)), _peaks),
    "toss_outs": _Kind(
        "Most toss-outs in a match", _count_of("toss-out"), partial(_column, "toss_outs")
    ),
    "survived": _Kind("Longest in the ring", _count_of("clue"), partial(_column, "survived")),
    "fastest": _Kind("Fastest buzz", "{:.1f} ms".format, partial(_column, "best_ms"), min),
}
