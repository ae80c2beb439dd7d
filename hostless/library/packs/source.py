"""Reading a pack's file, however it was saved, into plain TOML values."""

import tomllib
from pathlib import Path

from hostless import files
from hostless.errors import UserError
from hostless.text import NotText, decode_file

MAX_MEGABYTES = 5
MAX_LINE = 4000  # tomllib's cost grows with the square of a dotted key's length


class PackError(UserError):
    """A pack that cannot be used. The message names the file, the place and the cause."""


def read_toml(path: Path) -> dict[str, object]:
    return parse_toml(read_text(path), str(path))


def parse_toml(text: str, name: str) -> dict[str, object]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise PackError(f"{name}: line {number} is over the limit of {MAX_LINE:,} characters")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise PackError(f"{name}: lists or tables are nested too deeply") from None
    except ValueError as error:
        hint = '; text goes in straight quotes ("), not curly ones' if "= “" in text else ""
        raise PackError(f"{name}: not valid TOML: {error}{hint}") from None


def read_text(path: Path) -> str:
    limit = MAX_MEGABYTES * 1_000_000
    with files.os_errors(f"{path}: cannot be read", PackError):
        raw = files.read_start(path, limit + 1)
    if len(raw) > limit:
        raise PackError(f"{path}: over the limit of {MAX_MEGABYTES} MB; split it into several")
    try:
        return decode_file(path, raw).replace("\r\n", "\n").replace("\r", "\n")
    except NotText as error:
        raise PackError(f"{path}: {error}") from None
