"""Parsing `--columns`, by which a user says which column is which."""

import re
from collections.abc import Mapping, Sequence

from hostless.library.importing.headers import ROLES, plain
from hostless.library.importing.reading import COLUMNS_EXAMPLE, Unreadable

Choice = Mapping[str, str]
"""For each role, a column's header, letter or number, or "none"."""

_ALIASES = {"answer": "response", "question": "clue", "year": "date"}
_ROLES = [role for role in ROLES if role not in _ALIASES] + ["choices"]


def parse_choice(text: str) -> Choice:
    choice = {}
    for part in filter(str.strip, re.split(r",(?=[^,=]*=|\s*$)", text[:2000])):
        role, _, column = (side.strip() for side in part.partition("="))
        role = _ALIASES.get(role.lower(), role.lower())
        if role not in _ROLES or not column or role in choice:
            raise Unreadable(
                f"cannot use {part.strip()[:40]!r} in the columns; write them as"
                f" {COLUMNS_EXAMPLE}, with each of {', '.join(_ROLES)} once at most"
            )
        choice[role] = column
    return choice


def is_declined(choice: Choice, role: str) -> bool:
    """Whether the file is to be read without something, as in category=none."""
    return role not in ("clue", "response") and choice.get(role) == "none"


def chosen_columns(choice: Choice, headers: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for role, column in choice.items():
        if role == "choices" or is_declined(choice, role):
            continue
        if (found := _find(column, headers)) in columns.values():
            raise Unreadable(f"column {letter(found)} cannot be used for two things", headers)
        columns[role] = found
    return columns


def chosen_options(choice: Choice, headers: list[str]) -> range:
    """The columns that are said to hold a clue's choices, as in choices=D-G."""
    if not (span := choice.get("choices")) or is_declined(choice, "choices"):
        return range(0)
    ends = span.split("-") if re.fullmatch(r"\w{1,3} ?- ?\w{1,3}", span) else [span]
    places = [_find(end.strip(), headers) for end in ends]
    return range(min(places), max(places) + 1)


def _find(column: str, headers: list[str]) -> int:
    found = _by_place(column, len(headers))
    # A capital is a letter and digits are a number, whatever the columns are headed.
    if found is None or not (column.isupper() or column.isdigit()):
        found = next((n for n, h in enumerate(headers) if _same(h, column)), found)
    if found is None:
        raise Unreadable(f"has no column {column[:40]!r}; it has {listed(headers)}", headers)
    return found


def names_a_column(choice: Choice, cells: Sequence[str]) -> bool:
    given = (name for role, name in choice.items() if not is_declined(choice, role))
    names = [name for name in given if _by_place(name, len(cells)) is None]
    return any(_same(cell, name) for name in names for cell in cells)


def listed(headers: Sequence[str]) -> str:
    return ", ".join(f"{letter(n)} {h[:30]!r}" for n, h in enumerate(headers[:12]) if h)


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _same(header: str, name: str) -> bool:
    return header == name or plain(header) == plain(name) != ""


def _by_place(column: str, width: int) -> int | None:
    return next((n for n in range(width) if column.upper() in (letter(n), str(n + 1))), None)
