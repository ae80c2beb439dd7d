"""The base of every message that a client can send."""

from typing import Annotated

from msgspec import Meta, Struct

PlayerId = Annotated[str, Meta(max_length=16)]


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag_field="event"):
    """A socket event. Each spells out its tag, so that the class can be renamed."""
