"""Reading and writing matches."""

import sqlite3
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import msgspec

from hostless.database import StoreError
from hostless.errors import Refused
from hostless.show import Show
from hostless.show.facts import Ended, Fact, Picked
from hostless.show.state.stages import Over
from hostless.store import snapshots
from hostless.store.brought import BroughtPacks
from hostless.store.connection import Connection
from hostless.store.schema import FILE

FACT_FORMAT = 1

# A deleted match keeps its row, emptied, so that a server that still holds it cannot save it again.
_KEPT = "length(snapshot) > 0"


class StoredMatch(msgspec.Struct, frozen=True):
    id: str
    code: str
    opened: float
    seated: int
    ended: Ended | None


class Store:
    def __init__(self, data: Path) -> None:
        self._db = Connection(data / FILE)
        self.brought = BroughtPacks(self._db)

    @property
    def exists(self) -> bool:
        return self._db.path.exists()

    async def open(self) -> None:
        await self._db.open()

    async def close(self) -> None:
        await self._db.close()

    async def commit(self, show: Show, facts: Sequence[Fact], now: float) -> None:
        """One transaction holds the snapshot and its new facts."""
        snapshot = msgspec.json.encode(show)
        rows = [(show.match, now, FACT_FORMAT, msgspec.json.encode(f).decode()) for f in facts]
        played = [(fact.category, now) for fact in facts if isinstance(fact, Picked)]

        def write(db: sqlite3.Connection) -> None:
            db.executemany("REPLACE INTO played VALUES (?, ?)", played)
            saved = db.execute(
                "INSERT INTO matches VALUES (:id, :code, :now, :now, :format, :snapshot, :open)"
                " ON CONFLICT (id) DO UPDATE SET updated = :now, format = :format,"
                f" snapshot = :snapshot, unfinished = :open WHERE {_KEPT}",
                {
                    "id": show.match,
                    "code": show.code,
                    "now": now,
                    "format": snapshots.FORMAT,
                    "snapshot": snapshot,
                    "open": not isinstance(show.stage, Over),
                },
            )
            if saved.rowcount:
                db.executemany("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?)", rows)

        await self._db.transact(write)

    async def latest(self, code: str) -> Show | None:
        rows = await self._db.query(
            "SELECT format, snapshot FROM matches WHERE code = ? ORDER BY opened DESC LIMIT 1", code
        )
        version, snapshot = rows[0] if rows else (0, b"")
        if not snapshot:  # Deleting a room's latest match closes the room.
            return None
        return snapshots.decode(code, version, snapshot)

    async def code_used_since(self, code: str, since: float) -> bool:
        sql = "SELECT 1 FROM matches WHERE code = ? AND updated > ?"
        return bool(await self._db.query(sql, code, since))

    async def unfinished(self, before: float) -> list[str]:
        """The codes of rooms in which nothing has happened since then."""
        sql = "SELECT code FROM matches WHERE unfinished AND updated < ?"
        return [code for (code,) in await self._db.query(sql, before)]

    async def mark_finished(self, code: str) -> None:
        """Stop counting it as unfinished."""
        sql = "UPDATE matches SET unfinished = 0 WHERE unfinished AND code = ?"
        await self._db.query(sql, code)

    async def size(self) -> int:
        """In bytes, less what deleting has freed."""
        sql = "SELECT (page_count - freelist_count) * page_size FROM"
        rows = await self._db.query(
            f"{sql} pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return int(rows[0][0])

    async def matches(self) -> list[StoredMatch]:
        """The newest first."""
        of_kind = "FROM facts WHERE match = matches.id AND json_extract(fact, '$.fact') = ?"
        rows = await self._db.query(
            f"SELECT id, code, opened, (SELECT count(*) {of_kind}), (SELECT fact {of_kind})"
            f" FROM matches WHERE {_KEPT} ORDER BY opened DESC",
            "seated",
            "ended",
        )
        return [
            StoredMatch(match, code, opened, seated, _ending(ended))
            for match, code, opened, seated, ended in rows
        ]

    async def delete(self, match: str) -> None:
        """All or nothing. A photo stays for as long as another match in its room shows it."""

        def erase(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("UPDATE matches SET snapshot = x'', unfinished = 0 WHERE id = ?", [match])
            db.execute("DELETE FROM facts WHERE match = ?", [match])
            db.execute("DELETE FROM brought WHERE match = ?", [match])
            db.execute(
                "WITH room AS ("
                "  SELECT * FROM matches WHERE code = (SELECT code FROM matches WHERE id = ?)"
                f") DELETE FROM photos WHERE match IN (SELECT id FROM room WHERE NOT {_KEPT})"
                " AND NOT EXISTS ("
                "  SELECT 1 FROM room WHERE instr(snapshot, CAST(photos.name AS BLOB))"
                ")",
                [match],
            )

        await self._db.transact(erase)

    async def facts(self, code: str, match: str) -> list[Fact]:
        rows = await self._db.query(
            "SELECT fact FROM facts JOIN matches ON matches.id = match"
            " WHERE match = ? AND code = ? ORDER BY facts.id",
            match,
            code,
        )
        return [_decode(fact) for (fact,) in rows]

    async def reversed_clues(self) -> list[list[Fact]]:
        """For each match, the facts about those of its clues on which a ruling was reversed."""
        rows = await self._db.query(
            "SELECT match, fact FROM facts WHERE (match, json_extract(fact, '$.clue')) IN ("
            "  SELECT match, json_extract(fact, '$.clue') FROM facts"
            "  WHERE json_extract(fact, '$.reversed')"
            ") ORDER BY match, id"
        )
        matches = groupby(rows, key=lambda row: row[0])
        return [[_decode(fact) for _, fact in facts] for _, facts in matches]

    async def save_photo(self, match: str, player: str, name: str, jpeg: bytes) -> None:
        def write(db: sqlite3.Connection) -> int:
            sql = f"REPLACE INTO photos SELECT ?, id, ?, ? FROM matches WHERE id = ? AND {_KEPT}"
            return db.execute(sql, (name, player, jpeg, match)).rowcount

        if not await self._db.transact(write):
            raise Refused("not_found", "This match has been deleted, so it cannot keep a photo.")

    async def photo(self, name: str) -> bytes | None:
        rows = await self._db.query("SELECT jpeg FROM photos WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def played(self) -> dict[str, float]:
        """When each category was last played here, by its key."""
        return dict(await self._db.query("SELECT category, at FROM played"))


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
