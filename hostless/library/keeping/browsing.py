"""Looking through an imported pack's clues, a page at a time."""

from contextlib import closing
from pathlib import Path

from msgspec import Struct

from hostless import database
from hostless.clues import Category, Clue
from hostless.errors import Refused
from hostless.library import imported

PAGE_CLUES = 50
"""A page ends with the category that brings it to this many clues."""


class Listed(Struct, frozen=True):
    at: int
    """The clue's index in its category."""
    clue: Clue


class Found(Struct, frozen=True):
    """A category, with those of its clues that were looked for."""

    id: int
    title: str
    final: bool
    aired: str
    clues: list[Listed]


class Page(Struct, frozen=True):
    categories: list[Found]
    next: int | None = None
    """What the next page comes after, if there is one."""


def browse(data: Path, pack: str, search: str = "", after: int = 0) -> Page:
    """List the clues that have every word of a search, in the categories after one's id.

    A search that finds little reads the whole pack, so a server does this in another process.
    """
    path, words = data / imported.FILE, search.casefold().split()
    if path.exists():
        with (
            database.errors_named(path),
            imported.noticing_damage(pack),
            closing(database.read_only(path, live=True)) as db,
        ):
            library = imported.Imported(db)
            if any(group.label.id == pack for group in library.groups()):
                return _page(library, pack, words, after)
    raise Refused("not_found", "That pack is not among the imported ones.")


def _page(library: imported.Imported, pack: str, words: list[str], after: int) -> Page:
    found: list[Found] = []
    for id, _, _, category in library.in_pack(pack, after):
        if clues := _matching(category, words):
            if sum(len(each.clues) for each in found) >= PAGE_CLUES:
                return Page(found, found[-1].id)
            found.append(Found(id, category.title, category.is_final, category.aired, clues))
    return Page(found)


def _matching(category: Category, words: list[str]) -> list[Listed]:
    heading = f"{category.title} {category.aired}"
    return [
        Listed(at, clue)
        for at, clue in enumerate(category.clues)
        for text in [" ".join((heading, clue.text, clue.response, *clue.choices)).casefold()]
        if all(map(text.__contains__, words))
    ]
