"""A call: one line that a game wants said, and about how long the voices take over one."""

from msgspec import Struct

from hostless.protocol.events import Event

CALL_SECONDS = 2.7
CATEGORY_SECONDS = 2.0
BOARD_SECONDS = 12.0


class Call(Struct, frozen=True):
    """The key of a line in `voices/`, and what fills its {name}, {by} and {number}."""

    line: str
    contestants: tuple[str, ...] = ()
    by: str | None = None
    number: int | None = None

    @classmethod
    def of(cls, event: Event, line: str = "") -> "Call":
        named = (event.player,) if event.player else ()
        return cls(line or event.kind, named, event.by, event.number)
