"""`hostless backup`."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from hostless import database, folders
from hostless.cli.options import DataFolder
from hostless.errors import UserError

_DATABASES = ("hostless.db", "library.db")
_FILES = ("clues", "voices", "https", "owner.key")


def backup(
    folder: Annotated[Path, typer.Argument(help="Where to put the copy. It must be new or empty.")],
    data: DataFolder = None,
) -> None:
    """Copy the matches, library and keys, even while a server runs. The copy is a data folder."""
    data = data or folders.default_data()
    if not any((data / name).exists() for name in (*_DATABASES, *_FILES)):
        raise UserError(f"There is nothing of Hostless's in {data}. Name its folder with --data.")
    if any(folder.resolve().is_relative_to((data / name).resolve()) for name in _FILES):
        raise UserError(f"{folder} is inside what is to be copied. Choose another place.")
    with database.errors_named(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UserError(f"{folder} is already there. A backup never overwrites anything.")
        place = folder.resolve()
        place.parent.mkdir(parents=True, exist_ok=True)
        # It takes its name only once it is whole.
        with tempfile.TemporaryDirectory(prefix=f".{place.name}.", dir=place.parent) as scratch:
            draft = Path(scratch) / "data"
            draft.mkdir(mode=0o700)
            _copy(data, draft)
            if place.exists():
                place.rmdir()
            draft.rename(place)
    typer.echo(f"Copied {data} to {folder}. To use it: hostless serve --data FOLDER")


def _copy(data: Path, draft: Path) -> None:
    for path in (data / name for name in _DATABASES if (data / name).exists()):
        with (
            database.errors_named(path),
            closing(database.read_only(path, live=True)) as live,
            closing(sqlite3.connect(draft / path.name)) as copy,
        ):
            live.backup(copy)
    for path in (data / name for name in _FILES if (data / name).exists()):
        (shutil.copytree if path.is_dir() else shutil.copy2)(path, draft / path.name)
