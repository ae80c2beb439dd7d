"""The log, on standard error: a line for each thing that happens, which names its room."""

import logging
from collections.abc import Sequence

from aiohttp.http import HttpProcessingError

from hostless.show import Show
from hostless.show.facts import Began, Ended, Fact, Ruled

_log = logging.getLogger(__name__)


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_EscapingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("hostless").setLevel(logging.INFO)
    # Unless they have a level, these add a handler of their own, which repeats a client's words.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).setLevel(logging.ERROR)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


def note(show: Show, facts: Sequence[Fact]) -> None:
    """Players go by their ids, so that nothing that anyone typed or said is here."""
    for fact in facts:
        match fact:
            case Began():
                _log.info(
                    "Room %s began match %s with %d players", show.code, show.match, len(show.seats)
                )
            case Ruled(reversed=True):
                outcome = f"{fact.outcome} for {fact.player}" if fact.player else fact.outcome
                _log.info("Room %s reversed a ruling: now %s, by %s", show.code, outcome, fact.by)
            case Ended():
                _log.info("Room %s ended match %s", show.code, show.match)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp quotes the line of a request that it cannot parse, which may hold a key."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


class _EscapingFormatter(logging.Formatter):
    """Whatever an error quotes, only the start of a record is at the start of a line."""

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n  | ".join("".join(map(_visible, line)) for line in lines)


def _visible(character: str) -> str:
    return character if character.isprintable() else ascii(character)[1:-1]
