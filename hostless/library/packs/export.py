"""The library written as one pack, a category at a time."""

from collections.abc import Generator, Mapping, Sequence
from functools import lru_cache
from itertools import starmap
from typing import Any

import tomlkit

from hostless.clues import Category
from hostless.library.dealing.groups import PackLabel
from hostless.library.library import Library
from hostless.library.packs.pack import FORMAT, list_for, table_of
from hostless.library.packs.source import PackError


def export(library: Library, packs: Sequence[str] = ()) -> Generator[str, None, None]:
    """Write these packs, or all, as one. If there are several, each category names its source."""
    labels = {pack.label.id: pack.label for pack in library.packs()}
    if any(map(library.damage.spoils, packs or labels)) or (library.damage.unlisted and not packs):
        raise PackError("That export would lack a damaged pack. Name the sound ones with --pack.")
    for pack in packs:
        if pack not in labels:
            raise PackError(f"There is no pack {pack[:60]!r}. See: hostless clues packs")
    return _written(library, [labels[pack] for pack in dict.fromkeys(packs or labels)])


def _written(library: Library, labels: Sequence[PackLabel]) -> Generator[str, None, None]:
    several = len(labels) != 1
    whole = {"title": "Exported clues", "credit": "See each source"}
    yield _lines({"format": FORMAT, **(whole if several else _heading(labels[0]))})
    if several:
        yield from (_table("[[sources]]", _heading(label)) for label in labels)
    from_files: set[str] = set()  # Several pack files can hold one category.
    for number, label in enumerate(labels, 1):
        for category in library.categories(label.id):
            if label.origin == "folder":
                if category.key in from_files:
                    continue
                from_files.add(category.key)
            yield _category(category, number if several else None)


def _heading(label: PackLabel) -> dict[str, object]:
    return {"title": label.title, "credit": label.credit, "archive": label.archive}


def _category(category: Category, source: int | None) -> str:
    kind, table = list_for(category), table_of(category)
    respellings, clues = table.pop("respellings", {}), table.pop("clues", ())
    return "".join(
        (
            _table(f"[[{kind}]]", table | ({"source": source} if source else {})),
            _table(f"[{kind}.respellings]", respellings),
            *(_table(f"[[{kind}.clues]]", clue) for clue in clues),
        )
    )


def _table(header: str, values: Mapping[str, object]) -> str:
    return f"\n{header}\n{_lines(values)}" if values else ""


def _lines(values: Mapping[str, object]) -> str:
    return "".join(f"{_pair(*pair)}\n" for pair in values.items())


def _pair(key: str, value: Any) -> str:
    """Write a key and its value alone, which is far quicker than building a tomlkit document."""
    if isinstance(value, dict):
        return f"{_key(key)} = {{ {', '.join(starmap(_pair, value.items()))} }}"
    return f"{_key(key)} = {tomlkit.item(value).as_string()}"


@lru_cache
def _key(name: str) -> str:
    return tomlkit.key(name).as_string()
