"""The store's part in leagues. Each change is one transaction, so a server may be running."""

import sqlite3
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

import msgspec

from hostless.database import StoreError
from hostless.errors import Refused
from hostless.leagues import League, Person, Season
from hostless.protocol import organising as o
from hostless.protocol.view import RoomLeague
from hostless.show.state.league import Profile
from hostless.store.connection import Connection
from hostless.store.leagues import erasing, matches, organising, roster
from hostless.store.leagues.matches import Decoded
from hostless.store.leagues.roster import Arrival

_T = TypeVar("_T")


class StoredLeague(NamedTuple):
    code: str
    name: str
    key_digest: str
    rates_juniors: int
    revision: int
    """A number that grows whenever anything that is read of the league changes."""


class LeagueStore(Connection):
    async def create_league(self, name: str, code: str, key_digest: str, now: float) -> None:
        await self._change(lambda db: organising.create(db, name, code, key_digest, now))

    async def league_codes(self) -> list[str]:
        return [code for (code,) in await self._read("SELECT code FROM leagues ORDER BY rowid")]

    async def find_league(self, code: str) -> StoredLeague:
        return await self._read_together(lambda db: _find(db, code))

    async def has_league(self, code: str) -> bool:
        return bool(await self._read("SELECT 1 FROM leagues WHERE code = ?", code))

    async def league_of(self, match: str) -> RoomLeague | None:
        sql = "SELECT code, name FROM league_matches JOIN leagues ON code = league WHERE match = ?"
        return next((RoomLeague(*row) for row in await self._read(sql, match)), None)

    async def set_league_key(self, code: str, key_digest: str) -> None:
        await self._query("UPDATE leagues SET key_digest = ? WHERE code = ?", key_digest, code)

    async def delete_league(self, code: str) -> None:
        """Delete a league with its roster. Its matches stay, and can be added to another."""
        await self.finish_erasing()  # Only the league knows whose names are due to go.
        await self._change(lambda db: organising.delete(db, code))
        await self.purge()

    async def league(self, code: str, decoded: Decoded | None = None) -> League:
        """A whole league. Decoding it is slow, so a server leaves this to its `Reader`."""
        endings = {} if decoded is None else decoded
        try:
            return await self._read_together(lambda db: _whole(db, _find(db, code), endings))
        except msgspec.DecodeError as error:
            raise StoreError(f"A match's record in a league is damaged: {error}") from error

    async def organised(self, code: str) -> o.Organised:
        def read(db: sqlite3.Connection) -> o.Organised:
            league = _find(db, code)
            tapped = roster.unconfirmed(db, league.code)
            people = [
                o.OrganisedPerson(each.id, each.name, each.photo, each.id in tapped)
                for each in _people(db, league.code)
            ]
            return o.Organised(league.name, people, bool(league.rates_juniors))

        return await self._read_together(read)

    async def change_league(self, code: str, change: o.Change, now: float) -> None:
        await self._change(lambda db: organising.apply(db, _find(db, code).code, change, now))
        if isinstance(change, o.RemovePerson):
            await self.finish_erasing()
            await self.purge()
        elif isinstance(change, o.RemovePhoto):
            await self._empty_log_soon()

    async def finish_erasing(self) -> bool:
        """Erase removed people a match at a time, so that rooms can save. False if none was due."""

        def erase_one(db: sqlite3.Connection) -> bool:
            if match := erasing.next_due(db):
                erasing.erase_room(db, match)
            return match is not None

        any_due = False
        while await self._change(erase_one):
            any_due = True
        return any_due

    async def check_league_has_space(self, code: str) -> None:
        await self._read_together(lambda db: matches.check_space(db, code))

    async def check_host(self, link: str, key_digest: str) -> None:
        await self._read_together(lambda db: matches.check_host(db, link, key_digest))

    async def league_matches(self) -> set[str]:
        return {match for (match,) in await self._read("SELECT match FROM league_matches")}

    async def played_in(self, code: str) -> dict[str, float]:
        """When a league last played each category, by its key."""
        sql = "SELECT category, at FROM league_played WHERE league = ?"
        return dict(await self._read(sql, code))

    async def dealt_in(self, code: str, since: float) -> set[str]:
        return await self._read_together(lambda db: matches.dealt_since(db, code, since))

    async def roster(self, code: str) -> list[Person]:
        return await self._read_together(lambda db: _people(db, code))

    async def current_profiles(self, people: Iterable[str]) -> dict[str, Profile | None]:
        """Who each of these now is, after any merge, or None for one who has been removed."""
        return await self._read_together(lambda db: {p: roster.current(db, p) for p in people})

    async def played_as(self, code: str, key_digest: str) -> dict[str, bool]:
        """Whether a browser owns the profile of each person it has played as, the latest first."""
        return await self._read_together(lambda db: roster.played_as(db, code, key_digest))

    async def returning(self, code: str, person: str, key_digest: str) -> Arrival:
        def read(db: sqlite3.Connection) -> Arrival:
            owned = roster.played_as(db, code, key_digest)
            return Arrival(roster.find(db, code, person), owned.get(person, False))

        return await self._read_together(read)

    async def check_newcomer(self, code: str, name: str) -> None:
        """Refuse a name that `enrol` would."""
        await self._read_together(lambda db: roster.checked_newcomer(db, code, name))

    async def enrol(self, code: str, name: str, key_digest: str) -> Arrival:
        """Put a new name on the roster, with its profile owned by this browser."""

        def write(db: sqlite3.Connection) -> Arrival:
            profile = roster.add(db, code, name)
            roster.note_browser(db, profile.person, key_digest, owner=True)
            return Arrival(profile, owns_profile=True)

        return await self._change(write)

    async def unenrol(self, code: str, person: str) -> None:
        """Undo `enrol`, for someone who was then refused a seat."""

        def write(db: sqlite3.Connection) -> None:
            unused = "NOT EXISTS (SELECT 1 FROM league_seats WHERE person = ?1)"
            db.execute(f"DELETE FROM people WHERE id = ?1 AND {unused}", [person])
            roster.revise(db, code)

        await self._change(write)

    async def note_browser(self, person: str, key_digest: str) -> None:
        await self._write(lambda db: roster.note_browser(db, person, key_digest))

    async def _change(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run work that reads before it writes, with no other program's write between the two."""

        def locked(db: sqlite3.Connection) -> _T:
            db.execute("BEGIN IMMEDIATE")
            return work(db)

        return await self._transact(locked)


def _find(db: sqlite3.Connection, code: str) -> StoredLeague:
    sql = f"SELECT {', '.join(StoredLeague._fields)} FROM leagues WHERE code = ?"
    for row in db.execute(sql, [code.upper() if code.isascii() else ""]).fetchall():
        return StoredLeague(*row)
    raise Refused("not_found", "There is no league with that code. Check the link.")


def _whole(db: sqlite3.Connection, league: StoredLeague, decoded: Decoded) -> League:
    code = league.code
    sql = "SELECT CAST(number AS TEXT), name, starts, best FROM seasons WHERE league = ?"
    seasons = [Season(*row) for row in db.execute(f"{sql} ORDER BY number", [code])]
    nights = matches.nights(db, code, decoded)
    return League(code, league.name, _people(db, code), seasons, nights, bool(league.rates_juniors))


def _people(db: sqlite3.Connection, code: str) -> list[Person]:
    return [
        Person(each.person, each.name, each.photo and o.photo_address(code, each.photo))
        for each in roster.profiles(db, code)
    ]
