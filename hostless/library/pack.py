"""The pack format, which docs/clues.md describes for authors."""

from pathlib import Path

from msgspec import Struct

from hostless.clues import CLUES_PER_CATEGORY, Category, Clue
from hostless.library.source import read_toml
from hostless.library.table import Table

FORMAT = 1

MAX_TITLE = 60
MAX_CREDIT = 200
MAX_NOTE = 200
MAX_CLUE = 400
MAX_RESPONSE = 120
MAX_FORMS = 20
MAX_RESPELLINGS = 500

_CLUE_KEYS = ("text", "response", "accept", "prompt", "reject")


class Final(Struct, frozen=True):
    category: str
    clue: Clue


class Pack(Struct, frozen=True):
    title: str
    credit: str
    categories: tuple[Category, ...]
    finals: tuple[Final, ...]


def read_pack(path: Path) -> Pack:
    return parse_pack(read_toml(path), path)


def parse_pack(values: dict[str, object], path: Path) -> Pack:
    table = Table(values, str(path))
    # First, so that a newer pack is refused as newer and not for the keys that it adds.
    _check_format(table)
    table.allow("format", "title", "credit", "respellings", "categories", "finals")
    respellings = table.pairs("respellings", MAX_RESPONSE, MAX_RESPELLINGS)
    pack = Pack(
        title=table.text("title", MAX_TITLE),
        credit=table.text("credit", MAX_CREDIT),
        categories=tuple(_category(t, respellings) for t in table.tables("categories", "category")),
        finals=tuple(map(_final, table.tables("finals", "final"))),
    )
    if not pack.categories and not pack.finals:
        raise table.error("has no [[categories]] and no [[finals]]")
    return pack


def _check_format(table: Table) -> None:
    version = table.values.get("format")
    if type(version) is not int or not 1 <= version < 1000:
        raise table.error(f"a pack must begin with the line: format = {FORMAT}")
    if version > FORMAT:
        raise table.error(
            f"format {version} is newer than this Hostless reads (format {FORMAT}); "
            "upgrade Hostless"
        )


def _category(table: Table, respellings: dict[str, str]) -> Category:
    table.allow("title", "note", "respellings", "clues")
    title = table.text("title", MAX_TITLE)
    table = Table(table.values, f"{table.place} ({title})")
    clues = table.tables("clues", "clue")
    if len(clues) != CLUES_PER_CATEGORY:
        raise table.error(f"needs {CLUES_PER_CATEGORY} clues and has {len(clues)}")
    read, note = tuple(map(_clue, clues)), table.text("note", MAX_NOTE, required=False)
    respellings = respellings | table.pairs("respellings", MAX_RESPONSE, MAX_RESPELLINGS)
    # Each category carries just those that it needs, as it is saved with every step of a match.
    words = " ".join((title, note, *(f"{c.text} {c.response}" for c in read))).casefold()
    needed = {written: said for written, said in respellings.items() if written.casefold() in words}
    return Category(title, read, note, needed)


def _final(table: Table) -> Final:
    clue = _clue(table, "category")
    return Final(table.text("category", MAX_TITLE), clue)


def _clue(table: Table, *other_keys: str) -> Clue:
    table.allow(*other_keys, *_CLUE_KEYS)
    return Clue(
        text=table.text("text", MAX_CLUE),
        response=table.text("response", MAX_RESPONSE),
        accept=table.texts("accept", MAX_RESPONSE, MAX_FORMS),
        prompt=table.texts("prompt", MAX_RESPONSE, MAX_FORMS),
        reject=table.texts("reject", MAX_RESPONSE, MAX_FORMS),
    )
