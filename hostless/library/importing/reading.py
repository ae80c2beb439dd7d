"""The types that reading a file returns, and that its stages hand to one another."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from hostless.clues import Category, Level
from hostless.layout import ANY_ROUND
from hostless.library.packs.source import PackError

Progress = Callable[[float], None]

COLUMNS_EXAMPLE = "category=A,clue=B,response=C"


class Skipped(Struct, frozen=True, omit_defaults=True):
    """Something in a file that will not be played."""

    where: str
    why: str
    title: str = ""
    text: str = ""
    response: str = ""
    """What could be read of it, if it is a clue, so that it can be mended."""
    aired: str = ""
    show: str = ""
    """The game that it is from."""

    @property
    def is_clue(self) -> bool:
        return bool(self.text or self.response)


class Ambiguous(PackError):
    """An error for a file that can be read once someone says which column is which."""

    def __init__(self, cause: str, headers: list[str]) -> None:
        super().__init__(f"{cause}. Say which is which with --columns, such as {COLUMNS_EXAMPLE}")
        self.cause = cause
        """The message without its advice, which is for the command line."""
        self.headers = headers


class NothingToPlay(PackError):
    """An error for a file whose every clue was skipped. It gives the first few reasons."""

    def __init__(self, name: str, skipped: Iterable[Skipped]) -> None:
        causes = "".join(f"; {each.where}: {each.why}" for each in islice(skipped, 3))
        super().__init__(f"{name}: has nothing that can be played{causes}")


class Unreadable(Exception):
    """A fault, told without the file's name, which `read_file` adds."""

    def __init__(self, cause: str, headers: list[str] | None = None) -> None:
        super().__init__(cause)
        self.headers = headers


class Heading(NamedTuple):
    title: str
    credit: str
    archive: bool | None = None
    """Whether the pack is of the archive. None if the file does not say."""
    board: bool = False
    """Whether it is a board that the owner saved."""


class ColumnRoles(NamedTuple):
    """How a table with a row for each clue was understood."""

    headers: list[str]
    """Its first row, whether or not that is a header."""
    roles: dict[str, int]
    """The column, from 0, that was taken for the clue, for the response and so on."""


class Reading:
    """A file's categories, finals and what was skipped. It can be gone through once."""

    def __init__(
        self,
        heading: Heading,
        items: Iterable[tuple[Heading, Category | Skipped]],
        tables: Sequence[ColumnRoles] = (),
    ) -> None:
        self.table = tables[0] if tables else None
        self.title, self.credit, self.archive, _ = heading
        self._items = iter(items)

    def __iter__(self) -> Iterator[Category | Skipped]:
        return map(itemgetter(1), self._items)

    def packs(self) -> Iterator[tuple[Heading, Iterator[Category | Skipped]]]:
        """Yield the same items, pack by pack. Only an export holds more than one."""
        for heading, items in groupby(self._items, key=itemgetter(0)):
            yield heading, map(itemgetter(1), items)


class Row(NamedTuple):
    where: str
    cells: list[str]
    line: str = ""
    """The line as it was written, if commas or semicolons part the cells."""


class Sheet(NamedTuple):
    name: str
    """The sheet's name. Empty for a file that is one table."""
    rows: Iterator[Row]
    """The rows that are not empty."""
    keyed: bool = False
    """Whether the first row is surely the header, and an empty cell never means "as above"."""


class Entry(Struct, array_like=True, gc=False):
    """One clue, cleaned, and all that its file says of it."""

    where: str
    title: str
    text: str
    response: str
    value: float | None = None
    difficulty: float | None = None
    round: int = ANY_ROUND
    year: int | None = None
    game: str = ""
    """What tells one game in a file from another."""
    note: str = ""
    accept: tuple[str, ...] = ()
    exact: bool = False
    """Whether the row asks for exact spelling, which then holds for its whole category."""
    wager: bool = False
    """Whether the value may be what a player staked."""
    flaw: str = ""
    """Why the clue cannot be played, if it cannot."""
    doubt: str = ""
    """Why its wording suggests that it cannot. The library skips it; a host's board has it."""
    choices: tuple[str, ...] = ()
    media: str = ""
    """How the file refers to the clue's picture or sound."""
    lacks_media: bool = False
    """Whether its wording leans on a picture or a sound."""
    daily_double: bool = False
    aired: str = ""
    """The date of its game, as in 2024-01-16."""
    show: str = ""
    row: int | None = None
    """Its row, from 0, in a file that draws the board."""
    untitled: bool = False
    """Whether the file has no topics, so that `title` is only the file's name."""
    level: Level | None = None
