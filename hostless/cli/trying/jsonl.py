"""Running a file of JSON Lines cases, with one line of JSON out for each line in."""

import json
import sys
from pathlib import Path
from typing import Protocol

import msgspec

from hostless.errors import UserError
from hostless.files import os_errors, read_start
from hostless.text import NotText, decode

_LARGEST_FILE = 200 * 2**20


class Case(Protocol):
    def run(self) -> object: ...


def answer_each_line(file: Path, kind: type[Case]) -> None:
    """Run and print each case. A bad line gets an `error`, so that the others still line up."""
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
    with os_errors(f"Cannot read {file}"):
        size = _LARGEST_FILE + 1
        data = sys.stdin.buffer.read(size) if str(file) == "-" else read_start(file, size)
    if len(data) > _LARGEST_FILE:
        raise UserError(f"{file} is larger than {_LARGEST_FILE // 2**20} MB.")
    try:
        return decode(data)
    except NotText as error:
        raise UserError(f"{file}: {error}.") from error
