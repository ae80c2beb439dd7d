"""The owner's choices for this server: code letters, passphrase, storage and recogniser."""

import math
import os
import unicodedata
from pathlib import Path

from msgspec import Struct

from hostless import files
from hostless.errors import UserError
from hostless.room.rooms import CODE_LETTERS

PASSPHRASE_VARIABLE = "HOSTLESS_PASSPHRASE"
_LONGEST_PASSPHRASE = 200


class Policy(Struct, frozen=True):
    first_letters: str = CODE_LETTERS
    """The first letters of this server's room codes, so that a proxy can route by them."""
    passphrase: str | None = None
    """The passphrase needed to open a room or bring a file. It also gives the owner's packs."""
    most_stored_mb: float = math.inf
    recogniser_folder: Path | None = None
    """Where the files of the pages' recogniser are, if they are not to be downloaded."""


def read_letters(text: str | None) -> str:
    if text is None:
        return CODE_LETTERS
    letters = "".join(dict.fromkeys(text.upper().replace(",", "").replace(" ", "")))
    if not letters or not set(letters) <= set(CODE_LETTERS):
        raise UserError(f"--code-letters takes one or more of {CODE_LETTERS}, and not {text!r}.")
    return letters


def read_passphrase(file: Path | None) -> str | None:
    """Read the passphrase. An empty one is refused, or its owner would think the server closed."""
    text = _read(file) if file else os.environ.get(PASSPHRASE_VARIABLE)
    if text is None:
        return None
    passphrase = as_typed(text)
    if not 0 < len(passphrase) <= _LONGEST_PASSPHRASE or len(passphrase.splitlines()) > 1:
        raise UserError(
            f"The passphrase in {file or PASSPHRASE_VARIABLE} must be one line "
            f"of 1 to {_LONGEST_PASSPHRASE} characters."
        )
    return passphrase


def as_typed(passphrase: str) -> str:
    """Normalise a passphrase, since keyboards compose accents differently and add spaces."""
    return unicodedata.normalize("NFKC", passphrase).strip()


def _read(file: Path) -> str:
    try:
        with files.os_errors(f"Cannot read the passphrase in {file}"):
            return files.read_start(file, 100 * _LONGEST_PASSPHRASE).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"Cannot read the passphrase in {file}: save it as UTF-8.") from None
