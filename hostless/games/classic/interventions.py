"""What comes from outside the game: a latecomer, and a console's changes."""

from hostless.errors import Refused
from hostless.games.classic import money, rounds
from hostless.games.classic.rounds import Step
from hostless.games.classic.state import Classic, Contestant
from hostless.protocol.events import Event
from hostless.structs import replace


def join(game: Classic, player: str) -> Step:
    contestants = game.contestants | {player: Contestant(draw=len(game.contestants) + 1)}
    spotlit = (*game.spotlit, player) if game.spotlit else ()
    return replace(game, contestants=contestants, spotlit=spotlit), [Event("latecomer", player)]


def adjust(game: Classic, player: str, amount: int) -> Step:
    _check_playing(game, player)
    if game.ring[player] + amount < 0 and not game.settings.debt:
        raise Refused("illegal", "A score cannot go below $0 in this game.")
    game = game.with_contestant(player, money.changed(game, player, amount, amount))
    return game, [Event("adjustment", player, number=amount)]


def remove(game: Classic, player: str) -> Step:
    _check_playing(game, player)
    if game.live:
        raise Refused("illegal", "Wait for this clue to end.")
    if len(game.ring) == 1:
        raise Refused("illegal", "That would leave nobody. End the match instead.")
    game = game.with_contestant(player, replace(game.contestants[player], removed=True))
    events = [Event("removal", player)]
    if game.holder == player:
        game = replace(game, holder=rounds.lowest(game))
    if player not in game.spotlit:
        return game, events
    game, more = rounds.spotlight(game, tuple(p for p in game.spotlit if p != player))
    return game, events + more


def _check_playing(game: Classic, player: str) -> None:
    if player not in game.ring:
        raise Refused("illegal", "That player is not in the match.")
