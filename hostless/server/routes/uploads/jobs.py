"""What is done with an uploaded file, and the messages that ask for it and report on it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, Literal

from msgspec import Struct

from hostless.clues import Category
from hostless.errors import UserError
from hostless.library import PackError
from hostless.library.importing import Ambiguous, Skipped, read_file
from hostless.library.importing.adding import Report, import_files
from hostless.library.importing.reading import ColumnRoles
from hostless.library.quiz import Episode, SeveralEpisodes, read_quiz
from hostless.media import MediaStore
from hostless.server import refusals
from hostless.server.routes.boards.found import Found
from hostless.store import StoreError

MOST_BROUGHT = 200
_FIRST = 5
_FIRST_SKIPPED = 50

Purpose = Literal["board", "preview", "bring", "import"]


class Job(Struct):
    purpose: Purpose
    path: str
    name: str
    columns: str | None
    data: str
    replace: str | None = None
    """The id of the pack whose place an import takes."""
    ask: bool = False
    """Whether an import that looks like a new version of a pack is to change nothing."""
    episode: str | None = None
    guest: str | None = None
    """The address of whoever sent it, unless that is the owner."""


class Progress(Struct, tag=True):
    share: float


class Preview(Struct, tag=True):
    categories: int = 0
    finals: int = 0
    skipped: int = 0
    first: list[dict[str, object]] = []
    first_skipped: list[dict[str, str]] = []


class Board(Struct, tag=True):
    board: Found
    found: int
    read: int
    table: ColumnRoles | None


class Brought(Struct, tag=True):
    categories: list[Category]


class Added(Struct, tag=True):
    report: dict[str, Any]


class Failure(Struct, tag=True):
    code: str
    message: str
    asks: dict[str, list[str]] = {}
    """What to choose from, if the file can be read once its `headers` or `episodes` are settled."""


Reply = Board | Preview | Brought | Added | Failure
WorkerMessage: Any = Progress | Reply


def do(job: Job, tell: Callable[[Progress], None]) -> Reply:
    path, told = Path(job.path), -1

    def progress(share: float) -> None:
        nonlocal told
        if (percent := int(100 * share)) > told:
            told = percent
            tell(Progress(percent / 100))

    try:
        if job.purpose == "import":
            return _import(job, progress)
        media = None if job.purpose == "preview" else MediaStore(Path(job.data), job.guest)
        how: dict[str, Any] = {"name": job.name, "columns": job.columns, "media": media}
        if job.purpose == "board":
            read = read_quiz(path, episode=job.episode, progress=progress, **how)
            return Board(Found.of(read.quiz, read.skipped), read.found, read.read, read.table)
        reading = read_file(path, progress=progress, **how)
        preview = Preview()
        kept = _sample(_summarised(iter(reading), preview))
        if not kept:
            raise PackError(_nothing_to_play(job.name, preview))
        return Brought(kept) if job.purpose == "bring" else preview
    except StoreError as error:
        refusal = refusals.unavailable(error)
        return Failure(refusal.code, str(refusal))
    except Ambiguous as error:
        return Failure("malformed", f"{error.cause}.", {"headers": error.headers})
    except SeveralEpisodes as error:
        return Failure("malformed", f"{error}.", {"episodes": _names(error.episodes)})
    except UserError as error:
        return Failure("malformed", str(error).replace(job.path, job.name))


def _import(job: Job, progress: Callable[[float], None]) -> Added:
    def is_wanted(reports: list[Report]) -> bool:
        return not (job.ask and reports[0].resembles)

    (report,) = import_files(
        Path(job.data),
        [(Path(job.path), job.name)],
        columns=job.columns,
        replace=job.replace,
        keep=is_wanted,
        progress=progress,
    )
    if not is_wanted([report]):
        return Added({"resembles": report.resembles})
    counts = {"categories": report.categories, "finals": report.finals, "known": report.known}
    merged = {"forms": report.forms, "unmerged": report.unmerged, "made_exact": report.made_exact}
    more = ("dated", "undealt", "replaced", "resembles")
    told = {name: value for name in more if (value := getattr(report, name))}
    return Added(counts | (merged if any(merged.values()) else {}) | told)


def _names(episodes: Sequence[Episode]) -> list[str]:
    """Name each episode by its date, or by its number if two share the date."""
    dates = Counter(each.aired for each in episodes)
    return [each.show if each.show and dates[each.aired] > 1 else str(each) for each in episodes]


def _summarised(found: Iterator[Category | Skipped], preview: Preview) -> Iterator[Category]:
    for each in found:
        if isinstance(each, Skipped):
            preview.skipped += 1
            if preview.skipped <= _FIRST_SKIPPED:
                preview.first_skipped.append({"where": each.where, "why": each.why})
            continue
        preview.finals += each.is_final
        preview.categories += not each.is_final
        if len(preview.first) < _FIRST:
            clues = [{"text": clue.text, "response": clue.response} for clue in each.clues]
            preview.first.append({"title": each.title, "clues": clues, "exact": each.exact})
        yield each


def _sample(categories: Iterator[Category]) -> list[Category]:
    """Choose categories at random, so that a long file plays differently each time."""
    kept: list[Category] = []
    rng = Random()
    for seen, category in enumerate(categories, 1):
        if seen <= MOST_BROUGHT:
            kept.append(category)
        elif (place := rng.randrange(seen)) < MOST_BROUGHT:
            kept[place] = category
    return kept


def _nothing_to_play(name: str, preview: Preview) -> str:
    reasons = "; ".join(f"{s['where']}: {s['why']}" for s in preview.first_skipped[:3])
    return f"{name} has nothing that can be played. {reasons}".strip()
