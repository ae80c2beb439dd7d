"""JSON that holds a table column by column, as pandas saves one unless it is told otherwise."""

import re
from collections.abc import Iterator
from typing import Any

from hostless.library.importing import cells
from hostless.library.importing.headers import is_header
from hostless.library.importing.limits import MAX_COLUMNS, MAX_ROWS_BY_COLUMN
from hostless.library.importing.reading import Row, Unreadable

_INDEXED = re.compile(r'\s*\{\s*"[^"]*"\s*:\s*\{\s*"\d+"\s*:\s*["\dn]')
_LISTED = re.compile(r'"([^"]{1,40})"\s*:\s*\[\s*["\dn]')


def is_frame(opening: str) -> bool:
    if _INDEXED.match(opening):
        return True
    flat = opening.lstrip().startswith("{") and not re.search(r"[\[}]\s*[\[{]|:\s*\{", opening)
    return flat and is_header(_LISTED.findall(opening))


def rows(events: Iterator[tuple[str, Any]]) -> Iterator[Row]:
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
