"""Talk: what a microphone picks up in a room that is no part of an answer, a pick or a wager."""

from msgspec import Struct


class Room(Struct, frozen=True):
    """What the judge is told of the room, so that it can discount it."""

    after: str = ""
    """What Mike and Gene have just said, which the microphone may have caught."""
    names: tuple[str, ...] = ()
    """The players' names."""


QUIET = Room()
