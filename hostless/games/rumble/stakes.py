"""What the live clue can do to one player's score, found by settling it on a copy of the game."""

from hostless.games.board import LiveClue
from hostless.games.rumble import money
from hostless.games.rumble.extras import targeting
from hostless.games.rumble.settle import move_the_money, settle
from hostless.games.rumble.state import Draft, Rumble
from hostless.protocol.section import Section


class Stakes(Section):
    """How your score would change if the live clue were taken now, with bonuses and the ceiling."""

    you: int | None = None
    """If you take it. Absent once you have missed."""
    rival: str | None = None
    """Of the others who can still take it, the one to whom you would pay most."""
    them: int | None = None
    """If `rival` takes it, before any comeback."""


def of(game: Rumble, contestant: str) -> Stakes | None:
    """The stakes of a player for whom the board's value is not the whole story."""
    aiming = contestant in game.aims or contestant in game.aims.values()
    if game.live is None or not (aiming or contestant in game.riders):
        return None
    clue, score, stakes = game.live, money.standing(game, contestant), Stakes()
    if contestant not in clue.missed:
        settle(draft := Draft(game), clue, taker=contestant)
        stakes.you = draft.ring[contestant] - score
    if rival := _dearest_rival(game, clue, contestant):
        move_the_money(draft := Draft(game), clue, taker=rival)
        stakes.rival, stakes.them = rival, draft.ring[contestant] - score
    return stakes


def _dearest_rival(game: Rumble, clue: LiveClue, contestant: str) -> str | None:
    rivals = [p for p in game.ring if p != contestant and p not in clue.missed]
    value = game.board.value(clue)
    return max(rivals, key=lambda p: targeting.shares(game, p, value)[contestant], default=None)
