"""Reading and writing matches, their photos, and the packs that hosts bring for them."""

import sqlite3
from collections.abc import Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

import msgspec

from hostless.clues import Quiz
from hostless.database import StoreError
from hostless.errors import Refused
from hostless.show import Show
from hostless.show.facts import Ended, Fact, Picked
from hostless.show.state.stages import Over
from hostless.store import schema
from hostless.store.leagues import matches as league_matches
from hostless.store.leagues.store import LeagueStore

FACT_FORMAT = 2
"""Format 2 only adds a kind of fact, `benched`, so both are read alike."""
_UNASSIGNED_MS = 6 * 3_600_000
_MOST_UNASSIGNED = 100

# A deleted match keeps its row, emptied, so that a server that still holds it cannot save it again.
_KEPT = "length(snapshot) > 0"


class StoredMatch(msgspec.Struct, frozen=True):
    id: str
    code: str
    opened: float
    players: int
    ended: Ended | None


class StoredEnding(NamedTuple):
    ended: Ended
    revision: int
    """A number that changes whenever a fact is added to the match, or a person erased from it."""


class Store(LeagueStore):
    """All that the server keeps in hostless.db. Use it with `async with`."""

    async def commit(
        self, show: Show, facts: Sequence[Fact], now: float, before: Show | None = None
    ) -> None:
        """Save a show and its new facts in one transaction, and return once they are on disk.

        `before` is the show as last saved, by which a league sees what its people have changed.
        """
        snapshot = schema.encode_snapshot(show)
        rows = [(show.match, now, FACT_FORMAT, msgspec.json.encode(f).decode()) for f in facts]
        played = [(fact.category, now) for fact in facts if isinstance(fact, Picked)]

        def write(db: sqlite3.Connection) -> None:
            db.executemany("REPLACE INTO played (category, at) VALUES (?, ?)", played)
            saved = db.execute(
                "INSERT INTO matches (id, code, opened, updated, format, snapshot, unfinished)"
                " VALUES (:id, :code, :now, :now, :format, :snapshot, :open)"
                " ON CONFLICT (id) DO UPDATE SET updated = :now, format = :format,"
                f" snapshot = :snapshot, unfinished = :open WHERE {_KEPT}",
                {
                    "id": show.match,
                    "code": show.code,
                    "now": now,
                    "format": schema.SNAPSHOT_FORMAT,
                    "snapshot": snapshot,
                    "open": not isinstance(show.stage, Over),
                },
            )
            if saved.rowcount:
                sql = "INSERT INTO facts (match, at, format, fact) VALUES (?, ?, ?, ?)"
                db.executemany(sql, rows)
                _assign_brought(db, show, now)
                if show.league:
                    league_matches.note_commit(
                        db, show.league.code, before or show, show, facts, now
                    )

        await self._write(write)

    async def latest(self, code: str) -> Show | None:
        # One row, read in turn with the writes: a room that has just closed may still be saving.
        rows = await self._query(
            f"SELECT format, snapshot, {schema.BROUGHT}"
            " FROM matches WHERE code = ? ORDER BY opened DESC LIMIT 1",
            code,
        )
        version, snapshot, brought = rows[0] if rows else (0, b"", None)
        if not snapshot:  # Deleting a room's latest match closes the room.
            return None
        return schema.decode_snapshot(code, version, snapshot, brought)

    async def code_used_since(self, code: str, since: float) -> bool:
        sql = "SELECT 1 FROM matches WHERE code = ? AND (updated > ? OR unfinished)"
        return bool(await self._read(sql, code, since))

    async def saved_since(self, match: str, since: float) -> bool:
        sql = "SELECT 1 FROM matches WHERE id = ? AND updated > ?"
        return bool(await self._read(sql, match, since))

    async def last_saved(self, *matches: str) -> float:
        sql = "SELECT max(updated) FROM matches WHERE id IN (SELECT value FROM json_each(?))"
        [(updated,)] = await self._read(sql, msgspec.json.encode(matches).decode())
        return updated or 0.0

    async def ended_since(self, match: str, since: float) -> bool:
        rows = await self._read(
            "SELECT at FROM facts WHERE match = ? AND json_extract(fact, '$.fact') = 'ended'"
            " ORDER BY id DESC LIMIT 1",
            match,
        )
        return any(at > since for (at,) in rows)

    async def unfinished(self, before: float) -> list[str]:
        """The codes of rooms in which nothing has happened since then, the longest idle first."""
        sql = "SELECT code FROM matches WHERE unfinished AND updated < ? ORDER BY updated"
        return [code for (code,) in await self._read(sql, before)]

    async def mark_finished(self, code: str) -> None:
        """Stop counting a room's matches as unfinished."""
        sql = "UPDATE matches SET unfinished = 0 WHERE unfinished AND code = ?"
        await self._query(sql, code)

    async def matches(self, name: str = "", before: float = inf) -> list[StoredMatch]:
        """List matches, the newest first. `name` is a room's code or the start of an id."""
        of_kind = "FROM facts WHERE match = matches.id AND json_extract(fact, '$.fact') = ?"
        # An ending is among a match's last facts, so only those without one are read through.
        sql = (
            f"SELECT id, code, opened, (SELECT fact {of_kind} ORDER BY facts.id DESC)"
            f" FROM matches WHERE (instr(id, lower(?)) = 1 OR code = upper(?)) AND opened < ?"
            f" AND {_KEPT} ORDER BY opened DESC"
        )
        found = []
        for match, code, opened, fact in await self._read(sql, "ended", name, name, before):
            ended = _ending(fact)
            if not (players := len(ended.standings["rows"]) if ended else 0):
                count = f"SELECT (SELECT count(*) {of_kind}) FROM matches WHERE id = ?"
                [(players,)] = await self._read(count, "seated", match)
            found.append(StoredMatch(match, code, opened, players, ended))
        return found

    async def delete(self, *matches: str) -> None:
        """Delete matches. A photo stays for as long as another match in its room shows it."""
        ids = [[match] for match in matches]

        def erase(db: sqlite3.Connection) -> None:
            db.executemany("UPDATE matches SET snapshot = x'', unfinished = 0 WHERE id = ?", ids)
            for match in matches:
                league_matches.forget(db, match)
            # Blanked first, since SQLite can leave stray copies of the rows that deleting moves.
            db.executemany(
                "UPDATE facts SET fact = printf('%*s', length(CAST(fact AS BLOB)), '')"
                " WHERE match = ?",
                ids,
            )
            db.executemany("DELETE FROM facts WHERE match = ?", ids)
            db.executemany("DELETE FROM brought WHERE match = ?", ids)
            db.executemany(
                "WITH room AS ("
                "  SELECT * FROM matches WHERE code = (SELECT code FROM matches WHERE id = ?)"
                f") DELETE FROM photos WHERE match IN (SELECT id FROM room WHERE NOT {_KEPT})"
                " AND NOT EXISTS ("
                "  SELECT 1 FROM room WHERE instr(snapshot, CAST(photos.name AS BLOB))"
                ")",
                ids,
            )

        await self._transact(erase)

    async def ending(self, code: str, match: str) -> StoredEnding | None:
        """How a match ended, if it has. This is among its last facts, so it is quick to find."""
        of_match = "FROM facts WHERE match = matches.id"
        rows = await self._read(
            f"SELECT (SELECT fact {of_match} AND json_extract(fact, '$.fact') = 'ended'"
            f" ORDER BY facts.id DESC), (SELECT max(facts.id) {of_match}) + erasures"
            " FROM matches WHERE id = ? AND code = ? AND NOT unfinished",
            match,
            code,
        )
        ended = _ending(rows[0][0]) if rows else None
        return StoredEnding(ended, rows[0][1]) if ended else None

    async def console_digest(self, match: str) -> str | None:
        """The digest of the key to a match's console, which outlives its room."""
        rows = await self._read(
            "SELECT json_extract(CAST(snapshot AS TEXT), '$.console_digest') FROM matches"
            " WHERE id = ? AND json_valid(CAST(snapshot AS TEXT))",
            match,
        )
        return rows[0][0] if rows else None

    async def facts(self, code: str, match: str) -> list[Fact]:
        """A match's whole record. Decoding it is slow, so a server leaves this to its `Reader`."""
        rows = await self._read(
            "SELECT fact FROM facts JOIN matches ON matches.id = match"
            " WHERE match = ? AND code = ? ORDER BY facts.id",
            match,
            code,
        )
        return [_decode(fact) for (fact,) in rows]

    async def reversed_clues(self) -> list[list[Fact]]:
        """For each match, the facts about those of its clues on which a ruling was reversed."""
        rows = await self._read(
            "SELECT match, fact FROM facts WHERE (match, json_extract(fact, '$.clue')) IN ("
            "  SELECT match, json_extract(fact, '$.clue') FROM facts"
            "  WHERE json_extract(fact, '$.reversed')"
            ") ORDER BY match, id"
        )
        matches = groupby(rows, key=lambda row: row[0])
        return [[_decode(fact) for _, fact in facts] for _, facts in matches]

    async def save_photo(self, match: str, player: str, name: str, jpeg: bytes) -> None:
        def write(db: sqlite3.Connection) -> int:
            sql = (
                "REPLACE INTO photos (name, match, player, jpeg)"
                f" SELECT ?, id, ?, ? FROM matches WHERE id = ? AND {_KEPT}"
            )
            return db.execute(sql, (name, player, jpeg, match)).rowcount

        if not await self._transact(write):
            raise Refused("not_found", "This match has been deleted, so it cannot keep a photo.")

    async def photo(self, name: str) -> bytes | None:
        named = "SELECT jpeg FROM {} WHERE name = ?1".format
        rows = await self._read(f"{named('photos')} UNION ALL {named('portraits')}", name)
        return rows[0][0] if rows else None

    async def photo_names(self, code: str) -> set[str]:
        """The photos that a room's standings can show: its own, and those of a league's people."""
        sql = (
            "SELECT name FROM photos JOIN matches ON matches.id = match WHERE code = ?1"
            " UNION SELECT name FROM portraits JOIN league_seats USING (person)"
            " JOIN matches ON matches.id = match WHERE code = ?1"
        )
        return {name for (name,) in await self._read(sql, code)}

    async def codes_with_photos(self) -> list[str]:
        sql = "SELECT DISTINCT code FROM matches WHERE id IN (SELECT match FROM photos)"
        return [code for (code,) in await self._read(sql)]

    async def drop_photos(self, show: Show, player: str | None = None) -> None:
        """Delete the photos of removed seats, and of `player`, from all of a room's matches."""
        kept = [seat for seat in show.seats if show.has_seat(seat) and seat != player]
        # An earlier room may have had this code, so the room's matches are known by its console.
        sql = (
            "DELETE FROM photos WHERE match IN (SELECT id FROM matches WHERE code = ?1)"
            " AND player NOT IN (SELECT value FROM json_each(?2)) AND EXISTS ("
            "  SELECT 1 FROM matches WHERE code = ?1 AND instr(snapshot, CAST(?3 AS BLOB))"
            "  AND (id = photos.match OR instr(snapshot, CAST(photos.name AS BLOB)))"
            ")"
        )
        values = (show.code, msgspec.json.encode(kept).decode(), show.console_digest)
        if await self._transact(lambda db: db.execute(sql, values).rowcount):
            await self._empty_log_soon()

    async def played(self) -> dict[str, float]:
        """When each category was last played here, by its key."""
        return dict(await self._read("SELECT category, at FROM played"))

    async def save_brought(self, name: str, quiz: Quiz, now: float) -> None:
        """Keep a host's quiz for a few hours, until it is assigned to a match."""

        def write(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT INTO brought (name, at, categories) VALUES (?, ?, ?)",
                [name, now, msgspec.json.encode(quiz)],
            )
            db.execute(
                "DELETE FROM brought WHERE match IS NULL AND name NOT IN ("
                "  SELECT name FROM brought WHERE match IS NULL AND at > ?"
                "  ORDER BY at DESC LIMIT ?"
                ")",
                [now - _UNASSIGNED_MS, _MOST_UNASSIGNED],
            )

        await self._transact(write)

    async def brought(self, name: str) -> Quiz | None:
        """A quiz that no match has had yet."""
        sql = "SELECT categories FROM brought WHERE name = ? AND match IS NULL"
        rows = await self._read(sql, name)
        return schema.decode_quiz(rows[0][0]) if rows else None


def _assign_brought(db: sqlite3.Connection, show: Show, now: float) -> None:
    """Keep a quiz with the latest match that has it, so that deleting an earlier one spares it."""
    name, quiz = show.settings.clues.brought, show.deck.own.quiz
    sql = "SELECT 1 FROM brought WHERE name = ? AND match = ?"
    if quiz and not db.execute(sql, (name, show.match)).fetchall():
        sql = "REPLACE INTO brought (name, at, match, categories) VALUES (?, ?, ?, ?)"
        db.execute(sql, (name, now, show.match, msgspec.json.encode(quiz)))


_FACTS: msgspec.json.Decoder[Fact] = msgspec.json.Decoder(Fact)


def _ending(fact: str | None) -> Ended | None:
    ended = fact and _decode(fact)
    return ended if isinstance(ended, Ended) else None


def _decode(fact: str) -> Fact:
    try:
        return _FACTS.decode(fact)
    except msgspec.DecodeError as error:
        why = f"A match's record is damaged, or was written by a newer Hostless: {error}"
        raise StoreError(why) from error
