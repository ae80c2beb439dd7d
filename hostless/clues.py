"""Clues and categories: what the library holds, the show reads and the judge rules against."""

from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, Struct

CLUES_PER_CATEGORY = 5
ANY_ROUND = 0
FINAL_ROUND = 3

Year = Annotated[int, Meta(ge=1900, le=2200)]


class Clue(Struct, frozen=True, omit_defaults=True):
    text: str
    response: str
    accept: tuple[str, ...] = ()
    prompt: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()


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

    @property
    def is_final(self) -> bool:
        return self.round == FINAL_ROUND

    @property
    def key(self) -> str:
        """An id that is the same whatever the category's pack, and whatever forms it has gained.

        It is stored, so it must never be worked out another way.
        """
        parts = (self.title, *sorted(clue.text for clue in self.clues))
        return blake2b("\n".join(parts).casefold().encode(), digest_size=8).hexdigest()


class Selection(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a match's host wants its clues to come from."""

    archive_share: Annotated[float, Meta(ge=0, le=1)] = 0.5
    packs: Annotated[tuple[Annotated[str, Meta(max_length=300)], ...], Meta(max_length=200)] = ()
    """The ids of the chosen packs. Empty means all of them."""
    from_year: Year | None = None
    to_year: Year | None = None
    brought: Annotated[str, Meta(max_length=64)] | None = None
    """The name that a pack was given when it was brought for this match alone."""
    by_owner: bool = False
    """Whether the room was opened with the owner key or the passphrase. The server sets it."""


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
