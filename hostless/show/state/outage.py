"""What is kept of a restart, a freeze or a failing store until play resumes."""

from msgspec import Struct

from hostless.protocol.events import Event


class Outage(Struct, frozen=True, omit_defaults=True):
    events: tuple[Event, ...] = ()
    """What the room is told as play resumes, cause first."""
    turn: int | None = None
    """The stage that a freeze cut into, for which messages may be waiting in the sockets."""
    unheard: tuple[str, ...] = ()
    """Seats that look online, but whose connections have yet to show that they survived."""
