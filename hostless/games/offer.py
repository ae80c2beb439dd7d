"""The terms on which an extra can be declared. Buzzers, robots and the rules all go by them."""

from msgspec import Struct

from hostless.errors import Refused
from hostless.games.moves import Declare


class Offer(Struct, frozen=True):
    targets: tuple[str, ...] = ()
    """Who can be named. Empty if the extra names nobody."""
    most: int = 0
    """The most that can be put up. Zero if the extra takes no money."""
    can_withdraw: bool = False

    def check(self, move: Declare) -> None:
        if move.withdraw:
            if not self.can_withdraw:
                raise Refused("illegal", "There is nothing to take back.")
        elif move.target not in (self.targets or (None,)):
            raise Refused("illegal", "That player cannot be chosen for this.")
        elif not min(1, self.most) <= move.amount <= self.most:
            raise Refused("illegal", f"Name a sum from ${min(1, self.most)} to ${self.most:,}.")
