"""What the server asks its reading process. Each answer is JSON, compressed with gzip."""

from msgspec import Struct


class _Question(Struct, frozen=True, tag=True):
    data: str
    """The data folder."""


class _OfAMatch(_Question, frozen=True):
    code: str
    match: str
    revision: int
    """As in `StoredEnding`, so that a match that has changed makes a new question."""


class HistoryOf(_OfAMatch, frozen=True):
    """Answered with a `History`."""

    origin: str
    """The server's address, for the link in the text."""


class EndingOf(_OfAMatch, frozen=True):
    """Answered with the `Ended` fact, completed from the rest of the record."""


class AllSuggestions(_Question, frozen=True):
    """Answered with the body of the library's route."""


class CluesOf(_Question, frozen=True):
    """Answered with a page of an imported pack."""

    pack: str
    search: str
    after: int


Question = HistoryOf | EndingOf | AllSuggestions | CluesOf


class Answer(Struct, frozen=True):
    gzipped: bytes = b""
    refusal: tuple[str, str] | None = None
    """The code and message of a `Refused`."""
    store_error: str | None = None
