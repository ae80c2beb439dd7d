"""The working copy in which one move is worked out."""

from msgspec.structs import replace

from hostless.games.events import Event
from hostless.games.rumble.state import Rumble


class Draft:
    """Each step of a move amends the draft. The game that it began from is never touched."""

    def __init__(self, game: Rumble) -> None:
        self.ring = dict(game.ring)
        self.contenders = dict(game.contenders)
        self.settings = game.settings
        self.game = replace(game, ring=self.ring, contenders=self.contenders)
        self.events: list[Event] = []
        self.spared: dict[str, int] = {}
        """The score that a clue taken from the top rope has reached, ceiling or no ceiling."""

    def set(self, **fields: object) -> None:
        self.game = replace(self.game, **fields)

    def note(self, player: str, **fields: object) -> None:
        self.contenders[player] = replace(self.contenders[player], **fields)

    def count(self, player: str, **increases: int) -> None:
        contender = self.contenders[player]
        self.note(player, **{name: getattr(contender, name) + n for name, n in increases.items()})

    def done(self) -> tuple[Rumble, list[Event]]:
        for player, score in self.ring.items():
            if score > self.contenders[player].peak:
                self.note(player, peak=score)
        return self.game, self.events
