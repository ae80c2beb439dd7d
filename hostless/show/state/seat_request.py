"""A request, from another device, for a seat whose own device is lost."""

from msgspec import Struct

from hostless.protocol.rooms import RequestOutcome


class SeatRequest(Struct, frozen=True, omit_defaults=True):
    id: int
    seat: str
    key_digest: str
    """The asker's key, which becomes the seat's if this is allowed."""
    asked: float
    seen_offline: bool = False
    """The seat has been offline since the asking, so if it is online its player has returned."""
    allowed_by: tuple[str, ...] = ()
    """The seats that have vouched for it."""
    outcome: RequestOutcome | None = None
    """Why it failed. It is kept for a while, so that the asker can be told."""
