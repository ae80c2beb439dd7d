"""The bell, the moves and what comes next."""

from collections.abc import Sequence


from hostless.structs import replace
from hostless.errors import Refused
from hostless.games.board import Board, LiveClue, check_live
from hostless.games.chance import chance
from hostless.games.events import Event
from hostless.games.moves import (
    Adjust,
    Choose,
    Close,
    Declare,
    End,
    Join,
    Miss,
    Move,
    Remove,
    Stump,
    Take,
    Withdraw,
)
from hostless.games.needs import Finished, Need, Pick, Race
from hostless.games.rumble import ceiling, entrances, interventions, money
from hostless.games.rumble.draft import Draft
from hostless.games.rumble.extras import declaring
from hostless.games.rumble.settings import RumbleSettings
from hostless.games.rumble.settle import finish, settle
from hostless.games.rumble.state import FACE_VALUES, Contender, Rumble


def begin(
    settings: RumbleSettings, players: Sequence[str], seed: str
) -> tuple[Rumble, list[Event]]:
    return ring_the_bell(settings, chance(seed, "draw").sample(players, len(players)))


def ring_the_bell(settings: RumbleSettings, draw: Sequence[str]) -> tuple[Rumble, list[Event]]:
    if len(set(draw)) < len(draw):
        raise Refused("illegal", "A player is in the draw twice.")
    interval = entrances.interval_at_the_bell(settings, len(draw))
    highest = ceiling.at_the_bell(settings, len(draw))
    draft = Draft(
        Rumble(
            settings=settings,
            contenders={player: Contender(number, number) for number, player in enumerate(draw, 1)},
            ring={},
            queue=tuple(draw),
            board=Board.deal(FACE_VALUES),
            holder=draw[0],
            interval=interval,
            next_entry=interval,
            full_ceiling=highest,
            ceiling=highest,
        )
    )
    draft.events.append(Event("bell"))
    entrances.enter(draft, entrances.STARTERS)
    return draft.done()


def need(game: Rumble) -> Need:
    if game.winner is not None:
        return Finished((game.winner,))
    if game.live is None:
        return Pick(game.holder)
    missed = game.live.missed
    band = game.settings.comeback_band_ms
    return Race(
        eligible=tuple(player for player in game.ring if player not in missed),
        bands={player: band for player in game.ring if game.contenders[player].edge > len(missed)},
    )


def scores(game: Rumble) -> dict[str, int]:
    """The score of everyone who is in the ring or out, less any miss on the live clue."""
    out = {p: c.last_score for p, c in game.contenders.items() if c.left is not None}
    return out | {player: money.standing(game, player) for player in game.ring}


def fallen(then: Rumble, now: Rumble) -> dict[str, int]:
    return {
        p: now.contenders[p].last_score
        for p in then.ring
        if p not in now.ring or now.contenders[p].entered != then.contenders[p].entered
    }


def foreseen(game: Rumble) -> list[Event]:
    return [Event("entrance", p, number=game.contenders[p].draw) for p in game.queue[:1]]


def apply(game: Rumble, move: Move) -> tuple[Rumble, list[Event]]:
    # A latecomer is taken even after the end, since a walk-back may yet reopen the match.
    if game.winner is not None and not isinstance(move, Join):
        raise Refused("illegal", "The match is over.")
    draft = Draft(game)
    match move:
        case Join(player):
            if player in game.contenders:
                raise Refused("illegal", f"{player} is already in the match.")
            entrances.queue_latecomer(draft, player)
        case Choose(column, row):
            if game.live:
                raise Refused("illegal", "A clue is already live.")
            draft.game = replace(draft.game, live=game.board.call(column, row))
        case Miss(player):
            clue = _answered(game, player)
            draft.game = replace(draft.game, live=replace(clue, missed=(*clue.missed, player)))
        case Take(player):
            settle(draft, _answered(game, player), taker=player)
        case Stump():
            settle(draft, check_live(game.live), stumper=True)
        case Close():
            settle(draft, check_live(game.live))
        case Withdraw():
            check_live(game.live)
            draft.game = replace(draft.game, live=None)
        case Declare():
            declaring.declare(draft, move)
        case Adjust(player, amount):
            interventions.adjust(draft, player, amount)
        case Remove(player):
            interventions.remove(draft, player)
        case End():
            if game.live:  # The room has seen these misses come off the scores.
                money.charge_misses(draft, game.live.missed, game.board.value(game.live.row))
            finish(draft)
        case _:
            raise Refused("illegal", "The Rumble has no such move.")
    return draft.done()


def _answered(game: Rumble, player: str) -> LiveClue:
    clue = check_live(game.live)
    if player not in game.ring:
        raise Refused("illegal", f"{player} is not in the ring.")
    if player in clue.missed:
        raise Refused("illegal", f"{player} has already missed this clue.")
    return clue
