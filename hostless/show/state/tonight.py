"""The tally that a room keeps from one match to the next."""

from msgspec import Struct


class Tonight(Struct, frozen=True, omit_defaults=True):
    matches: int = 0
    wins: dict[str, int] = {}
    """By seat. A shared win is a win for each."""
    holders: tuple[str, ...] = ()
    """The seats that won the latest match."""

    def after(self, winners: tuple[str, ...]) -> "Tonight":
        """The tally once these seats have won. A match that nobody won changes nothing."""
        if not winners:
            return self
        wins = self.wins | {seat: self.wins.get(seat, 0) + 1 for seat in winners}
        return Tonight(self.matches + 1, wins, winners)
