"""The working copy in which one step is worked out."""

from typing import TypeVar

from msgspec.structs import replace

from hostless.errors import Refused
from hostless.rules import Game
from hostless.rules.events import Event
from hostless.show.facts import Fact
from hostless.show.inputs import Effect
from hostless.show.script import Script
from hostless.show.stages import Stage
from hostless.show.state import Play, Ruling, Show

_S = TypeVar("_S", bound=Stage)


class Scene:
    """Handlers amend the scene. If one raises `Refused`, it is dropped and nothing has changed."""

    def __init__(self, show: Show, now: float, script: Script) -> None:
        self.show = show
        self.now = now
        self.script = script
        self.host = show.settings.host
        self.events: list[Event] = []
        self.facts: list[Fact] = []
        self.effects: list[Effect] = []

    @property
    def game(self) -> Game:
        if self.show.game is None:
            raise Refused("illegal", "The match has not started.")
        return self.show.game

    @property
    def play(self) -> Play:
        if self.show.play is None:
            raise Refused("stale", "No clue is live.")
        return self.show.play

    @property
    def ruling(self) -> Ruling:
        if self.show.ruling is None:
            raise Refused("stale", "Nothing has been ruled on.")
        return self.show.ruling

    def stage(self, kind: type[_S], turn: int) -> _S:
        """The stage that a message names, if it is still the one."""
        stage = self.show.stage
        if not isinstance(stage, kind) or stage.id != turn:
            raise Refused("stale", "Too late: the show has moved on.")
        return stage

    def name(self, player: str) -> str:
        return self.show.seats[player].name

    def new_id(self) -> int:
        self.set(serial=self.show.serial + 1)
        return self.show.serial

    def set(self, **fields: object) -> None:
        self.show = replace(self.show, **fields)

    def amend(self, part: str, **fields: object) -> None:
        """Change fields of the show's `stage`, `play`, `race`, `ruling` or `deck`."""
        self.set(**{part: replace(getattr(self.show, part), **fields)})

    def amend_seat(self, player: str, **fields: object) -> None:
        seats = self.show.seats
        self.set(seats=seats | {player: replace(seats[player], **fields)})
