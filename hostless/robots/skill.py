"""How well each kind of robot plays."""

from random import Random

from msgspec import Struct

from hostless.layout import ROWS
from hostless.protocol.messages import Skill

_HARDER_EACH_ROW = 0.08
_QUICKEST_MS = 60


class Ability(Struct, frozen=True):
    buzzes: float
    """How often the robot goes for the cheapest clue."""
    accuracy: float
    typical_ms: float

    def reaction(self, row: int, lights_seconds: float, luck: Random) -> float | None:
        """A robot's time in a race, or None if it sits this one out."""
        if luck.random() > self.buzzes - min(row, ROWS - 1) * _HARDER_EACH_ROW:
            return None
        ms = round(max(_QUICKEST_MS, self.typical_ms * luck.lognormvariate(0, 0.4)), 1)
        return ms if ms <= lights_seconds * 1000 else None

    def is_right(self, luck: Random) -> bool:
        return luck.random() < self.accuracy


ABILITIES: dict[Skill, Ability] = {
    "rookie": Ability(buzzes=0.5, accuracy=0.7, typical_ms=900),
    "regular": Ability(buzzes=0.7, accuracy=0.82, typical_ms=500),
    "champion": Ability(buzzes=0.9, accuracy=0.93, typical_ms=220),
}
