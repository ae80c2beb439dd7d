"""A new version of an imported pack: noticing one, telling what it changes, and putting it in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import closing
from typing import Literal, NamedTuple

from msgspec import Struct

from hostless.clues import Category, Clue
from hostless.library.imported import Imported, Stored
from hostless.library.keeping.offer import Offer
from hostless.library.packs import forms
from hostless.structs import replace

CHANGES_KEPT = 200
_CELL = ("row", "value", "Daily Double")

ChangeKind = Literal["added", "removed", "changed"]


class Difference(Struct, frozen=True):
    field: str
    """What differs, in words for the owner, such as "response" or "Daily Double"."""
    before: str
    after: str


class Change(Struct, frozen=True):
    """A clue that is added, removed or changed, in the words that it has last."""

    kind: ChangeKind
    category: str
    text: str
    response: str
    differences: tuple[Difference, ...] = ()


class Changes(Struct):
    """What a file changes, or would change, in taking a pack's place. The counts are of clues."""

    pack: str
    title: str
    added: int = 0
    removed: int = 0
    changed: int = 0
    unchanged: int = 0
    reordered: bool = False
    """Whether any round's categories come in another order."""
    first: list[Change] = []
    """Some of the changes. Those to a cell alone come last, so that they hide no other."""
    shared: int = 0
    """How many clues have the same text and response in both."""
    novel: int = 0
    """How many are added, reworded or under another title."""

    @property
    def is_nothing(self) -> bool:
        return not (self.added or self.removed or self.changed or self.reordered)


def likeliest(library: Imported, title: str, offer: Offer) -> Changes | None:
    """Compare a file with the pack that it is most like, if it looks like a version of any.

    It does if it has half of a pack's clues, or any of them and the pack's title.
    """
    sizes: Counter[str] = Counter()
    namesakes = set()
    for group in library.groups():
        sizes[group.label.id] += group.clues
        if group.label.title == title:
            namesakes.add(group.label.id)
    needed = {pack: 1 if pack in namesakes else size / 2 for pack, size in sizes.items()}
    compared = (_compare(library, pack, offer) for pack in sizes if needed[pack] <= offer.clues)
    alike = (each for each in compared if each.shared >= needed[each.pack])
    return max(alike, key=lambda each: (each.is_nothing, each.shared), default=None)


def replace_pack(library: Imported, pack: str, offer: Offer) -> Changes:
    """Put a file's categories in the place of a pack's, keeping the forms that the owner added."""
    revision = _Revision(library, pack, offer)
    with closing(Offer()) as new:
        new.extend(revision)
        library.empty(pack)
        library.extend(pack, zip(new, map(forms.listing, offer), strict=True))
    return revision.changes


def revised(library: Imported, pack: str, offer: Offer) -> Iterator[tuple[Category, str]]:
    """Yield a file's categories as a replacement would store them, each with its given forms."""
    revision = _Revision(library, pack, offer)
    return ((revision.revise(each), forms.listing(each)) for each in offer)


def _compare(library: Imported, pack: str, offer: Offer) -> Changes:
    revision = _Revision(library, pack, offer)
    for _ in revision:
        pass
    return revision.changes


class Earlier(NamedTuple):
    """A clue that the library has."""

    stored: Stored
    row: int
    clue: Clue


Likeness = Callable[[Category, Clue], Hashable]
"""Gives something that is equal for two clues if they may be versions of one another."""

_LIKENESSES: tuple[Likeness, ...] = (
    lambda category, clue: (category.title, clue.text, clue.response),
    lambda _, clue: (clue.text, clue.response),
    lambda category, clue: (category.title, clue.text),
    lambda category, clue: (category.title, clue.response),
)


class Pool:
    """Clues that the library has, each of which can be taken for one of a file's."""

    def __init__(self, stored: Iterable[Stored], likenesses: Iterable[Likeness]) -> None:
        clues = (Earlier(each, *cell) for each in stored for cell in each.category.by_row.items())
        self.left = dict(enumerate(clues))
        self._indexes: dict[Likeness, dict[Hashable, list[int]] | None] = dict.fromkeys(likenesses)

    def take(self, category: Category) -> list[Earlier | None]:
        """Take an earlier version of each of a category's clues, by the closest likeness first."""
        found: list[Earlier | None] = [None] * len(category.clues)
        for likeness in self._indexes:
            for at, clue in enumerate(category.clues):
                if not found[at]:
                    numbers = self._index(likeness).get(likeness(category, clue), [])
                    while numbers and not found[at]:
                        found[at] = self.left.pop(numbers.pop(), None)
        return found

    def _index(self, likeness: Likeness) -> dict[Hashable, list[int]]:
        if (index := self._indexes[likeness]) is None:
            index = self._indexes[likeness] = defaultdict(list)
            for number, each in reversed(self.left.items()):
                index[likeness(each.stored.category, each.clue)].append(number)
        return index


class _Revision:
    """A file's categories with the forms that a pack has adopted. It can be gone through once."""

    def __init__(self, library: Imported, pack: str, offer: Offer) -> None:
        self._library, self._offer = library, offer
        self.changes = Changes(pack, library.label(pack).title)
        self._twins: dict[str, list[int]] = defaultdict(list)
        """The ids of the categories whose keys the file has too. Only the rest are in memory."""
        self._others = Pool(self._sort_out(library.in_pack(pack)), _LIKENESSES)
        self._latest: dict[Hashable, int] = {}
        self._moved: list[Change] = []

    def __iter__(self) -> Iterator[Category]:
        yield from map(self.revise, self._offer)
        unused = (self._library.with_id(id) for ids in self._twins.values() for id in ids)
        for pool in (self._others, Pool(unused, ())):
            for each in pool.left.values():
                self.changes.removed += 1
                self._tell("removed", each.stored.category, each.clue)
        self.changes.first = (self.changes.first + self._moved)[:CHANGES_KEPT]

    def revise(self, category: Category) -> Category:
        pool = self._others
        if ids := self._twins.get(category.key):
            twin = self._library.with_id(ids.pop(0))
            if twin.category == category and twin.given == forms.listing(category):
                self._note_place(category, twin.id)
                self.changes.unchanged += len(category.clues)
                self.changes.shared += len(category.clues)
                return category
            pool = Pool([twin], (*_LIKENESSES, lambda _, clue: clue.text.casefold()))
        found = pool.take(category)
        if first := next(filter(None, found), None):
            self._note_place(category, first.stored.id)
        pairs = zip(category.by_row.items(), found, strict=True)
        clues = tuple(self._revise_clue(category, *cell, earlier) for cell, earlier in pairs)
        return replace(category, clues=clues)

    def _revise_clue(self, category: Category, row: int, clue: Clue, old: Earlier | None) -> Clue:
        changes = self.changes
        if old is None:
            changes.added += 1
            changes.novel += 1
            self._tell("added", category, clue)
            return clue
        clue = forms.with_adopted(clue, old.clue, old.stored.given)
        before, after = _facts(old.stored.category, old.row, old.clue), _facts(category, row, clue)
        changes.shared += (clue.text, clue.response) == (old.clue.text, old.clue.response)
        changes.novel += any(before[name] != after[name] for name in ("clue", "category"))
        if before == after:
            changes.unchanged += 1
        else:
            changes.changed += 1
            differing = (name for name in after if before[name] != after[name])
            told = (Difference(n, _worded(before[n]), _worded(after[n])) for n in differing)
            self._tell("changed", category, clue, *told)
        return clue

    def _sort_out(self, held: Iterable[Stored]) -> Iterator[Stored]:
        for each in held:
            if (key := each.category.key) in self._offer.keys:
                self._twins[key].append(each.id)
            else:
                yield each

    def _note_place(self, category: Category, id: int) -> None:
        board = category.aired, category.show, category.round
        self.changes.reordered |= id < self._latest.get(board, 0)
        self._latest[board] = id

    def _tell(self, kind: ChangeKind, category: Category, clue: Clue, *diffs: Difference) -> None:
        only_moved = diffs and all(each.field in _CELL for each in diffs)
        if len(told := self._moved if only_moved else self.changes.first) < CHANGES_KEPT:
            told.append(Change(kind, category.title, clue.text, clue.response, diffs))


def _facts(category: Category, row: int, clue: Clue) -> dict[str, object]:
    return {
        "clue": clue.text,
        "response": clue.response,
        "accept": sorted(clue.accept),
        "prompt": sorted(clue.prompt),
        "reject": sorted(clue.reject),
        "choices": list(clue.choices),
        "picture or sound": "missing" if clue.lacks_media else clue.media and clue.media.name,
        "row": row + 1,
        "value": clue.value,
        "Daily Double": clue.daily_double,
        "category": category.title,
        "note": category.note,
        "round": "Final" if category.is_final else category.round or "any",
        "date": category.aired or category.year,
        "show": category.show,
        "exact spelling": category.exact,
        "level": category.level,
        "respellings": sorted(map(" as ".join, category.respellings.items())),
    }


def _worded(fact: object) -> str:
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return "; ".join(fact) if isinstance(fact, list) else "" if fact is None else str(fact)
