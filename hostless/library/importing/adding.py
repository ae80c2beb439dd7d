"""Adding files of clues to the library: all of them, or none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, count
from pathlib import Path

from msgspec import Struct

from hostless.clues import Category
from hostless.library.imported import Imported, changing
from hostless.library.importing import Heading, Progress, Reading, Skipped, read_file
from hostless.library.importing.merging import Merger
from hostless.library.importing.reading import NothingToPlay
from hostless.library.keeping import dating, versions
from hostless.library.keeping.offer import Offer
from hostless.library.open_packs import OpenPacks
from hostless.library.packs import forms
from hostless.library.packs.pack import MAX_TITLE
from hostless.library.packs.source import PackError
from hostless.media import MediaStore

SKIPS_KEPT = 200


class Report(Struct):
    name: str
    categories: int = 0
    finals: int = 0
    known: int = 0
    """How many categories and finals the library had already."""
    forms: int = 0
    """How many forms those gained."""
    made_exact: int = 0
    """How many of those came to ask for exact spelling."""
    dated: int = 0
    """How many of those gained their episode's date or number."""
    unmerged: int = 0
    """How many changes they could not take. These count as skipped too."""
    skipped_count: int = 0
    skipped: list[Skipped] = []
    """The first of the skipped rows."""
    packs: list[str] = []
    """The ids of the packs that were added."""
    undealt: int = 0
    """How many clues of the packs that it made an ordinary deal leaves out."""
    replaced: versions.Changes | None = None
    resembles: versions.Changes | None = None
    """What the file would change in a pack of which it looks like a new version."""

    def skip(self, skipped: Skipped) -> None:
        self.skipped_count += 1
        if len(self.skipped) < SKIPS_KEPT:
            self.skipped.append(skipped)


def import_files(
    data: Path,
    files: Sequence[tuple[Path, str]],
    *,
    columns: str | None = None,
    archive: bool | None = None,
    open_to_guests: bool = False,
    replace: str | None = None,
    keep: Callable[[list[Report]], bool] = lambda _: True,
    progress: Progress | None = None,
) -> list[Report]:
    """Import files, each given with the name to call it by. `archive` overrules what they say.

    `replace` is the id of a pack whose place the one file takes. `keep` sees the reports last of
    all, and if it says no the library is left as it was.
    """
    if replace is not None and len(files) != 1:
        raise PackError("A pack can be replaced by only one file.")
    reports: list[Report] = []

    def advance(share: float) -> None:
        if progress:
            progress((len(reports) + share) / len(files))

    with changing(data) as library:
        if replace is not None:
            library.label(replace)  # So that a wrong id is refused before a long file is read.
        adding = _Adding(library, Merger(data, library), archive, replace)
        for path, name in files:
            reading = read_file(
                path, name=name, columns=columns, media=MediaStore(data), progress=advance
            )
            reports.append(adding.file(name, reading))
        groups = library.groups()
        for report in reports:
            made = (group for group in groups if group.label.id in (*report.packs, replace))
            report.undealt = sum(group.clues - group.dealable.clues for group in made)
        if not keep(reports):
            library.db.rollback()
            return reports
        library.check_space()
        open_packs = OpenPacks(data)
        for report in reports:
            # A library that is made afresh gives out its ids again, so a new pack is closed too.
            for pack in report.packs:
                open_packs.set_open(pack, open_to_guests, groups)
            if report.replaced and (open_to_guests or not report.replaced.shared):
                open_packs.set_open(report.replaced.pack, open_to_guests, groups)
        adding.merger.save()
    return reports


class _Adding:
    def __init__(
        self, library: Imported, merger: Merger, archive: bool | None, replace: str | None
    ) -> None:
        self.merger = merger
        self._library, self._archive, self._replace = library, archive, replace

    def file(self, name: str, reading: Reading) -> Report:
        report, packs = Report(name), 0
        for heading, items in reading.packs():
            with closing(Offer()) as offer:
                offer.extend(_playable(items, report))
                if not offer.clues:
                    continue
                packs += 1
                if self._replace is None:
                    self._add(heading, offer, report)
                elif packs == 1:
                    self._put_in_place(self._replace, offer, report)
                else:
                    raise PackError(f"{name}: holds several packs, so it cannot replace one")
        if not packs:
            raise NothingToPlay(name, report.skipped)
        if packs > 1:
            report.resembles = None
        report.forms, self.merger.forms = self.merger.forms, 0
        report.made_exact, self.merger.made_exact = self.merger.made_exact, 0
        return report

    def _put_in_place(self, pack: str, offer: Offer, report: Report) -> None:
        report.replaced = versions.replace_pack(self._library, pack, offer)
        report.categories, report.finals = offer.categories, offer.finals
        if self._archive is not None:
            self._library.set_archive(pack, self._archive)

    def _add(self, heading: Heading, offer: Offer, report: Report) -> None:
        """Add a file as a whole pack, if it has anything that the library lacks."""
        library = self._library
        held = offer.keys & (library.keys() | self.merger.known)
        for category in offer if held else ():
            for skipped in self.merger.take(category) if category.key in held else ():
                report.unmerged += 1
                report.skip(skipped)
        dates = dating.give_dates(library, offer) if offer.has_episodes else dating.Dated()
        version = versions.likeliest(library, heading.title, offer)
        if version and heading.board and not _is_named(version.title, heading.title):
            version = None  # A board is known by its name.
        categories, finals = dates.categories, dates.finals
        # Corrections alone make no second pack, in which the wrong responses would still be played.
        if not dates.whole and (not version or version.novel):
            has_some = bool(held or dates.dated)
            new_categories, new_finals = self._lacking(offer, has_some)
            if new_categories or new_finals or heading.board:
                report.packs.append(self._new_pack(heading, offer, version, has_some))
            categories, finals = categories + new_categories, finals + new_finals
        report.categories += categories
        report.finals += finals
        report.known += offer.categories + offer.finals - categories - finals
        report.dated += dates.dated
        report.resembles = version if version and not version.is_nothing else None

    def _lacking(self, offer: Offer, has_some: bool) -> tuple[int, int]:
        """Count the categories and the finals that the library does not have."""
        if not has_some:
            return offer.categories, offer.finals
        finals = [each.is_final for each in offer if not self.merger.has(each)]
        return finals.count(False), finals.count(True)

    def _new_pack(
        self, heading: Heading, offer: Offer, version: versions.Changes | None, has_some: bool
    ) -> str:
        library = self._library
        pack = library.add(heading.title, heading.credit, (), archive=False)
        if version:
            library.extend(pack, versions.revised(library, version.pack, offer))
        else:
            adopted = self.merger.with_adopted if has_some else lambda each: each
            library.extend(pack, ((adopted(each), forms.listing(each)) for each in offer))
        library.set_archive(pack, heading.archive if self._archive is None else self._archive)
        if heading.board:
            library.make_board(pack, _free_name(library, heading.title))
        return pack


def _is_named(name: str, title: str) -> bool:
    """Whether a board's name is this title, or what `_free_name` made of it."""
    number = name.rpartition(" ")[2]
    return name == title or (number.isdecimal() and name == _numbered(title, number))


def _numbered(title: str, number: object) -> str:
    return f"{title[: MAX_TITLE - len(f' {number}')]} {number}"


def _free_name(library: Imported, title: str) -> str:
    """Number a board if another has its name, since the owner saves over one by its name."""
    taken = {group.label.title.casefold() for group in library.groups() if group.label.board}
    numbered = (_numbered(title, n) for n in count(2))
    return next(name for name in chain([title], numbered) if name.casefold() not in taken)


def _playable(items: Iterable[Category | Skipped], report: Report) -> Iterator[Category]:
    for item in items:
        if isinstance(item, Category):
            yield item
        else:
            report.skip(item)
