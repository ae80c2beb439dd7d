"""The log, on standard error: a line for each thing that happens, which names its room."""

import logging
from collections.abc import Sequence

from aiohttp import web
from aiohttp.http import HttpProcessingError

from hostless.show import Show
from hostless.show.facts import Began, Ended, Fact, Ruled

_log = logging.getLogger(__name__)
_BAD_REQUEST = HttpProcessingError | web.RequestPayloadError


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_EscapingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("hostless").setLevel(logging.INFO)
    # Unless they have a level, these add a handler of their own, which repeats a client's words.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).setLevel(logging.ERROR)


def note(show: Show, facts: Sequence[Fact]) -> None:
    """Log a room's new facts. Players go by their ids, so nothing typed or said is logged."""
    for fact in facts:
        match fact:
            case Began():
                _log.info(
                    "Room %s began match %s with %d players", show.code, show.match, len(show.seats)
                )
            case Ruled(outcome="thrown_out"):
                _log.info("Room %s threw out a clue, by %s", show.code, fact.by)
            case Ruled(reversed=True):
                outcome = f"{fact.outcome} for {fact.player}"
                _log.info("Room %s reversed a ruling: now %s, by %s", show.code, outcome, fact.by)
            case Ended():
                _log.info("Room %s ended match %s", show.code, show.match)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Filter out aiohttp's records of unparsable requests, whose quoted line may hold a key."""
    return not (record.exc_info and isinstance(record.exc_info[1], _BAD_REQUEST))


http_log = logging.getLogger(f"{__name__}.http")
"""The web server's log, without the requests that it cannot read. Those get their 400."""
http_log.addFilter(_is_our_fault)


class _EscapingFormatter(logging.Formatter):
    """A formatter that escapes and indents, so that quoted text cannot forge a log line."""

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n  | ".join("".join(map(_visible, line)) for line in lines)


def _visible(character: str) -> str:
    return character if character.isprintable() else ascii(character)[1:-1]
