"""Merging a file's forms, and its call for exact spelling, into categories that the library has."""

from collections.abc import Generator, Iterator
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from hostless.clues import Category, Clue
from hostless.library.imported import Imported
from hostless.library.importing.reading import Skipped
from hostless.library.packs.adopt import amend_packs, shipped_categories
from hostless.library.packs.folder import Folder
from hostless.library.packs.forms import LISTS, moved, with_adopted
from hostless.library.packs.pack import MAX_FORMS


class Merger:
    """Changes imported categories at once, in their transaction, and pack files on `save`."""

    def __init__(self, data: Path, stored: Imported) -> None:
        folder = Folder(data)
        folder.refresh()
        self.known = frozenset(folder.categories)
        self.forms = 0
        """How many forms have been merged."""
        self.made_exact = 0
        """How many categories have come to ask for exact spelling. No file takes that away."""
        self._data, self._stored, self._in_files = data, stored, folder.categories
        self._changed: dict[str, Category] = {}

    @cached_property
    def _shipped(self) -> dict[str, Category]:
        return {category.key: category for category in shipped_categories()}

    def take(self, offered: Category) -> Iterator[Skipped]:
        """Merge a category that the library has, and yield whatever cannot be merged."""
        if not (offered.exact or any(map(_forms, offered.clues))):
            return
        key = offered.key
        if held := self._in_a_file(key):
            merged = yield from self._merged(held, offered)
            if merged != held:
                self._changed[key] = merged
        for stored in self._stored.with_key(key):
            merged = yield from self._merged(stored.category, offered)
            if merged != stored.category:
                self._stored.amend(stored, merged)

    def has(self, offered: Category) -> bool:
        """Whether the library has a category, with the same responses and in the same episode."""
        key = offered.key
        if any(_covers(copy, offered) for copy in self._copies(key)):
            return True
        return key in self.known and key in self._shipped  # As another release had it.

    def with_adopted(self, offered: Category) -> Category:
        """A category for a new pack, with the forms of any copy, so that both are ruled alike."""
        for copy in self._copies(offered.key):
            clues = (_with_forms_of(copy, clue) for clue in offered.clues)
            offered = replace(offered, clues=tuple(clues))
        return offered

    def _copies(self, key: str) -> list[Category]:
        stored = (each.category for each in self._stored.with_key(key))
        return list(filter(None, (self._in_a_file(key), *stored)))

    def _in_a_file(self, key: str) -> Category | None:
        return self._changed.get(key) or self._in_files.get(key)

    def _merged(self, held: Category, offered: Category) -> Generator[Skipped, None, Category]:
        clues = []
        for clue in held.clues:
            shipped = _counterpart(clue, self._shipped.get(held.key))
            as_shipped = _forms(shipped) if shipped else {}
            merged, theirs = clue, _counterpart(clue, offered)
            for folded, (into, form) in _forms(theirs).items() if theirs else ():
                now, was = (forms.get(folded, ("",))[0] for forms in (_forms(clue), as_shipped))
                if into in (now, was):
                    continue
                if why := _obstacle(merged, theirs, into, now if now != was else ""):
                    yield Skipped(f"the form {form!r} in {held.title}", why)
                else:
                    merged = moved(merged, form, into)
                    self.forms += 1
            clues.append(merged)
        amended = replace(held, clues=tuple(clues))
        if offered.exact and not held.exact:
            if why := _other_spelling(held, offered):
                yield Skipped(f"exact spelling in {held.title}", why)
            else:
                amended = replace(amended, exact=True)
                self.made_exact += 1
        return amended

    def save(self) -> None:
        if self._changed:
            amend_packs(self._data, self._with_new_forms)

    def _with_new_forms(self, category: Category) -> Category | None:
        # Of two copies among the owner's packs, only the one that is played changes.
        played = category == self._in_files.get(category.key)
        return self._changed.get(category.key) if played else None


def _covers(held: Category, offered: Category) -> bool:
    def answers(category: Category) -> set[object]:
        return {(c.text.casefold(), c.response.casefold(), c.media) for c in category.clues}

    episodes = ("", ""), (held.aired, held.show)
    return (offered.aired, offered.show) in episodes and answers(held) == answers(offered)


def _with_forms_of(held: Category, clue: Clue) -> Clue:
    same = _counterpart(clue, held)
    return with_adopted(clue, same, "") if same and same.response == clue.response else clue


def _obstacle(clue: Clue, theirs: Clue | None, into: str, owners_list: str) -> str:
    if theirs and theirs.response.casefold() != clue.response.casefold():
        return f"the library's clue has another response, {clue.response!r}"
    if owners_list:
        return f"the library has it as a form to {owners_list}"
    if len(getattr(clue, into)) >= MAX_FORMS:
        return f"its clue has {MAX_FORMS} forms to {into}, which is the limit"
    return ""


def _other_spelling(held: Category, offered: Category) -> str:
    """Why the library's responses are not those that the file wants spelled exactly, if so."""
    theirs = {clue.response.lower() for clue in offered.clues}
    other = next((c.response for c in held.clues if c.response.lower() not in theirs), None)
    return f"the library's clue has another response, {other!r}" if other else ""


def _counterpart(clue: Clue, category: Category | None) -> Clue | None:
    """The category's clue with the same text and, if there are several, the same response."""
    text = clue.text.casefold()
    same = [each for each in category.clues if each.text.casefold() == text] if category else []
    return min(same, key=lambda each: each.response != clue.response, default=None)


def _forms(clue: Clue) -> dict[str, tuple[str, str]]:
    """Each form's list and spelling, by its folded case."""
    return {form.casefold(): (name, form) for name in LISTS for form in getattr(clue, name)}
