"""JSON and JSON Lines, flat or nested, as a table with a row for each clue."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any
from urllib.parse import unquote_plus

import ijson

from hostless.library.importing import cells
from hostless.library.importing.formats.nesting import ALWAYS_COLUMNS, Branch, Record
from hostless.library.importing.formats.text import Text
from hostless.library.importing.headers import is_header, text_keys
from hostless.library.importing.limits import MAX_COLUMNS, MAX_LINE, MAX_NESTING, MAX_ROWS_BY_COLUMN
from hostless.library.importing.reading import Row, Sheet, Unreadable

_SAMPLE = 500
_PREAMBLE = re.compile(r"\s*(?:```\w*\s*|//.*\n\s*|/\*[^*]*\*/\s*)*+")
_OPENING = re.compile(_PREAMBLE.pattern + r"""(\{\s*["}']|\[\s*([\[{"\]]|$))""")
_NOT_A_NUMBER = re.compile(r'(?<=[^\\]":) ?NaN(?=\s*[,}])')
_BASE64_TYPES = {b64encode(kind).decode() for kind in (b"multiple", b"boolean")}
_OPENTDB_KEYS = ("type", "difficulty", "category", "question", "correct_answer")
_INDEXED = re.compile(r'\s*\{\s*"[^"]*"\s*:\s*\{\s*"\d+"\s*:\s*["\dn]')
_LISTED = re.compile(r'"([^"]{1,40})"\s*:\s*\[\s*["\dn]')


def is_json(opening: str) -> bool:
    return bool(_OPENING.match(opening))


def sheet(source: Text, about: dict[str, str]) -> Sheet:
    """Read JSON as a sheet. `about` gains the file's title and credit as the rows are read."""
    if _is_by_column(source.opening):
        return Sheet("", _rows_from_columns(_events(source)), keyed=True)
    records = _named_alike(map(_from_opentdb, _records(source, about)))
    sample = list(islice(records, _SAMPLE))
    records = chain(sample, records)
    if sample and sample[0].listed:
        return Sheet("", (Row(r.where, list(r.fields.values())) for r in records))
    found = (key for record in sample for key in record.fields)
    keys = list(dict.fromkeys(chain(islice(dict.fromkeys(found), MAX_COLUMNS), ALWAYS_COLUMNS)))
    rows = (Row(r.where, [r.fields.get(key, "") for key in keys]) for r in records)
    return Sheet("", chain([Row("", keys)] if sample else [], rows), keyed=True)


def _named_alike(records: Iterator[Record]) -> Iterator[Record]:
    """Give all records the first one's keys: a final may say "clue" where others say "question"."""
    usual: tuple[str, ...] = ()
    for record in records:
        own = text_keys(tuple(record.fields))
        if len(own) == 2 and own != (usual := usual or own):
            record.fields |= dict(zip(usual, [record.fields.pop(key) for key in own], strict=True))
        yield record


def _records(source: Text, about: dict[str, str]) -> Iterator[Record]:
    branch, count = Branch(None, is_list=True), 0
    for event, value in _events(source):
        if event == "map_key":
            branch.key = value
        elif event in ("start_map", "start_array"):
            branch = Branch(branch, is_list=event == "start_array")
            if branch.depth > MAX_NESTING:
                raise Unreadable(f"is nested more than {MAX_NESTING} deep")
        elif event in ("end_map", "end_array"):
            assert branch.parent
            if branch.depth == 1:
                about.update(branch.about())
            for record in branch.close():
                count += 1
                record.where = f"entry {count}"
                yield record
            branch = branch.parent
        else:
            branch.put(cells.of_json(value))


def _events(source: Text) -> Iterator[tuple[str, Any]]:
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True, use_float=True)
    silence = 0
    try:
        for block in _blocks(source):
            parser.send(block.encode())
            silence = 0 if events else silence + len(block)
            if silence > MAX_LINE:
                raise Unreadable(f"has a value over the limit of {MAX_LINE:,} characters")
            yield from events
            events.clear()
        parser.close()
    except (ijson.JSONError, ValueError) as error:
        cause, _, context = _message(error).partition("\n")
        near = " ".join(context.partition("\n")[0].split())
        where = f", near {near!r}" if near else ""
        raise Unreadable(f"is not valid JSON: {cause.rstrip('.')}{where}") from None
    yield from events


def _blocks(source: Text) -> Iterator[str]:
    """Yield the text without any code fence or opening comment, and with Python's NaN as null."""
    rest = _PREAMBLE.sub("", source.read(65_536), count=1)
    while more := source.read(65_536):
        whole, comma, rest = (rest + more).rpartition(",")
        if not comma:
            whole, rest = rest[:-100], rest[-100:]
        if block := whole + comma:
            yield _NOT_A_NUMBER.sub("null", block)
    if block := rest.rstrip().removesuffix("```"):
        yield _NOT_A_NUMBER.sub("null", block)


def _message(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "a \\u escape is half of a character"
    words = error.args[0] if error.args else ""
    return words.decode(errors="replace") if isinstance(words, bytes) else str(words)


def _from_opentdb(record: Record) -> Record:
    """Decode a record from Open Trivia DB, which can send values as base64 or as in a URL."""
    fields = record.fields
    if "correct_answer" not in fields or " " in (question := fields.get("question", " ")):
        return record
    keys = [key for key in _OPENTDB_KEYS if key in fields]
    if fields.get("type") in _BASE64_TYPES:
        with suppress(ValueError):
            fields |= {key: b64decode(fields[key]).decode() for key in keys}
    elif "%20" in question or ("+" in question and question[0].isalpha()):
        fields |= {key: unquote_plus(fields[key]) for key in keys}
    return record


def _is_by_column(opening: str) -> bool:
    """Whether the JSON holds a table column by column, as pandas saves one by default."""
    if _INDEXED.match(opening):
        return True
    flat = opening.lstrip().startswith("{") and not re.search(r"[\[}]\s*[\[{]|:\s*\{", opening)
    return flat and is_header(_LISTED.findall(opening))


def _rows_from_columns(events: Iterator[tuple[str, Any]]) -> Iterator[Row]:
    """Turn columns into rows. All are held in memory, as none is whole until the last column."""
    headers: list[str] = []
    table: dict[str | int, dict[int, str]] = {}
    depth = place = 0
    index = ""
    for event, value in events:
        if event.startswith(("start", "end")):
            depth += 1 if event.startswith("start") else -1
        elif event == "map_key" and depth == 1:
            headers.append(value)
            index, place = "", 0
        elif event == "map_key":
            index = value
        elif depth == 2 and 0 < len(headers) <= MAX_COLUMNS:
            place += 1
            table.setdefault(index or place, {})[len(headers) - 1] = cells.of_json(value)
        if len(table) > MAX_ROWS_BY_COLUMN:
            raise Unreadable(
                f"is saved column by column, and over the limit of {MAX_ROWS_BY_COLUMN:,} rows"
                " for that; save it as records, or as CSV"
            )
    yield Row("", headers := headers[:MAX_COLUMNS])
    for number, row in enumerate(table.values(), 1):
        yield Row(f"entry {number}", [row.get(n, "") for n in range(len(headers))])
