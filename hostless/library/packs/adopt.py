"""Adding an accepted or rejected form to a clue, wherever the library keeps it."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from hostless import folders
from hostless.clues import Category, Clue
from hostless.library import imported
from hostless.library.packs.editing import Entry, PackFile, write_lock
from hostless.library.packs.folder import pack_files
from hostless.library.packs.forms import LISTS, moved
from hostless.library.packs.pack import MAX_RESPONSE, read_pack
from hostless.library.packs.source import PackError
from hostless.library.packs.table import Table

FormList = Literal["accept", "reject"]

_ABOUT_ADOPTED = "Shipped categories with your own forms. Each replaces its original."


def adopt(data: Path, text: str, response: str, form: str, into: FormList) -> list[Path]:
    """Add a form to this clue in each of the owner's packs that has it, and list those files.

    A shipped pack is never changed, since an upgrade would undo it. Its category is copied to a
    pack of the owner's, which is then played in its place.
    """
    form = Table({"form": form}, "That cannot be adopted").text("form", MAX_RESPONSE)

    def change(category: Category) -> Category | None:
        ours = [clue for clue in category.clues if (clue.text, clue.response) == (text, response)]
        if into == "reject" and any(is_the_response(form, clue, category) for clue in ours):
            raise PackError(
                f"“{form}” is the clue's own response, so Mike cannot reject it. "
                "If the response is wrong, correct the clue."
            )
        if into == "accept" and any(is_a_wrong_choice(form, clue, category) for clue in ours):
            raise PackError(
                f"“{form}” names another of the clue's choices, so Mike cannot accept it. "
                "If that choice is right, correct the clue."
            )
        clues = (moved(clue, form, into) if clue in ours else clue for clue in category.clues)
        return replace(category, clues=tuple(clues)) if ours else None

    database, amended = data / imported.FILE, []
    with ExitStack() as stack:
        if database.exists():
            stored = stack.enter_context(imported.changing(data))
            for held in stored.with_clue(text):
                if category := change(held.category):
                    stored.amend(held, category)
                    amended = [database]
        amended = amend_packs(data, change) + amended
    if not amended:
        raise PackError("That clue is no longer in the library as it was played.")
    return amended


def is_the_response(form: str, clue: Clue, category: Category) -> bool:
    """Whether Mike would take the words even from the reject list, as he takes "seven" for 7."""
    return _is_taken(form, replace(clue, accept=(), reject=(form,)), category)


def is_a_wrong_choice(form: str, clue: Clue, category: Category) -> bool:
    """Whether the words name one of the other choices, which the accept list cannot make right."""
    listed = replace(clue, accept=(form,), prompt=(), reject=())
    return bool(clue.choices) and not _is_taken(form, listed, category)


def _is_taken(form: str, clue: Clue, category: Category) -> bool:
    from hostless.judge import Verdict, Via, judge_answer  # Slow to load, and few commands need it.

    ruling = judge_answer(clue, form, category=category.title, via=Via.TYPED, exact=category.exact)
    return ruling.verdict is Verdict.CORRECT


def amend_packs(data: Path, change: Callable[[Category], Category | None]) -> list[Path]:
    """Save the forms or exact spelling that `change` gives to pack files, and list those files."""
    with write_lock:
        packs: dict[Path, PackFile] = {}
        owned: set[str] = set()
        for path in pack_files(data / "clues"):
            held = read_pack(path).everything
            owned.update(category.key for category in held)
            if any(map(change, held)):
                packs[path] = PackFile(path)
                for entry in packs[path].entries():
                    _write_changes(entry, change(entry.category) or entry.category)
        path = data / "clues" / "adopted.toml"
        for category in shipped_categories():
            if category.key not in owned and (copy := change(category)):
                if path not in packs:
                    packs[path] = PackFile(
                        path,
                        title="Adopted forms",
                        credit="Model-written clues from Hostless",
                        comment=_ABOUT_ADOPTED,
                    )
                packs[path].append(copy)
        for pack in packs.values():
            pack.save()
    return list(packs)


def shipped_categories() -> list[Category]:
    return [each for path in pack_files(folders.CLUES) for each in read_pack(path).everything]


def _write_changes(entry: Entry, changed: Category) -> None:
    if changed.exact != entry.category.exact:
        entry.tables[entry.at]["exact"] = changed.exact
    for old, new, table in zip(entry.category.clues, changed.clues, entry.clue_tables, strict=True):
        table.update(
            {n: list(getattr(new, n)) for n in LISTS if getattr(new, n) != getattr(old, n)}
        )
