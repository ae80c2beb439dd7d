"""Adding an accepted or rejected form to a clue, in the owner's own file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import msgspec
import tomlkit

from hostless import folders
from hostless.clues import Category
from hostless.library.folder import pack_files
from hostless.library.pack import FORMAT, parse_pack, read_pack
from hostless.library.source import PackError, read_text

FormList = Literal["accept", "reject"]

_ADOPTED = "adopted.toml"


def adopt(data: Path, text: str, response: str, form: str, into: FormList) -> list[Path]:
    """Change each of the owner's packs that has this clue, and say which they were.

    A shipped pack is never changed, since an upgrade would undo it. Its category is copied to a
    pack of the owner's, which is then played in its place.
    """
    own = [path for path in pack_files(data / "clues") if _category_with(path, text, response)]
    packs = {path: tomlkit.parse(read_text(path)) for path in own}
    if not packs:
        path = data / "clues" / _ADOPTED
        packs[path] = tomlkit.parse(read_text(path)) if path.exists() else _new_pack()
        packs[path].setdefault("categories", tomlkit.aot()).append(_shipped(text, response))
    for path, pack in packs.items():
        for clue in _find(path, pack, text, response):
            _add_form(clue, form, into)
        parse_pack(pack.unwrap(), path)  # Never save what would stop the library from opening.
    for path, pack in packs.items():
        _save(path, pack)
    return list(packs)


def _category_with(path: Path, text: str, response: str) -> Category | None:
    for category in read_pack(path).categories:
        if any((clue.text, clue.response) == (text, response) for clue in category.clues):
            return category
    return None


def _find(path: Path, pack: tomlkit.TOMLDocument, text: str, response: str) -> Iterator[Any]:
    """The clue's tables. They are found through the reader, which tidies what the file says."""
    tables: Any = pack.get("categories", ())
    for category, table in zip(parse_pack(pack.unwrap(), path).categories, tables, strict=True):
        for clue, written in zip(category.clues, table["clues"], strict=True):
            if (clue.text, clue.response) == (text, response):
                yield written


def _add_form(clue: Any, form: str, into: FormList) -> None:
    for name in ("accept", "prompt", "reject"):
        for listed in [f for f in clue.get(name, ()) if f.casefold() == form.casefold()]:
            clue[name].remove(listed)
    clue.setdefault(into, []).append(form)


def _new_pack() -> tomlkit.TOMLDocument:
    pack = tomlkit.document()
    pack.add(tomlkit.comment("Shipped categories with your own forms. Each replaces its original."))
    pack.update(format=FORMAT, title="Adopted forms", credit="Model-written clues from Hostless")
    return pack


def _shipped(text: str, response: str) -> Any:
    for path in pack_files(folders.CLUES):
        if category := _category_with(path, text, response):
            return msgspec.json.decode(msgspec.json.encode(category))
    raise PackError("That clue is no longer in the library as it was played.")


def _save(path: Path, pack: tomlkit.TOMLDocument) -> None:
    """Whole or not at all. A hidden file is never taken for a pack."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(pack.as_string(), encoding="utf-8")
        draft.replace(target)
    except OSError as error:
        raise PackError(f"{path}: cannot be written: {error.strerror}") from None
