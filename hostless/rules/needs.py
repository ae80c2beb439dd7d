"""What a game can be waiting for. The show branches on these, never on which game it is."""

from msgspec import Struct


class Pick(Struct, frozen=True):
    holder: str


class Race(Struct, frozen=True):
    eligible: tuple[str, ...]
    """Empty once everyone has missed."""
    bands: dict[str, int] = {}
    """Players whose times are ranked down to a multiple of this many milliseconds."""

    def rank(self, player: str, ms: float) -> float:
        """The lowest rank wins the race."""
        band = self.bands.get(player)
        return ms // band * band if band else ms

    def slowest_to_beat(self, player: str, rank: float) -> float:
        """No press of this player's that is slower than this can beat or equal `rank`."""
        band = self.bands.get(player)
        return (rank // band + 1) * band if band else rank


class Finished(Struct, frozen=True):
    winner: str


Need = Pick | Race | Finished
