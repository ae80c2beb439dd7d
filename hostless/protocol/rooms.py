"""Reaching a room: the bodies of its HTTP routes, a socket's credentials, and acknowledgements."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hostless.protocol.section import Section
from hostless.protocol.view import Outline, RoomLeague, Settings

_Key = Annotated[str, Meta(max_length=200)]
_Text = Annotated[str, Meta(max_length=1000)]

RequestOutcome = Literal["refused", "in_use", "taken", "removed", "expired"]
SeatPresence = Literal["online", "offline"]


class OpenedRoom(Section):
    code: str
    key: str
    """The console key."""


class RoomSummary(Section):
    """What anyone with the room's code is shown, before they connect."""

    code: str
    game: str
    mode: str
    stage: str
    """The stage's name."""
    players: int
    settings: Settings
    """Unlike in a view, an automatic setting is null."""
    match: str | None = None
    """The match's id. A locked room gives it only to a request with one of its keys."""
    human: bool = False
    """A person is hosting now. `settings.human_host` is how the room was opened."""
    brought: Literal["only", "mixed"] | None = None
    """As in a view's `room`, as is `outline`."""
    outline: Outline | None = None
    league: RoomLeague | None = None
    """Given as `match` is."""


class RosterEntry(Section):
    id: str
    name: str
    photo: str | None = None
    """The photo's address."""
    seated: bool = False
    """They have a seat in this room."""


class Roster(Section):
    """The people of a room's league, by name."""

    people: list[RosterEntry]
    you: str | None = None
    """The person whom this browser last played as."""


class NewPlayer(Struct, forbid_unknown_fields=True):
    name: _Text = ""
    """Once tidied, 1 to 20 characters, and unique in the room and its league. Only someone who is
    on the league's roster can leave it out."""
    profession: _Text = ""
    """Once tidied, up to 40 characters. Said only with `settings.introductions`."""
    place: _Text = ""
    """As `profession`."""
    person: _Key | None = None
    """The id of a name that was tapped on the roster."""
    person_key: _Key | None = None
    """The one that this browser was last given in the room's league."""


class NewSeat(Section):
    player: str
    key: str
    """The seat key."""
    person: str | None = None
    """Their id in the room's league."""
    person_key: str | None = None
    """A secret for the browser to keep, by which the league recognises it."""
    returning: bool = False
    """They were on the roster, so the seat has their photo, respelling and theme."""
    waiting: bool = False
    """The host has yet to [let them in](#approving-names). A new name has no `person` till then."""


class WantedSeat(Struct, forbid_unknown_fields=True):
    name: _Text
    """The name of its player."""


class RequestStatus(Section):
    """How a request for a seat stands."""

    state: Literal["heartbeat", "host", "room", "second", "nobody", "allowed", RequestOutcome]
    """The first five say what it is waiting for. See [Taking a seat back](#taking-a-seat-back)."""
    id: int | None = None
    """Show it, so that whoever decides can tell this device from another."""


class Key(Section):
    key: str


class SavedPhoto(Section):
    photo: str | None = None
    """The photo's address, unless it has been removed."""


class Greeting(Section):
    """Mike greets a player by name, for their sound check. The fields are as in a cue."""

    text: str
    clip: str | None = None
    ms: int | None = None


class SampleLine(Section):
    speaker: str
    """The name to show in a caption."""
    text: str
    clip: str | None = None
    """The address of its MP3, once every line has one."""


class Sample(Section):
    """A short exchange between Mike and Gene, which is the same for everyone."""

    lines: list[SampleLine]
    voices: Literal["ready", "rendering", "unavailable"]
    """While `rendering`, ask again in a second."""


class Auth(Struct):
    """A socket's credentials."""

    role: Literal["player", "watch", "console"]
    key: _Key | None = None
    """The seat key, the console key, or for the room's own screen the screen key."""
    seat: _Key | None = None
    """The seat key of a console's operator who also plays. One that is not valid is ignored."""
    ticket: _Key | None = None
    """A keyless watch screen's ticket, from an earlier connection."""


class Ticket(Section):
    """Lets a keyless watch screen return to a locked room. Unlocking the room replaces it."""

    ticket: str


class Refusal(Section):
    code: str
    message: str
    """Written for the player."""
    seat: SeatPresence | None = None
    """In a refusal to join: a person of that name has a seat, which can be asked for."""


class Acknowledgement(Section):
    """The reply to a message, which has `ok` or `error`."""

    ok: bool = False
    now: float | None = None
    """In reply to `clock`, the server's time."""
    error: Refusal | None = None


class Unseated(Section):
    """This seat was removed, given a new key or turned away. The connection then closes."""

    message: str
