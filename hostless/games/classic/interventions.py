"""What comes from outside the game: a latecomer, and a console's changes."""

from hostless.errors import Refused
from hostless.games.classic import money, rounds
from hostless.games.classic.rounds import Step
from hostless.games.classic.state import Classic, Contestant
from hostless.protocol.events import Event
from hostless.structs import replace


def join(game: Classic, contestant: str) -> Step:
    late = game.in_final or game.winners is not None
    game = game.with_contestant(contestant, Contestant(len(game.contestants) + 1, late=late))
    spotlit = (*game.spotlit, contestant) if game.spotlit else ()
    return replace(game, spotlit=spotlit), [] if late else [Event("latecomer", contestant)]


def adjust(game: Classic, contestant: str, amount: int) -> Step:
    _check_playing(game, contestant)
    if game.ring[contestant] + amount < 0 and not game.settings.debt:
        raise Refused("illegal", "A score cannot go below $0 in this game.")
    adjusted = money.changed(game, contestant, amount, amount)
    game = game.with_contestant(contestant, replace(adjusted, late=False))
    if game.winners is not None:
        game = rounds.finish(game)
    return game, [Event("adjustment", contestant, number=amount)]


def remove(game: Classic, contestant: str) -> Step:
    _check_playing(game, contestant)
    if game.live:
        raise Refused("illegal", "Nobody can be removed during a clue, or once the Final is due.")
    if len(game.ring) == 1:
        raise Refused("illegal", "That would leave nobody. End the match instead.")
    game = game.with_contestant(contestant, replace(game.contestants[contestant], removed=True))
    events = [Event("removal", contestant)]
    if game.holder == contestant:
        game = replace(game, holder=rounds.lowest(game))
    if contestant not in game.spotlit:
        return game, events
    game, more = rounds.spotlight(game, tuple(p for p in game.spotlit if p != contestant))
    return game, events + more


def _check_playing(game: Classic, contestant: str) -> None:
    if contestant not in game.ring:
        raise Refused("illegal", "That player is not in the match.")
