"""The lines that `hostless try matches` reads."""

from typing import Any, Literal

from msgspec import Struct

from hostless.errors import Refused, UserError
from hostless.games.moves import Choose, Declare, Miss, Move, Stump, Take
from hostless.games.rumble.game import RumbleGame, ring_the_bell
from hostless.games.rumble.settings import RumbleSettings
from hostless.show.settings import read_settings

_SWITCHES = {"longevity": "survival_bonus", "sweep": "column_bonus"}
_EXTRAS = {"target": "targeting", "bounty": "bounties", "save": "saves", "gift": "gifts"}


class ScriptedMove(Struct, frozen=True):
    move: Literal["top_rope", "target", "bounty", "save", "gift"]
    player: str
    target: str | None = None
    amount: int = 0

    def declaration(self) -> Declare:
        extra = _EXTRAS.get(self.move, self.move)
        dropped_aim = self.move == "target" and self.target is None
        return Declare(self.player, extra, self.target, self.amount, withdraw=dropped_aim)


class ScriptedClue(Struct, frozen=True):
    column: int
    row: int
    missed: tuple[str, ...] = ()
    winner: str | None = None
    before: tuple[ScriptedMove, ...] = ()

    def moves(self) -> list[Move]:
        declared = [move.declaration() for move in self.before]
        last = Stump() if self.winner is None else Take(self.winner)
        return [*declared, Choose(self.column, self.row), *map(Miss, self.missed), last]


class MatchCase(Struct, frozen=True):
    players: tuple[str, ...]
    clues: tuple[ScriptedClue, ...]
    settings: dict[str, Any] = {}

    def run(self) -> dict[str, list[dict[str, int]]]:
        game, _ = ring_the_bell(self._settings(), self.players)
        rings = []
        for number, clue in enumerate(self.clues, 1):
            try:
                for move in clue.moves():
                    game, _ = RumbleGame().apply(game, move)
            except Refused as error:
                raise UserError(f"clue {number}: {error}") from error
            rings.append(game.ring)
        return {"rings": rings}

    def _settings(self) -> RumbleSettings:
        chosen = dict(self.settings)
        for switch, bonus in _SWITCHES.items():
            if not chosen.pop(switch, True):
                chosen[bonus] = 0
        settings = read_settings(str(chosen.pop("mode", "arcade")), chosen).rules
        if not isinstance(settings, RumbleSettings):
            raise UserError("mode must be one of the Rumble's presets")
        return settings
