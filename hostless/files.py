"""Reading and writing files, with errors that a user can act on."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from hostless.errors import UserError

UNFINISHED = ".unfinished"
"""The suffix of a file that `replacing` is still writing, or that a killed process left."""


@contextmanager
def os_errors(what: str, kind: Callable[[str], Exception] = UserError) -> Iterator[None]:
    """Turn an OSError into an error such as "Cannot read FILE: Permission denied."."""
    try:
        yield
    except OSError as error:
        raise kind(f"{what}: {error.strerror}.") from error


def read_start(path: Path, size: int) -> bytes:
    """Read at most `size` bytes, since a user can name a huge file or a device."""
    with path.open("rb") as file:
        return file.read(size)


def listing(folder: Path, kind: type[UserError] = UserError) -> list[Path]:
    """List a folder in order of name. A folder that does not exist is empty."""
    with os_errors(f"{folder}: cannot be read as a folder", kind), suppress(FileNotFoundError):
        return sorted(folder.iterdir(), key=lambda path: path.name)
    return []


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Write a file atomically: a hidden draft takes its place only if the block succeeds."""
    draft = path.with_name(f".{secrets.token_hex(8)}{UNFINISHED}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_private(path: Path, data: bytes) -> None:
    """Write a file atomically, readable by its owner alone, and make its folder if need be."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with replacing(path, 0o600) as file:
        file.write(data)
