"""What the database holds, read without any of the server's code."""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

Told = tuple[object, ...]
"""A match's id, a kind of fact, and what tells it from others of that kind."""


class Record:
    def __init__(self, data: Path) -> None:
        """Read a copy of the database, so that the server must recover the files as left."""
        self._facts: set[Told] = set()
        self._scores: dict[str, dict[str, int]] = {}
        with tempfile.TemporaryDirectory() as scratch:
            for name in ("hostless.db", "hostless.db-wal"):
                if (data / name).exists():
                    shutil.copy(data / name, scratch)
            with closing(sqlite3.connect(Path(scratch) / "hostless.db")) as db:
                for match, fact in db.execute("SELECT match, fact FROM facts ORDER BY id"):
                    self._note(match, json.loads(fact))

    def has(self, told: Told) -> bool:
        return told in self._facts

    def scores(self, match: str) -> dict[str, int]:
        """A match's scores, as the last ruling left them, but for misses on a clue still live."""
        return self._scores.get(match, {})

    def _note(self, match: str, fact: dict[str, Any]) -> None:
        self._facts.update((match, fact["fact"], *marks) for marks in _marks(fact))
        if fact["fact"] == "ruled":
            self._scores[match] = fact["after"]


def _marks(fact: dict[str, Any]) -> Iterator[tuple[object, ...]]:
    match fact["fact"]:
        case "ruled":
            yield (
                fact["ruling"],
                fact["outcome"],
                fact["player"],
                tuple(sorted(fact["changes"].items())),
            )
        case "objected":
            yield (fact["ruling"], fact["player"])
        case "voted":
            yield fact["player"], fact["choice"], fact["ruling"]
        case "seated":
            yield fact["player"], fact["name"]
        case "picked":
            yield (fact["clue"],)
        case "ended":
            yield ()
