"""The pack format, which docs/clues.md describes for authors."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from hostless.clues import LEVELS, Category, Clue, Level, Media
from hostless.layout import ANY_ROUND, FINAL_ROUND, MOST_ROUNDS, MOST_ROWS
from hostless.library.packs.source import read_toml
from hostless.library.packs.table import Table
from hostless.media import media_named

FORMAT = 3
"""Each format only adds to the one before, so one reader does for all."""

MAX_TITLE = 60
MAX_CREDIT = 200
MAX_NOTE = 200
MAX_CLUE = 400
MAX_RESPONSE = 120
MAX_FORMS = 20
MAX_RESPELLINGS = 500
MAX_CHOICES = 26
MAX_VALUE = 1_000_000_000
MAX_SHOW = 60

CONTENTS = ("categories", "finals")

_CLUE_KEYS = ("text", "response", "accept", "prompt", "reject", "choices", "media", "lacks_media")
_CELL_KEYS = ("row", "value", "daily_double")
_HEADING_KEYS = ("note", "level", "exact", "year", "aired", "show", "respellings", "source")
_SOURCE_KEYS = ("title", "credit", "archive", "board")

_Source = tuple[str, str, bool, bool]


class Pack(Struct, frozen=True):
    title: str
    credit: str
    categories: tuple[Category, ...]
    finals: tuple[Category, ...]
    archive: bool = False
    board: bool = False

    @property
    def everything(self) -> tuple[Category, ...]:
        return self.categories + self.finals


def read_pack(path: Path) -> Pack:
    return parse_pack(read_toml(path), path)


def parse_pack(values: dict[str, object], path: Path) -> Pack:
    table = Table(values, str(path))
    title, credit, archive, board = parse_heading(table)
    everything = [category for _, category in parse_contents(table)]
    categories = tuple(each for each in everything if not each.is_final)
    return Pack(title, credit, categories, tuple(everything[len(categories) :]), archive, board)


def parse_heading(table: Table) -> _Source:
    """Read a pack's title and credit, and whether it is of the archive, and a saved board."""
    # First, so that a newer pack is refused as newer and not for the keys that it adds.
    _check_format(table)
    table.allow("format", *_SOURCE_KEYS, "level", "respellings", "sources", *CONTENTS)
    return _source(table)


def parse_sources(table: Table) -> list[_Source]:
    """Read the headings of the packs that an export was made from."""
    sources = table.tables("sources", "source")
    for source in sources:
        source.allow(*_SOURCE_KEYS)
    return [_source(source) for source in sources]


def parse_contents(table: Table) -> list[tuple[int | None, Category]]:
    """Read the categories and then the finals, each with the number of its source if any."""
    parse_heading(table)
    respellings = table.pairs("respellings", MAX_RESPONSE, MAX_RESPELLINGS)
    level = table.choice("level", LEVELS, "standard")
    sources = len(parse_sources(table))
    read = [(t, _category(t, respellings, level)) for t in table.tables("categories", "category")]
    read += [(t, _final(t, respellings, level)) for t in table.tables("finals", "final")]
    if not read:
        raise table.error("has no [[categories]] and no [[finals]]")
    if not sources and (stray := next((t for t, _ in read if "source" in t.values), None)):
        raise stray.error("has a 'source', but the pack has no [[sources]]")
    return [(each.number("source", 1, sources), category) for each, category in read]


def _source(table: Table) -> _Source:
    title, credit = table.text("title", MAX_TITLE), table.text("credit", MAX_CREDIT)
    return title, credit, table.flag("archive"), table.flag("board")


def _check_format(table: Table) -> None:
    version = table.values.get("format")
    if type(version) is not int or not 1 <= version < 1000:
        raise table.error(f"a pack must begin with the line: format = {FORMAT}")
    if version > FORMAT:
        raise table.error(
            f"format {version} is newer than this Hostless reads (format {FORMAT}); "
            "upgrade Hostless"
        )


def _category(table: Table, respellings: dict[str, str], level: Level) -> Category:
    table.allow("title", "round", "clues", *_HEADING_KEYS)
    title = table.text("title", MAX_TITLE)
    table = Table(table.values, f"{table.place} ({title})")
    clues = table.tables("clues", "clue")
    if not 1 <= len(clues) <= MOST_ROWS:
        raise table.error(f"needs 1 to {MOST_ROWS} clues and has {len(clues)}")
    written_for = table.number("round", 1, MOST_ROUNDS) or ANY_ROUND
    read = tuple(map(_clue, clues))
    above = -1
    for clue, its_table in zip(read, clues, strict=True):
        row = above + 1 if clue.row is None else clue.row
        if not above < row < MOST_ROWS:
            raise its_table.error(
                f"cannot be in row {row + 1}; rows go down in order, from 1 to {MOST_ROWS}"
            )
        above = row
    return _headed(table, title, read, written_for, respellings, level)


def _final(table: Table, respellings: dict[str, str], level: Level) -> Category:
    clue = _clue(table, "category", *_HEADING_KEYS)
    return _headed(
        table, table.text("category", MAX_TITLE), (clue,), FINAL_ROUND, respellings, level
    )


def _headed(
    table: Table,
    title: str,
    read: tuple[Clue, ...],
    written_for: int,
    respellings: dict[str, str],
    level: Level,
) -> Category:
    note = table.text("note", MAX_NOTE, required=False)
    respellings = respellings | table.pairs("respellings", MAX_RESPONSE, MAX_RESPELLINGS)
    # Each category carries just those that it needs, as it is saved with every step of a match.
    words = " ".join((title, note, *(f"{c.text} {c.response}" for c in read))).casefold()
    words += " ".join(f" {choice}" for clue in read for choice in clue.choices).casefold()
    needed = {written: said for written, said in respellings.items() if written.casefold() in words}
    aired = table.date("aired", 1900, 2200)
    year = table.number("year", 1900, 2200) or (int(aired[:4]) if aired else None)
    show = table.text("show", MAX_SHOW, required=False)
    exact, level = table.flag("exact"), table.choice("level", LEVELS, level)
    return Category(title, read, note, needed, written_for, year, exact, aired, show, level)


def _clue(table: Table, *other_keys: str) -> Clue:
    table.allow(*other_keys, *_CLUE_KEYS, *_CELL_KEYS)
    row = table.number("row", 1, MOST_ROWS)
    clue = Clue(
        text=table.text("text", MAX_CLUE),
        response=table.text("response", MAX_RESPONSE),
        accept=table.texts("accept", MAX_RESPONSE, MAX_FORMS),
        prompt=table.texts("prompt", MAX_RESPONSE, MAX_FORMS),
        reject=table.texts("reject", MAX_RESPONSE, MAX_FORMS),
        choices=table.texts("choices", MAX_RESPONSE, MAX_CHOICES),
        media=_media(table),
        lacks_media=table.flag("lacks_media"),
        row=row - 1 if row else None,
        value=table.number("value", 0, MAX_VALUE),
        daily_double=table.flag("daily_double"),
    )
    if clue.choices and (len(clue.choices) < 2 or clue.response not in clue.choices):
        raise table.error("'choices' needs at least two entries, and one must be the response")
    return clue


def _media(table: Table) -> Media | None:
    name = table.text("media", MAX_RESPONSE, required=False)
    if name and not media_named(name):
        raise table.error("'media' must be the name that Hostless gave a picture or a sound")
    return media_named(name)


def table_of(category: Category) -> dict[str, Any]:
    """Turn a category into its table in a pack's file, whether or not it is valid."""
    table: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(category))
    for clue in table["clues"]:
        if "row" in clue:
            clue["row"] += 1  # An author counts from 1.
        if "media" in clue:
            clue["media"] = clue["media"]["name"]
    if not category.is_final:
        return table
    del table["round"]
    (clue,) = table.pop("clues")
    return {"category": table.pop("title"), **clue, **table}


def list_for(category: Category) -> str:
    return "finals" if category.is_final else "categories"
