"""A league's records, and each person's bests."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from hostless.games.results import counted, dollars
from hostless.leagues.league import Night
from hostless.leagues.results import ScoredNight
from hostless.protocol.leagues import LeagueRecord, RecordHolder, RecordKind

_Marks = Iterator[tuple[float, str, Night]]
"""Figures as they were reached, the oldest first, each with its person and night."""


class _Kind(NamedTuple):
    title: str
    words: Callable[[float], str]
    marks: Callable[[Sequence[ScoredNight], Mapping[str, str]], _Marks]
    best: Callable[[Sequence[float]], float] = max


def records(nights: Sequence[ScoredNight], names: Mapping[str, str]) -> list[LeagueRecord]:
    """The best of each kind among the people in `names`, over nights that count."""
    found = []
    for name, kind in _KINDS.items():
        if marks := list(kind.marks(nights, names)):
            value = kind.best([mark[0] for mark in marks])
            holders: dict[str, RecordHolder] = {}
            for _, person, night in (mark for mark in marks if mark[0] == value):
                holder = RecordHolder(person, names[person], night.match, night.code)
                holders.setdefault(person, holder)
            found.append(
                LeagueRecord(name, kind.title, value, kind.words(value), list(holders.values()))
            )
    return found


def _wins(nights: Sequence[ScoredNight], names: Mapping[str, str], *, running: bool) -> _Marks:
    """A run is of the nights that a person played, so an absence does not end it."""
    wins: Counter[str] = Counter()
    for scored in nights:
        for person, result in scored.results.items():
            if result.place > 1:
                if running:
                    wins[person] = 0
            elif person in names:
                wins[person] += 1
                if wins[person] > running:  # One win is no run.
                    yield wins[person], person, scored.night


def _figures(figure: str, nights: Sequence[ScoredNight], names: Mapping[str, str]) -> _Marks:
    read = attrgetter(f"finish.{figure}")
    for scored in nights:
        for person, result in scored.results.items():
            if person in names and (value := read(result)) and value > 0:
                yield value, person, scored.night


def _count_of(noun: str) -> Callable[[float], str]:
    return lambda value: counted(int(value), noun)


_KINDS: dict[RecordKind, _Kind] = {
    "wins": _Kind("Most wins", _count_of("win"), partial(_wins, running=False)),
    "streak": _Kind("Most wins in a row", _count_of("win"), partial(_wins, running=True)),
    "correct": _Kind("Most right in a match", "{} right".format, partial(_figures, "correct")),
    "peak": _Kind("Highest score", lambda value: dollars(int(value)), partial(_figures, "peak")),
    "toss_outs": _Kind(
        "Most toss-outs in a match", _count_of("toss-out"), partial(_figures, "toss_outs")
    ),
    "survived": _Kind("Longest in the ring", _count_of("clue"), partial(_figures, "survived")),
    "fastest": _Kind("Fastest buzz", "{:.1f} ms".format, partial(_figures, "best_ms"), min),
}
