"""The file that a command writes, which takes the place of nothing unless it is told to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import typer

from hostless import folders
from hostless.cli.options import Format
from hostless.errors import UserError
from hostless.files import os_errors, replacing

_BY_SUFFIX = {".csv": Format.CSV, ".txt": Format.TEXT}


class OutputFile:
    """A file to be written. Make it before the slow work, so that nobody waits for a refusal."""

    def __init__(self, path: Path, *, force: bool, data: Path | None = None) -> None:
        self.path, self._force, self._data = path, force, data
        self._target = _real(path)
        with os_errors(f"Cannot write {path}"):
            self._check()

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Write the file, whole or not at all."""
        path = self.path
        with os_errors(f"Cannot write {path}"):
            if path.exists() and not path.is_file():  # A pipe or a device
                with path.open("wb") as file:
                    yield file
                return
            mode = path.stat().st_mode & 0o777 if path.exists() else 0o666
            with replacing(self._target, mode) as file:
                yield file
                self._check()  # Something may have taken the name meanwhile.

    def _check(self) -> None:
        if data := next(filter(self._belongs_to, self._data_folders()), None):
            why = f"Hostless keeps it for itself, in the data folder {data}. Choose another place"
        elif self.path.is_dir():
            why = "it is a folder"
        elif not self._target.parent.is_dir():
            why = f"there is no folder {self.path.parent}"
        elif self.path.is_file() and not self._force:
            why = "it is already there. Choose another name, or replace it with --force"
        else:
            return
        raise UserError(f"Cannot write {self.path}: {why}.")

    def _data_folders(self) -> Iterator[Path]:
        """The folder in use, the default one, and any other that the file is in."""
        yield from filter(None, (self._data, folders.default_data()))
        yield from filter(folders.is_data, (*self._target.parents, *self.path.absolute().parents))

    def _belongs_to(self, data: Path) -> bool:
        target, own = self._target, folders.own_entries(data)
        if any(folders.is_own(p.name) and _same(p.parent, data) for p in (target, *target.parents)):
            return True
        # What is there may be a link to the target, or a folder that has one.
        own += [inner for path in own for inner in path.rglob("*")] if target.exists() else []
        return any(
            _same(target, path)
            or target.is_relative_to(_real(path))
            or str(target) in (f"{_real(path)}-{end}" for end in ("wal", "shm", "journal"))
            for path in own
        )


class Export:
    """An export's format, and where it goes: to a file, or else to standard output."""

    def __init__(
        self,
        form: Format | None,
        out: Path | None,
        *,
        as_json: bool,
        force: bool,
        data: Path | None,
    ) -> None:
        if as_json and form not in (None, Format.JSON):
            raise UserError(f"--json cannot go with --format {form}.")
        by_suffix = _BY_SUFFIX.get(out.suffix.lower()) if out and not as_json else None
        self.form = form or by_suffix or Format.JSON
        self._file = OutputFile(out, force=force, data=data) if out else None

    def write(self, content: bytes) -> None:
        if self._file is None:
            # As bytes, since a text pipe on Windows would change line ends and refuse most names.
            typer.echo(content, nl=False)
            return
        with self._file.open() as file:
            file.write(content)
        typer.echo(f"Wrote {self._file.path}.", err=True)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises for a loop of links.


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return _real(one) == _real(other)
