"""`hostless backup`."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from hostless import database, files, folders
from hostless.cli.options import DataFolder
from hostless.errors import UserError

# Media come after all that names them, so the copy lacks none that was added meanwhile.
_FILES = ("clues", "voices", "https", "owner.key", "open-packs", "media")


def backup(
    folder: Annotated[Path, typer.Argument(help="Where to put the copy. It must be new or empty.")],
    data: DataFolder = None,
) -> None:
    """Copy the matches, library, media and keys, even while a server runs, as a data folder."""
    data = data or folders.default_data()
    with _failing(f"Cannot read {data}"):
        names = [name for name in (*folders.DATABASES, *_FILES) if (data / name).exists()]
    if not names:
        raise UserError(f"There is nothing of Hostless's in {data}. Name its folder with --data.")
    if any(folder.resolve().is_relative_to((data / name).resolve()) for name in _FILES):
        raise UserError(f"{folder} is inside what is to be copied. Choose another place.")
    with _failing(f"Cannot write {folder}"):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UserError(f"{folder} is already there. A backup never overwrites anything.")
        place = folder.resolve()
        place.parent.mkdir(parents=True, exist_ok=True)
        # It takes its name only once it is whole. A folder that is there may be a disk of its own.
        beside = place if place.exists() else place.parent
        with tempfile.TemporaryDirectory(files.UNFINISHED, ".", beside) as scratch:
            draft = Path(scratch) / "data"
            draft.mkdir(0o700)
            for name in names:
                copy = _copy_database if name in folders.DATABASES else _copy
                copy(data / name, draft / name)
            if place.exists():
                for path in list(draft.iterdir()):
                    path.rename(place / path.name)
            else:
                draft.rename(place)
    folders.make_private(place)
    typer.echo(f"Copied {data} to {folder}. To use it: hostless serve --data FOLDER")


def _copy_database(path: Path, to: Path) -> None:
    """Copy a database, and check the copy."""
    try:
        if live := _open_in_place(path):
            with closing(live):
                database.copy(live, to)
        else:  # Nor can a server be writing there. Opening the copy takes its log in.
            for end in ("", "-wal"):
                if Path(f"{path}{end}").exists():
                    _copy(Path(f"{path}{end}"), Path(f"{to}{end}"))
        with closing(sqlite3.connect(to)) as copy:
            copy.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not (database.is_damage(error) or error.sqlite_errorname == "SQLITE_IOERR_READ"):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise UserError(
            f"{path} is damaged ({' '.join(verdict.split())}), so no backup was made. "
            "Put an earlier backup of it in its place, or move it away to back up the rest."
        )


def _open_in_place(path: Path) -> sqlite3.Connection | None:
    """Open a database to read. None if its disk, read-only or full, cannot take SQLite's index."""
    with suppress(sqlite3.OperationalError), ExitStack() as stack:
        db = stack.enter_context(closing(database.read_only(path, live=True)))
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
        stack.pop_all()
        return db
    return None


def _copy(path: Path, to: Path) -> None:
    """Copy a file or a folder, for its owner alone to read."""
    if path.is_dir():
        to.mkdir(0o700)
        for inner in files.listing(path):
            try:
                _copy(inner, to / inner.name)
            except UserError:
                if os.path.lexists(inner):  # Or else a running server has just removed it.
                    raise
        return
    with files.replacing(to, 0o600) as copy:
        copy.writelines(_pieces(path))
    with suppress(OSError):  # A picture's time says whether a draft still needs it.
        os.utime(to, (changed := path.stat().st_mtime, changed))


def _pieces(path: Path) -> Iterator[bytes]:
    with _failing(f"Cannot read {path}"), path.open("rb") as file:
        while piece := file.read(2**20):
            yield piece


@contextmanager
def _failing(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        why = getattr(error, "strerror", error)
        raise UserError(f"{what}: {why}. No backup was made.") from error
