"""Tidying the names that people type, and telling whether two are the same."""

import re
import unicodedata
from collections.abc import Iterable

from hostless.errors import Refused

LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Hindi and emoji are spelled with them.
_UNSEEN = re.compile(
    f"[{_JOINERS}\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f"
    "\U000e0100-\U000e01ef]"
)
"""Joiners, fillers and variation selectors: a name keeps them, but they make it no other name."""


def tidy(name: str) -> str:
    """Drop control characters, which could hide a name or turn the text around it backwards."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def checked(what: str, words: str, longest: int) -> str:
    if len(words := tidy(words)) > longest:
        raise Refused("malformed", f"A {what} can have at most {longest} characters.")
    return words


def checked_name(name: str) -> str:
    if is_blank(name):
        raise Refused("malformed", "Type a name to join.")
    return checked("name", name, LONGEST_NAME)


def is_blank(name: str) -> bool:
    return not _spelling(tidy(name))


def is_among(name: str, names: Iterable[str]) -> bool:
    """Whether a name, however it is typed, is one of these tidy ones."""
    return _spelling(tidy(name)) in map(_spelling, names)


def _spelling(name: str) -> str:
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold().split())
