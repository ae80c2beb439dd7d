"""What a move brought about, for the voices to call, the pages to show and the record to keep."""

from msgspec import Struct

NEW_ROUND = "round"
"""The kind of event with which any game says that a new round's board is up."""
SOLO_FOUND = "daily_double"
"""The kind with which any game says that the clue just picked is its picker's alone."""


class Event(Struct, frozen=True, omit_defaults=True):
    """docs/protocol.md lists the kinds, with the fields of each. Spoken lines are keyed by kind."""

    kind: str
    player: str | None = None
    by: str | None = None
    number: int | None = None
    column: int | None = None
