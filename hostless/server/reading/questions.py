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


class ReportOf(_OfAMatch, frozen=True):
    """Answered with a `Report`, or with the bytes of one of its sheets."""

    sheet: str | None = None


class AllSuggestions(_Question, frozen=True):
    """Answered with the body of the library's route."""


class CluesOf(_Question, frozen=True):
    """Answered with a page of an imported pack."""

    pack: str
    search: str
    after: int


class _OfALeague(_Question, frozen=True):
    code: str
    revision: int
    """As in `StoredLeague`, so that a league that has changed makes a new question."""


class PageOfLeague(_OfALeague, frozen=True):
    """Answered with a `LeaguePage`."""

    season: str | None
    origin: str


class RatingsOfLeague(_OfALeague, frozen=True):
    """Answered with its `Ratings`."""


class PersonOfLeague(_OfALeague, frozen=True):
    """Answered with a `PersonPage`."""

    person: str


class CsvOfLeague(_OfALeague, frozen=True):
    """Answered with the bytes of a season's table."""

    season: str | None


class LeagueForRoom(_OfALeague, frozen=True):
    """Answered with an `InLeague`."""


LeagueQuestion = PageOfLeague | RatingsOfLeague | PersonOfLeague | CsvOfLeague | LeagueForRoom
Question = HistoryOf | EndingOf | ReportOf | AllSuggestions | CluesOf | LeagueQuestion


class Answer(Struct, frozen=True):
    gzipped: bytes = b""
    refusal: tuple[str, str] | None = None
    """The code and message of a `Refused`."""
    store_error: str | None = None
