"""What the room can be waiting for."""

from typing import Literal

from msgspec import Struct


class _Stage(Struct, frozen=True, kw_only=True, tag_field="stage", omit_defaults=True):
    id: int
    """Messages name it as their `turn`, which is how a stale one is known."""
    opens: float | None = None
    """When the voices finish and this stage's clock starts. None until that is known."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Lobby(_Stage, frozen=True, tag="lobby"):
    pass


class Opening(_Stage, frozen=True, tag="opening"):
    ready: tuple[str, ...] = ()
    """Those who have asked to skip the rules."""


class Picking(_Stage, frozen=True, tag="pick"):
    player: str
    column: int | None = None
    """A category has been called without a value."""
    declarers: tuple[str, ...] = ()
    """Those who have used an extra in this gap."""


class Racing(_Stage, frozen=True, tag="race"):
    unarmed_since: float | None = None
    """A human host is still reading."""


class Answering(_Stage, frozen=True, tag="answer"):
    player: str
    allowed_ms: float
    mode: Literal["voice", "typing", "call"] = "voice"
    restarted: float | None = None
    """When the clock last began again, if it has since `opens`."""
    words: str = ""
    """Heard or typed so far, and not yet judged."""
    typed: bool = False
    last_heard: float | None = None
    earlier: str | None = None
    """The try before "be more specific"."""
    microphone_failed: bool = False
    tried_the_call: bool = False


class Ballot(_Stage, frozen=True, tag="ballot"):
    votes: dict[str, str | None] = {}
    """Each voter's choice of answerer, or None to throw the clue out."""


class Closing(_Stage, frozen=True, tag="closing"):
    winner: str


class Over(_Stage, frozen=True, tag="over"):
    winner: str | None


Stage = Lobby | Opening | Picking | Racing | Answering | Ballot | Closing | Over
