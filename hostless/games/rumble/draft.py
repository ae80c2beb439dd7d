"""The working copy in which one move is worked out."""


from hostless.structs import replace
from hostless.games.events import Event
from hostless.games.rumble.state import Pledge, Rumble


class Draft:
    """Each step of a move amends the draft. The game that it began from is never touched.

    Change `ring` and `contenders` in place, and the rest by `draft.game = replace(draft.game, …)`.
    """

    def __init__(self, game: Rumble) -> None:
        self.ring = dict(game.ring)
        self.contenders = dict(game.contenders)
        self.settings = game.settings
        self.game = replace(game, ring=self.ring, contenders=self.contenders)
        self.events: list[Event] = []
        self.spared: dict[str, int] = {}
        """The score that a clue taken from the top rope has reached, ceiling or no ceiling."""

    def spend_entry(self, player: str, amount: int) -> None:
        contender = self.contenders[player]
        self.contenders[player] = replace(contender, spent=contender.spent + amount)

    def refund(self, pledge: Pledge) -> None:
        """Add a pledge back to the score of its giver, who may have gone out since."""
        if pledge.giver in self.ring:
            self.ring[pledge.giver] += pledge.amount
        else:
            out = self.contenders[pledge.giver]
            self.contenders[pledge.giver] = replace(out, last_score=out.last_score + pledge.amount)

    def done(self) -> tuple[Rumble, list[Event]]:
        for player, score in self.ring.items():
            if score > self.contenders[player].peak:
                self.contenders[player] = replace(self.contenders[player], peak=score)
        return self.game, self.events
