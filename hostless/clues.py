"""Clues and categories: what the library holds, the show reads and the judge rules against."""

from hashlib import blake2b
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from hostless.layout import ANY_ROUND, FINAL_ROUND

Year = Annotated[int, Meta(ge=1900, le=2200)]
Level = Literal["children", "standard", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Media(Struct, frozen=True, omit_defaults=True):
    """A clue's picture or sound, which is kept as a file."""

    name: str
    """The file's name in the data folder, which cannot be guessed and is never sent to a player."""
    kind: Literal["picture", "sound"]
    ms: int = 0
    """How long a sound lasts."""


class Clue(Struct, frozen=True, omit_defaults=True):
    text: str
    response: str
    accept: tuple[str, ...] = ()
    prompt: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    """What the players choose from, in order. The response is one of them."""
    media: Media | None = None
    lacks_media: bool = False
    """Whether the clue leans on a picture or a sound that its file did not have."""
    row: int | None = None
    """The clue's row, from 0, if it is not simply the next."""
    value: int | None = None
    """What its author made it worth."""
    daily_double: bool = False


class Category(Struct, frozen=True, omit_defaults=True):
    title: str
    clues: tuple[Clue, ...]
    """The clues, easiest first. A final is a category with one."""
    note: str = ""
    """A note that is read out with the title, such as "each response starts with Q"."""
    respellings: dict[str, str] = {}
    """How Mike should say some of the category's words."""
    round: int = ANY_ROUND
    year: int | None = None
    """The year in which the category was first played, for the televised archive."""
    exact: bool = False
    """Whether answers must be spelled exactly, accents included, and so are typed."""
    aired: str = ""
    """The date of the game that it is from, as in 2024-01-16."""
    show: str = ""
    """That game's number."""
    level: Level = "standard"

    @property
    def by_row(self) -> dict[int, Clue]:
        """The clues by their rows, from the top. A row that is missing is an empty cell."""
        rows: dict[int, Clue] = {}
        for clue in self.clues:
            rows[max(rows, default=-1) + 1 if clue.row is None else clue.row] = clue
        return rows

    @property
    def is_final(self) -> bool:
        return self.round == FINAL_ROUND

    @property
    def key(self) -> str:
        """An id that is the same whatever the category's pack, and whatever forms it has gained.

        It is stored, so it must never be worked out another way.
        """
        texts = (clue.text + (clue.media.name if clue.media else "") for clue in self.clues)
        parts = (self.title, *sorted(texts))
        return blake2b("\n".join(parts).casefold().encode(), digest_size=8).hexdigest()


class Quiz(Struct, frozen=True, omit_defaults=True):
    """A host's own clues, laid out as they will be played."""

    title: str = ""
    rounds: tuple[tuple[Category, ...], ...] = ()
    """Each round's columns, from the left."""
    final: Category | None = None
    pool: bool = False
    """It is a file that no host has seen laid out, so a mixed match may draw from it by lot."""
    other_finals: tuple[Category, ...] = ()
    """A pool's further Finals, for the lot and for rematches."""

    @property
    def categories(self) -> tuple[Category, ...]:
        """Every column in order, and then each Final."""
        finals = filter(None, (self.final, *self.other_finals))
        return (*(column for columns in self.rounds for column in columns), *finals)


class Selection(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a match's host wants its clues to come from."""

    archive_share: Annotated[float, Meta(ge=0, le=1)] = 0.5
    packs: Annotated[tuple[Annotated[str, Meta(max_length=300)], ...], Meta(max_length=200)] = ()
    """The ids of the chosen packs. Empty means all of them."""
    from_year: Year | None = None
    to_year: Year | None = None
    brought: Annotated[str, Meta(max_length=64)] | None = None
    """The name that a pack was given when it was brought for this match alone."""
    only_brought: bool = False
    """Whether to play what was brought exactly as it is, and nothing from the library."""
    by_owner: bool = False
    """Whether the room was opened with the owner key or the passphrase. The server sets it."""
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=3)] = ("standard",)
    """The levels to deal. Several take turns, and `standard` makes up for any that run out."""


class Order(Struct, frozen=True):
    """A match's request to the library."""

    seed: str
    start: int
    """How many categories the match has been dealt already."""
    rounds: tuple[int, ...]
    """The round of each category that is wanted."""
    selection: Selection = Selection()
    seen: tuple[str, ...] = ()
    """The keys of the categories that the match has had, the earliest first."""
    titles: tuple[str, ...] = ()
    """The titles that the match holds, or has struck."""
    elsewhere: frozenset[str] = frozenset()
    """The keys of what its league's other rooms hold, which are dealt last of the unplayed."""
