"""Changing one of the owner's pack files, keeping their comments and layout."""

import os
import re
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from hostless import files
from hostless.clues import Category, Quiz
from hostless.layout import FINAL_ROUND
from hostless.library.packs.pack import FORMAT, list_for, parse_pack, read_pack, table_of
from hostless.library.packs.source import PackError, read_text
from hostless.structs import replace

write_lock = threading.Lock()
"""The lock held from reading a pack to saving it, so that one change cannot undo another."""

_FILE_AND_CATEGORY = re.compile(r"^\., \w+ 1(?: \(.*\))?(?:, clue (\d+))?: ")
_LABELS = {
    "'title'": "the title",
    "'category'": "the title",
    "'note'": "the note",
    "'text'": "the clue",
    "'response'": "the response",
    "'accept'": "“Also accept”",
    "'prompt'": "“Ask for more after”",
    "'reject'": "“Reject”",
    "'choices'": "“Choices”",
}
"""What the pages' forms call a pack's keys."""


class Entry(NamedTuple):
    """A category as the reader tidies it, and where the file has it."""

    category: Category
    tables: Any
    at: int

    @property
    def clue_tables(self) -> Any:
        table = self.tables[self.at]
        return [table] if self.category.is_final else table["clues"]


class PackFile:
    def __init__(self, path: Path, title: str = "", credit: str = "", comment: str = "") -> None:
        """Open a pack. The title, credit and comment head a file that does not exist yet."""
        self.path = path
        self._read: tuple[Category, ...] = ()
        if path.exists():
            self._read = read_pack(path).everything
            self._document = tomlkit.parse(read_text(path))
        else:
            self._document = tomlkit.document()
            self._document.add(tomlkit.comment(comment))
            self._document.update(format=FORMAT, title=title, credit=credit)

    def entries(self) -> Iterator[Entry]:
        """The categories and finals, as they stood when the file was read."""
        lists = (self._document.get(name, ()) for name in ("categories", "finals"))
        places = ((tables, at) for tables in lists for at in range(len(tables)))
        return (Entry(each, *place) for each, place in zip(self._read, places, strict=True))

    def append(self, category: Category) -> None:
        self._document.setdefault(list_for(category), tomlkit.aot()).append(self._table(category))
        self._document["format"] = FORMAT

    def put(self, entry: Entry, category: Category) -> None:
        """Write a category in an entry's place."""
        entry.tables[entry.at] = self._table(category)
        self._document["format"] = FORMAT

    def _table(self, category: Category) -> dict[str, Any]:
        """A category's table. In a pack that has a level, even the standard one must be said."""
        return table_of(category) | ({"level": category.level} if "level" in self._document else {})

    def save(self) -> None:
        """Write the file atomically, and only if the result is a valid pack.

        A pack with nothing in it is not valid, so its file goes.
        """
        with files.os_errors(f"{self.path}: cannot be written", PackError):
            if not (self._document.get("categories") or self._document.get("finals")):
                self.path.unlink()
                return
            target = self.path.resolve()
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
            with files.replacing(target, 0o600) as draft:
                draft.write(self._document.as_string().replace("\n", os.linesep).encode())
                draft.flush()
                try:
                    read_pack(Path(draft.name))
                except PackError as error:
                    raise PackError(str(error).replace(str(draft.name), str(self.path))) from None


def as_read(category: Category) -> Category:
    """Check and tidy a category as the pack reader would. An error uses the form's labels."""
    if category.is_final and len(category.clues) != 1:
        raise PackError(f"A final needs 1 clue and has {len(category.clues)}.")
    pack = {
        "format": FORMAT,
        "title": "-",
        "credit": "-",
        list_for(category): [table_of(category)],
    }
    try:
        return parse_pack(pack, Path()).everything[0]
    except PackError as error:
        _, row, cause = _FILE_AND_CATEGORY.split(str(error))
        place = f"Clue {row}" if row else "This final" if category.is_final else "This category"
        cause = re.sub("|".join(_LABELS), lambda key: _LABELS[key[0]], cause)
        raise PackError(f"{place}: {cause}.") from None


def as_stored(quiz: Quiz) -> list[Category]:
    """A quiz's columns and its Final, checked, and each marked with the round that it is in."""
    boards = enumerate(filter(None, quiz.rounds), 1)
    columns = [replace(column, round=number) for number, board in boards for column in board]
    finals = [replace(quiz.final, round=FINAL_ROUND)] if quiz.final else []
    if not columns + finals:
        raise PackError("This board has no clues.")
    return list(map(as_read, columns + finals))
