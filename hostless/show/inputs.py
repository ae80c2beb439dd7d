"""Everything that can step a show, and the slow work that a step can ask for.

An input comes from a seat, never from a contestant, so each `player` here is a seat's id.
"""

from typing import Literal

from msgspec import Struct

from hostless.clues import Category, Order, Quiz
from hostless.protocol.messages import ConsoleMessage, PlayerMessage, ScreenDevice
from hostless.show.speaking.script import Line
from hostless.show.state.league import InLeague, Profile


class Input(Struct, frozen=True):
    """The base of everything that `step` takes."""


class FromPlayer(Input, frozen=True):
    """A message from a person or a robot: the show cannot tell."""

    player: str
    message: PlayerMessage


class FromConsole(Input, frozen=True):
    operator: str | None
    """The operator's seat, if they also play."""
    message: ConsoleMessage
    quiz: Quiz | None = None
    """The brought clues that the message names, which the room has read from the store."""
    profile: Profile | None = None
    """Who the applicant that it lets in is in the room's league, as the store now has them."""


class FromScreen(Input, frozen=True):
    """A message from the room's own screen, which is known by its connection."""

    screen: str
    message: ScreenDevice


class Sit(Input, frozen=True):
    name: str
    key_digest: str
    profession: str = ""
    place: str = ""
    profile: Profile | None = None
    """Who they are in the room's league."""
    owns_profile: bool = False
    """They come from that person's own browser, and have not just tapped the name."""
    browser: str = ""
    """Their browser's digest, for a name that joins the league only once it is let in."""
    by_host: bool = False
    """They came with the console's key."""


class Reseat(Input, frozen=True):
    """A seat gets a new key, for a player who has lost their device."""

    player: str
    key_digest: str


class AskForSeat(Input, frozen=True):
    """A device with no seat asks for that of the player of this name."""

    name: str
    key_digest: str


class StopAsking(Input, frozen=True):
    key_digest: str


class Presence(Input, frozen=True):
    player: str
    online: bool
    unnoticed_ms: float = 0
    """How long they had been gone before the server could tell."""


class ConsolePresence(Input, frozen=True):
    open: bool


class RoundTrip(Input, frozen=True):
    player: str
    ms: float


class ScreenPresence(Input, frozen=True):
    screen: str
    online: bool


class ScreenRoundTrip(Input, frozen=True):
    screen: str
    ms: float


class Photo(Input, frozen=True):
    player: str
    name: str | None


class Rendered(Input, frozen=True):
    """A cue's clip. With none, the cue goes on as a timed caption."""

    cue: int
    clip: str | None = None
    ms: int = 0


class Dealt(Input, frozen=True):
    start: int
    categories: tuple[Category, ...]


class LeagueRead(Input, frozen=True):
    """The room's league has changed."""

    league: InLeague | None
    """None once it has been deleted."""
    people: dict[str, Profile | None]
    """Who each seat's person now is, or None for one who has been removed."""


class Tick(Input, frozen=True):
    """Time has passed."""


class SkipAClue(Input, frozen=True):
    """A room's own reminder to go on with a skip. The robots take it, and not `step`."""


class Delayed(Input, frozen=True):
    """The server was this late in reading or telling something, but nobody need know."""

    ms: float


class Stalled(Input, frozen=True):
    """The server could take no input for so long that its players may have given up on it.

    Each that is still connected is to be reported again, by a `Presence`.
    """

    ms: float
    cause: Literal["freeze", "store"] = "freeze"


class Restarted(Input, frozen=True):
    """The server has stopped and started again, so every connection and clock is gone."""


class Expired(Input, frozen=True):
    """Nobody has come back, so the match ends where it stands."""


class Render(Struct, frozen=True):
    """A request for a cue's clip, answered by `Rendered`."""

    cue: int
    line: Line
    optional: bool = False
    """Play goes on without it, so it must not hold up any line that play waits for."""


Effect = Render | Order
"""Slow work that a step asks for. An order is answered by `Dealt`."""
