"""Each contestant's bests so far, which the story keeps for the awards."""

from msgspec import Struct

from hostless.games.moves import Move, Take
from hostless.games.needs import Need, Solo, WriteIn
from hostless.structs import replace


class Feats(Struct, frozen=True, omit_defaults=True):
    """Each table is by contestant, and has only those who have done such a thing."""

    clues: int = 0
    """The clues that these cover. A match that was stored without them has had more."""
    streaks: dict[str, int] = {}
    """The most clues taken in a row."""
    hauls: dict[str, int] = {}
    """The most gained by taking one clue."""
    recoveries: dict[str, int] = {}
    """The longest climb from far behind to the lead."""
    wagers: dict[str, int] = {}
    """The biggest wager won."""

    def counting(self, settled: int, need: Need, move: Move) -> "Feats":
        """With the clues that a move settled, and any wager that it won."""
        wagers = self.wagers
        match need, move:
            case Solo(wager=wager), Take(winner):
                wagers = bettered(wagers, winner, wager)
            case WriteIn(wagers=staked), Take(winner):
                wagers = bettered(wagers, winner, staked[winner])
        return replace(self, clues=self.clues + settled, wagers=wagers)


def bettered(bests: dict[str, int], contestant: str, figure: int) -> dict[str, int]:
    return bests | {contestant: figure} if figure > bests.get(contestant, 0) else bests
