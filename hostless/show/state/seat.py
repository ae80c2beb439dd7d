"""A seat, and the room's own screen: the two things that a device can be."""

from msgspec import Struct

from hostless.protocol.messages import Microphone, Recogniser, Skill, ThemeName
from hostless.show.speaking.script import Respelled

UNMEASURED_ROUND_TRIP_MS = 200


class Buzzing(Struct, frozen=True, omit_defaults=True):
    """A player's presses from the ring. These happened, so no walk-back changes them."""

    attempts: int = 0
    early: int = 0
    races_won: int = 0
    total_ms: float = 0
    best_ms: float | None = None
    nearest_ms: float | None = None
    """The least by which they have been slower than the winner of a race."""


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    key_digest: str | None = None
    respelling: str = ""
    profession: str = ""
    place: str = ""
    robot: Skill | None = None
    photo: str | None = None
    joined: float = 0
    offline_since: float | None = None
    round_trip_ms: float = 0
    latency_ms: float = 0
    """The time from their device starting a sound to its being heard."""
    sound: bool = False
    microphone: Microphone = "unknown"
    recogniser: Recogniser | None = None
    buzzing: Buzzing = Buzzing()
    removed: bool = False
    theme: ThemeName = "fanfare"
    on_trial: bool = False
    """Their microphone is open for a check."""
    person: str | None = None
    """Who they are in the room's league."""
    owns_profile: bool = False
    """The league keeps the photo, respelling and theme that they choose here."""
    junior: bool = False
    device_seats: int = 1
    """How many seats their device holds, this one included."""
    team: str | None = None
    hosts: bool = False
    """They joined with the console's key, so they are shown what waits for the host."""

    @property
    def called(self) -> Respelled:
        return Respelled(self.name, self.respelling or self.name)

    @property
    def online(self) -> bool:
        return self.offline_since is None

    @property
    def can_speak(self) -> bool:
        return self.online and not self.robot


class Screen(Struct, frozen=True, omit_defaults=True):
    """One connection of the room's own screen."""

    sound: bool = False
    round_trip_ms: float = UNMEASURED_ROUND_TRIP_MS
    latency_ms: float = 0
