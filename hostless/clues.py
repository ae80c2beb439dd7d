"""Clues and categories: what the library holds, the show reads and the judge rules against."""

from msgspec import Struct

CLUES_PER_CATEGORY = 5


class Clue(Struct, frozen=True, omit_defaults=True):
    text: str
    response: str
    accept: tuple[str, ...] = ()
    prompt: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()


class Category(Struct, frozen=True, omit_defaults=True):
    title: str
    clues: tuple[Clue, ...]
    """Easiest first."""
    note: str = ""
    """Read out with the title, such as "each response starts with Q"."""
    respellings: dict[str, str] = {}
    """How Mike should say some of its words."""
