"""The library written as one pack, a category at a time."""

from collections.abc import Generator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import tomlkit

from hostless.clues import Category, Quiz
from hostless.library.dealing.groups import PackLabel
from hostless.library.library import Library
from hostless.library.packs.editing import as_stored
from hostless.library.packs.pack import FORMAT, MAX_TITLE, list_for, table_of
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


def pack_text(quiz: Quiz) -> str:
    """Write a quiz as a pack, which reads back as the same quiz."""
    title = quiz.title.strip()[:MAX_TITLE] or "My board"
    heading = {"format": FORMAT, "title": title, "credit": "Made in Hostless", "board": True}
    return _lines(heading) + "".join(_category(each, None) for each in as_stored(quiz))


def _written(library: Library, labels: Sequence[PackLabel]) -> Generator[str, None, None]:
    several = len(labels) != 1
    whole = {"title": "Exported clues", "credit": "See each source"}
    yield _lines({"format": FORMAT, **(whole if several else _heading(labels[0]))})
    if several:
        yield from (_table("[[sources]]", _heading(label)) for label in labels)
    for number, label in enumerate(labels, 1):
        for category in library.categories(label.id):
            yield _category(category, number if several else None)


def _heading(label: PackLabel) -> dict[str, object]:
    flags = {name: True for name in ("archive", "board") if getattr(label, name)}
    return {"title": label.title, "credit": label.credit, **flags}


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


def _lines(values: Mapping[str, Any]) -> str:
    """Write each key and value alone, which is far quicker than building a tomlkit document."""
    return "".join(
        f"{_key(key)} = {tomlkit.item(value).as_string()}\n" for key, value in values.items()
    )


@lru_cache
def _key(name: str) -> str:
    return tomlkit.key(name).as_string()
