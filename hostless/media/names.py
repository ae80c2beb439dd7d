"""The names of stored pictures and sounds. A name says all that a `Media` does."""

import re
from collections.abc import Iterable

from hostless.clues import Category, Media

NAME = re.compile(r"[0-9a-f]{32}(?:\.jpg|-([1-9][0-9]{0,6})\.mp3)")


def media_for(digest: str, ms: int) -> Media:
    """Name a sound that lasts so long, or else a picture."""
    return Media(f"{digest}-{ms}.mp3", "sound", ms) if ms else Media(f"{digest}.jpg", "picture")


def media_named(name: str) -> Media | None:
    """The picture or sound that a name stands for, or None if it is not such a name."""
    if not (found := NAME.fullmatch(name)):
        return None
    return Media(name, "sound", int(found[1])) if found[1] else Media(name, "picture")


def media_of(categories: Iterable[Category]) -> set[Media]:
    return {clue.media for category in categories for clue in category.clues if clue.media}
