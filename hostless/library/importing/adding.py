"""Adding files of clues to the library: all of them, or none."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from hostless.clues import Category
from hostless.library.imported import changing
from hostless.library.importing import Progress, Skipped, read_file
from hostless.library.importing.merging import Merger
from hostless.library.open_packs import OpenPacks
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
    unmerged: int = 0
    """How many such changes they could not take. These count as skipped too."""
    skipped_count: int = 0
    skipped: list[Skipped] = []
    """The first of the skipped rows."""


def import_files(
    data: Path,
    files: Sequence[tuple[Path, str]],
    *,
    columns: str | None = None,
    archive: bool | None = None,
    open_to_guests: bool = False,
    progress: Progress | None = None,
) -> list[Report]:
    """Import files, each given with the name to call it by. `archive` overrules what they say."""
    reports: list[Report] = []

    def advance(share: float) -> None:
        if progress:
            progress((len(reports) + share) / len(files))

    with changing(data) as library:
        merger = Merger(data, library)
        before = {group.label.id for group in library.groups()}
        for path, name in files:
            report = Report(name)
            reading = read_file(
                path, name=name, columns=columns, media=MediaStore(data), progress=advance
            )
            for heading, items in reading.packs():
                added = library.add(
                    heading.title,
                    heading.credit,
                    _playable(items, report, merger),
                    archive=heading.archive if archive is None else archive,
                    known=merger.known,
                )
                report.categories += added.categories
                report.finals += added.finals
                report.known += added.known
            if not (report.categories or report.finals or report.known):
                causes = "".join(f"; {each.where}: {each.why}" for each in report.skipped[:3])
                raise PackError(f"{name}: has nothing that can be played{causes}")
            report.forms, merger.forms = merger.forms, 0
            report.made_exact, merger.made_exact = merger.made_exact, 0
            reports.append(report)
        library.check_space()
        groups = library.groups()
        for pack in {group.label.id for group in groups} - before:
            if open_to_guests:
                OpenPacks(data).open(pack, groups)
            else:  # A library that is made afresh gives out its ids again.
                OpenPacks(data).close(pack)
        merger.save()
    return reports


def _playable(
    items: Iterable[Category | Skipped], report: Report, merger: Merger
) -> Iterator[Category]:
    for item in items:
        for skipped in merger.take(item) if isinstance(item, Category) else [item]:
            report.skipped_count += 1
            report.unmerged += skipped is not item
            if len(report.skipped) < SKIPS_KEPT:
                report.skipped.append(skipped)
        if isinstance(item, Category):
            yield item
