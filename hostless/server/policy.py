"""What the owner has decided about this server, beyond its addresses."""

import math
import os
import unicodedata
from pathlib import Path

from msgspec import Struct

from hostless.errors import UserError
from hostless.room.rooms import CODE_LETTERS

PASSPHRASE_VARIABLE = "HOSTLESS_PASSPHRASE"
_LONGEST_PASSPHRASE = 200


class Policy(Struct, frozen=True):
    first_letters: str = CODE_LETTERS
    """Of the room codes that it gives out, so that a proxy can tell whose a room is."""
    passphrase: str | None = None
    """For opening a room or bringing a file."""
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
    """An empty one is refused, since its owner would believe the server closed."""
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
    """Keyboards compose accents differently, and add a space after a word."""
    return unicodedata.normalize("NFKC", passphrase).strip()


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            return stream.read(100 * _LONGEST_PASSPHRASE).decode("utf-8-sig")
    except OSError as error:
        raise UserError(f"Cannot read the passphrase in {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UserError(f"Cannot read the passphrase in {file}: save it as UTF-8.") from None
