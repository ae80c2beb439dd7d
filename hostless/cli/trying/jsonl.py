"""One line of JSON out for each line in."""

import json
import sys
from pathlib import Path
from typing import Protocol

import msgspec

from hostless.errors import UserError
from hostless.text import NotText, decode

_LARGEST_FILE = 200 * 2**20


class Case(Protocol):
    def run(self) -> object: ...


def answer_each_line(file: Path, kind: type[Case]) -> None:
    """A bad line gets an `error` in its place, so that the others still line up with theirs."""
    failures = 0
    for number, line in enumerate(_read(file).split("\n"), 1):
        if not line.strip():
            continue
        try:
            reply = msgspec.json.decode(line, type=kind).run()
        except (msgspec.MsgspecError, UserError, RecursionError) as error:
            failures += 1
            reply = {"error": str(error)}
            print(f"{file}, line {number}: {error}", file=sys.stderr)
        print(json.dumps(msgspec.to_builtins(reply)))
    if failures:
        raise UserError(f"{failures} of the lines in {file} could not be run.")


def _read(file: Path) -> str:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > _LARGEST_FILE:
        raise UserError(f"{file} is larger than {_LARGEST_FILE // 2**20} MB.")
    try:
        return decode(data)
    except NotText as error:
        raise UserError(f"{file}: {error}.") from error
