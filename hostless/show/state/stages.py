"""What each stage stores. What it does is in its module of `hostless.show.stages`.

An id here is a contestant's, unless it is said to be a seat's.
"""

from typing import Literal

from msgspec import Struct

from hostless.protocol.stages import Award


class _Stage(Struct, frozen=True, kw_only=True, tag_field="stage", omit_defaults=True):
    id: int
    """Messages name the id as their `turn`, which is how a stale one is known."""
    opens: float | None = None
    """When the voices finish and this stage's clock starts. None until that is known."""
    delayed_ms: float = 0
    """Time that the server has lost in this stage, which is added to its deadline."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Lobby(_Stage, frozen=True, tag="lobby"):
    pass


class Opening(_Stage, frozen=True, tag="opening"):
    ready: tuple[str, ...] = ()
    """The seats that have asked to skip the rules."""


class Spotlit(_Stage, frozen=True, tag="spotlight"):
    player: str
    occasion: str
    allowed_ms: float
    """The player's time, after the host has spoken."""


class Picking(_Stage, frozen=True, tag="pick"):
    player: str
    column: int | None = None
    """A category has been called without a value."""
    declarers: tuple[str, ...] = ()
    """The seats that have used an extra in this gap."""


class Racing(_Stage, frozen=True, tag="race"):
    unarmed_since: float | None = None
    """When a human host began reading, until they arm it."""


class Intermission(_Stage, frozen=True, tag="intermission"):
    pass


class Wagering(_Stage, frozen=True, tag="wager"):
    wagers: dict[str, int] = {}
    """Each wager can be corrected until the stage ends."""
    changed: float | None = None
    sure: tuple[str, ...] = ()
    unconfirmed: dict[str, int | None] = {}
    """What stands in each box that differs from its wager. None is no sum."""


class Answering(_Stage, frozen=True, tag="answer"):
    player: str
    """The seat that is being listened to."""
    allowed_ms: float
    mode: Literal["voice", "typing", "call"] = "voice"
    restarted: float | None = None
    """When the clock last began again, if it has since `opens`."""
    words: str = ""
    """What has been heard or typed so far, and not yet judged."""
    typed: bool = False
    last_heard: float | None = None
    earlier: str | None = None
    """What was said before "be more specific", or a reminder."""
    reminded: bool = False
    """Mike has asked for it as a question."""
    unclear: str | None = None
    """What was said before "say that again"."""
    repeating: bool = False
    """This try is the one that follows "say that again"."""
    microphone_failed: bool = False
    tried_the_call: bool = False
    filler: bool = False
    """What was last typed and sent answers nothing."""
    returned: float | None = None
    """When the player came back, if they had been offline since their time began."""


class Writing(_Stage, frozen=True, tag="write_in"):
    unarmed_since: float | None = None
    """When a human host began reading, until they arm it."""
    done: tuple[str, ...] = ()


class Revealing(_Stage, frozen=True, tag="reveal"):
    player: str
    allowed_ms: float
    ruled: bool = False


class Ballot(_Stage, frozen=True, tag="ballot"):
    votes: dict[str, str | None] = {}
    """Each seat's choice of answerer, or None to throw the clue out."""


class Closing(_Stage, frozen=True, tag="closing"):
    winners: tuple[str, ...]


class Over(_Stage, frozen=True, tag="over"):
    winners: tuple[str, ...]
    early: bool = False
    awards: tuple[Award, ...] = ()


Stage = (
    Lobby
    | Opening
    | Spotlit
    | Picking
    | Racing
    | Intermission
    | Wagering
    | Answering
    | Writing
    | Revealing
    | Ballot
    | Closing
    | Over
)
