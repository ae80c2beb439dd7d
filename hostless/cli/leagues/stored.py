"""The stored leagues, found by the names that a person would type."""

import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from hostless import folders
from hostless.errors import UserError
from hostless.leagues import League, Night, Person, Season
from hostless.protocol.organising import Change
from hostless.show.seats.names import is_among
from hostless.store import Store, StoredLeague

_T = TypeVar("_T")


def listed(data: Path | None) -> list[StoredLeague]:
    async def read(store: Store) -> list[StoredLeague]:
        return [await store.find_league(code) for code in await store.league_codes()]

    return run(data, read) if Store(data or folders.default_data()).path.exists() else []


def named(data: Path | None, name: str) -> StoredLeague:
    leagues = listed(data)
    found = [each for each in leagues if each.code == name.strip().upper()]
    found = found or [each for each in leagues if is_among(name, [each.name])]
    return _one({each.code: each for each in found}, "league", name, "`hostless leagues`")


def find(data: Path | None, name: str) -> League:
    code = named(data, name).code
    return run(data, lambda store: store.league(code))


def person(league: League, name: str) -> Person:
    found = [each for each in league.people if each.id == name]
    found = found or [each for each in league.people if is_among(name, [each.name])]
    return _one({each.id: each for each in found}, "person", name, _show(league))


def season(league: League, name: str | None) -> Season:
    if name is None:
        return league.seasons[-1]
    found = [each for each in league.seasons if each.id == name]
    found = found or [each for each in league.seasons if is_among(name, [each.name])]
    return _one({each.id: each for each in found}, "season", name, _show(league))


def night(league: League, name: str) -> Night:
    """`name` is a match's id, the start of its id, or its room's code."""
    start, code = name.strip().lower(), name.strip().upper()
    found = [n for n in league.nights if start and (n.match.startswith(start) or n.code == code)]
    return _one({each.match: each for each in found}, "match", name, _show(league))


def change(data: Path | None, league: League, wanted: Change) -> None:
    run(data, lambda store: store.change_league(league.code, wanted, time.time() * 1000))


def run(data: Path | None, work: Callable[[Store], Awaitable[_T]]) -> _T:
    return Store(data or folders.default_data()).run_once(work)


def _one(found: dict[str, _T], what: str, name: str, listing: str) -> _T:
    if not found:
        raise UserError(f"There is no {what} {name!r}. {listing} lists them.")
    if len(found) > 1:
        raise UserError(f"{name!r} fits more than one {what}. Give one of: {', '.join(found)}.")
    return next(iter(found.values()))


def _show(league: League) -> str:
    return f"`hostless leagues show {league.code}`"
