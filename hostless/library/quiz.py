"""A host's categories laid out as the rounds and the Final that a match will play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hostless.clues import Category, Quiz
from hostless.layout import MOST_COLUMNS, MOST_ROUNDS, MOST_ROWS
from hostless.library.importing import Progress, Skipped, cells, read_file
from hostless.library.importing.reading import Ambiguous, ColumnRoles, NothingToPlay
from hostless.library.packs.pack import MAX_TITLE
from hostless.library.packs.source import PackError
from hostless.media import MediaStore

MAX_CATEGORIES = MOST_ROUNDS * MOST_COLUMNS

ALL_EPISODES = "all"
"""What to ask for, in place of a date, so as to play all of a file as one quiz."""

_EPISODES_NAMED = 6


class Episode(NamedTuple):
    aired: str
    show: str

    def __str__(self) -> str:
        return self.aired or self.show

    def is_called(self, name: str) -> bool:
        return _plain(name) in {self.aired, _plain(self.show)} - {""}


class SeveralEpisodes(PackError):
    """An error for a file of several games, when none of them was chosen."""

    def __init__(self, message: str, episodes: Sequence[Episode]) -> None:
        super().__init__(message)
        self.episodes = episodes


class QuizReading(Struct, frozen=True):
    quiz: Quiz
    skipped: list[Skipped]
    table: ColumnRoles | None = None

    @property
    def read(self) -> int:
        """How many clues will be played, counting the Final."""
        columns = (column for board in self.quiz.rounds for column in board)
        return sum(len(column.clues) for column in columns) + bool(self.quiz.final)

    @property
    def found(self) -> int:
        """How many clues the file has, or the episode that was chosen from it."""
        return self.read + sum(each.is_clue for each in self.skipped)


def read_quiz(
    path: Path,
    *,
    name: str | None = None,
    columns: str | None = None,
    episode: str | None = None,
    media: MediaStore | None = None,
    progress: Progress | None = None,
) -> QuizReading:
    """Read a file as one quiz. `episode` is a date or a show number. A fault is a `PackError`."""
    name = name or str(path)
    reading = read_file(
        path, name=name, columns=columns, doubtful=True, media=media, progress=progress
    )
    categories, skipped = _one_game(reading, name, episode)
    quiz, unplayed = lay_out(reading.title, categories)
    if not quiz.rounds and not quiz.final:
        nothing = NothingToPlay(name, skipped)
        raise Ambiguous(str(nothing), reading.table.headers) if reading.table else nothing
    return QuizReading(quiz, skipped + unplayed, reading.table)


def _one_game(
    items: Iterable[Category | Skipped], name: str, wanted: str | None
) -> tuple[list[Category], list[Skipped]]:
    categories: list[Category] = []
    skipped: list[Skipped] = []
    sizes = Counter[Episode]()
    for item in items:
        episode = Episode(item.aired, item.show)
        if isinstance(item, Category) and any(episode):
            sizes[episode] += 1
        if wanted and wanted != ALL_EPISODES and not episode.is_called(wanted):
            continue
        if isinstance(item, Skipped):
            skipped.append(item)
        elif len(categories) <= MAX_CATEGORIES:
            categories.append(item)
    episodes = sorted(sizes)
    if wanted and not categories and not skipped:
        if not episodes:
            raise PackError(f"{name}: has no air dates or show numbers to choose an episode by")
        message = f"{name}: has no episode {wanted[:40]!r}; it has {_listed(episodes)}"
        raise SeveralEpisodes(message, episodes)
    called = [each for each in episodes if wanted and all(each) and each.is_called(wanted)]
    if wanted and len(called) > 1:
        # Whichever of the date and the number they share does not tell them apart.
        apart = [Episode("", e.show) if e.aired == wanted.strip() else e for e in called]
        raise SeveralEpisodes(f"{name}: {wanted[:40]!r} means {_listed(apart)}", apart)
    # A date that no two categories share says when each was written, and is not a game's.
    if not wanted and len(episodes) > 1 and max(sizes.values()) > 1:
        raise SeveralEpisodes(f"{name}: holds {_listed(episodes)}", episodes)
    if len(categories) > MAX_CATEGORIES:
        raise PackError(
            f"{name}: is over the limit of {MAX_CATEGORIES} categories for one match;"
            " import it into the library instead"
        )
    return categories, skipped


def _listed(episodes: Sequence[Episode]) -> str:
    count = f"{len(episodes):,} {'episode' if len(episodes) == 1 else 'episodes'}"
    if len(episodes) > _EPISODES_NAMED:
        return f"{count}, from {episodes[0]} to {episodes[-1]}"
    return f"{count}: {', '.join(map(str, episodes))}"


def _plain(name: str) -> str:
    return name.strip().removeprefix("#").casefold()


def lay_out(title: str, categories: Iterable[Category]) -> tuple[Quiz, list[Skipped]]:
    """Lay categories out in their order, and say which clues have no place.

    Each column's `round` becomes the one that it is played in.
    """
    boards, finals = _boards_and_finals(categories)
    rounds = tuple(
        tuple(replace(column, round=number) for column in board)
        for number, board in enumerate(boards[:MOST_ROUNDS], 1)
    )
    beyond = (column for board in boards[MOST_ROUNDS:] for column in board)
    skipped = [
        *_skipped(beyond, f"it is past the limit of {MOST_ROUNDS} rounds"),
        *_skipped(finals[1:], "a match has one Final, and this is a tiebreaker or another Final"),
    ]
    return Quiz(title, rounds, finals[0] if finals else None), skipped


def as_pool(categories: Iterable[Category]) -> Quiz:
    """Lay out categories for a match to draw from, keeping their rounds and every Final."""
    boards, finals = _boards_and_finals(categories)
    first, others = next(iter(finals), None), tuple(finals[1:])
    return Quiz("", tuple(map(tuple, boards)), first, pool=True, other_finals=others)


def _boards_and_finals(
    categories: Iterable[Category],
) -> tuple[list[Sequence[Category]], list[Category]]:
    """A category of any round is played with the one before it."""
    by_round: dict[int, list[Category]] = {}
    finals = []
    played_in = 1
    for category in categories:
        if category.is_final:
            finals.append(category)
        else:
            played_in = category.round or played_in
            by_round.setdefault(played_in, []).extend(_columns(category))
    return [board for n in sorted(by_round) for board in _boards(_told_apart(by_round[n]))], finals


def _columns(category: Category) -> Iterator[Category]:
    """Yield a category as it is, or in parts if it is too long for a column."""
    if max(category.by_row, default=0) < MOST_ROWS and category.clues:
        yield category
        return
    clues = tuple(replace(clue, row=None) for clue in category.clues)
    for start in range(0, len(clues), MOST_ROWS):
        yield replace(category, clues=clues[start : start + MOST_ROWS])


def _told_apart(columns: Sequence[Category]) -> list[Category]:
    """Number the columns that share a title, so that a player can ask for one of them."""
    uses = Counter(column.title for column in columns)
    numbers = Counter[str]()
    named = []
    for column in columns:
        title = column.title
        while uses[column.title] > 1 and title in uses:
            numbers[column.title] += 1
            number = f" {numbers[column.title]}"
            title = cells.shorten(column.title, MAX_TITLE - len(number)) + number
        named.append(replace(column, title=title))
    return named


def _boards(columns: Sequence[Category]) -> Iterator[Sequence[Category]]:
    """Share columns evenly among as few boards as hold them, so that twelve are six and six."""
    count = ceil(len(columns) / MOST_COLUMNS)
    for n in range(count):
        yield columns[ceil(n * len(columns) / count) : ceil((n + 1) * len(columns) / count)]


def _skipped(categories: Iterable[Category], why: str) -> Iterator[Skipped]:
    for each in categories:
        for number, clue in enumerate(each.clues, 1):
            where = f"{each.title}, clue {number}" if len(each.clues) > 1 else each.title
            yield Skipped(where, why, each.title, clue.text, clue.response, each.aired, each.show)
