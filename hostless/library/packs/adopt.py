"""Adding an accepted or rejected form to a clue, wherever the library keeps it."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from hostless import folders
from hostless.clues import Category, Clue
from hostless.library import imported
from hostless.library.packs.editing import PackFile, write_lock
from hostless.library.packs.folder import pack_files
from hostless.library.packs.pack import MAX_FORMS, MAX_RESPONSE, read_pack
from hostless.library.packs.source import PackError
from hostless.library.packs.table import Table

FormList = Literal["accept", "reject"]

_LISTS = ("accept", "prompt", "reject")


def adopt(data: Path, text: str, response: str, form: str, into: FormList) -> list[Path]:
    """Add a form to this clue in each of the owner's packs that has it, and list those files.

    A shipped pack is never changed, since an upgrade would undo it. Its category is copied to a
    pack of the owner's, which is then played in its place.
    """
    change, database = _Change(text, response, form, into), data / imported.FILE
    with ExitStack() as stack:
        amended = []
        if database.exists():
            stored = stack.enter_context(imported.changing(data))
            for category in change.among(stored.with_clue(text)):
                stored.amend(change.made_to(category))
                amended = [database]
        with write_lock:
            packs = _own_packs(data, change) or _shipped_copy(data, change)
            for pack in packs:
                pack.save()
    if not packs and not amended:
        raise PackError("That clue is no longer in the library as it was played.")
    return [pack.path for pack in packs] + amended


class _Change:
    def __init__(self, text: str, response: str, form: str, into: FormList) -> None:
        self._clue, self._into = (text, response), into
        self._form = Table({"form": form}, "That cannot be adopted").text("form", MAX_RESPONSE)

    def is_for(self, clue: Clue) -> bool:
        return (clue.text, clue.response) == self._clue

    def among(self, categories: Iterable[Category]) -> list[Category]:
        return [category for category in categories if any(map(self.is_for, category.clues))]

    def lists(self, clue: Clue) -> dict[str, tuple[str, ...]]:
        """The clue's lists that change, with their new forms. A form is on one list at most."""
        folded = self._form.casefold()
        lists = {n: tuple(f for f in getattr(clue, n) if f.casefold() != folded) for n in _LISTS}
        lists[self._into] += (self._form,)
        if len(lists[self._into]) > MAX_FORMS:
            raise PackError(f"That clue has {MAX_FORMS} forms to {self._into}, which is the limit.")
        return {name: forms for name, forms in lists.items() if forms != getattr(clue, name)}

    def made_to(self, category: Category) -> Category:
        clues = (replace(c, **self.lists(c)) if self.is_for(c) else c for c in category.clues)
        return replace(category, clues=tuple(clues))


def _own_packs(data: Path, change: _Change) -> list[PackFile]:
    paths = pack_files(data / "clues")
    packs = [PackFile(path) for path in paths if change.among(read_pack(path).everything)]
    for entry in (entry for pack in packs for entry in pack.entries()):
        for clue, table in zip(entry.category.clues, entry.clue_tables, strict=True):
            if change.is_for(clue):
                table.update({name: list(forms) for name, forms in change.lists(clue).items()})
    return packs


def _shipped_copy(data: Path, change: _Change) -> list[PackFile]:
    for path in pack_files(folders.CLUES):
        for category in change.among(read_pack(path).everything):
            pack = PackFile(
                data / "clues" / "adopted.toml",
                title="Adopted forms",
                credit="Model-written clues from Hostless",
                comment="Shipped categories with your own forms. Each replaces its original.",
            )
            pack.append(change.made_to(category))
            return [pack]
    return []
