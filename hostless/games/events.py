"""What a move brought about, for the voices to call, the pages to show and the record to keep."""

from msgspec import Struct

LONG_STAY = 25
"""Clues in the ring that are worth a mention."""


class Event(Struct, frozen=True, omit_defaults=True):
    """docs/protocol.md lists the kinds, with the fields of each. Spoken lines are keyed by kind."""

    kind: str
    player: str | None = None
    by: str | None = None
    number: int | None = None
    column: int | None = None
