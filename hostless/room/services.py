"""What the server gives its rooms to work with."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from hostless.room.audience import Send
from hostless.room.clock import Clock
from hostless.room.dealer import Dealer
from hostless.show import Show
from hostless.show.facts import Fact
from hostless.show.speaking.script import Script
from hostless.show.state.league import InLeague
from hostless.speech import Renderer
from hostless.store import Store


@dataclass(frozen=True)
class Services:
    """The parts of the server that all rooms share."""

    clock: Clock
    store: Store
    dealer: Dealer
    renderer: Renderer
    script: Script
    send: Send
    drop: Callable[[str], Awaitable[None]]
    """Closes a connection."""
    ping: Callable[[str, Callable[[], None]], Awaitable[None]]
    """Asks a connection for an answer, and calls back if one comes."""
    read_league: Callable[[str], Awaitable[InLeague]]
    """Reads what a room needs of a league, by its code."""
    on_facts: Callable[[Show, Sequence[Fact]], None] = lambda *_: None
    """Called after each commit, with the show and its new facts."""
