"""What only the Rumble shows: the ring and queue, the ceiling, and the extras."""

from hostless.games.moves import Offer
from hostless.games.rumble import ceiling, entrances, stakes, story
from hostless.games.rumble.extras import declaring, saves, top_rope
from hostless.games.rumble.stakes import Stakes
from hostless.games.rumble.state import Rumble
from hostless.protocol.view import MePart, PlayerPart, TallyPart

EVENT_KINDS = {
    "entrance": "`player` enters, with draw `number`.",
    "last_entrance": "The queue is now empty.",
    "elimination": "`player` is out after `number` clues; `by`, for a toss-out.",
    "long_stay": "`player`, who has been in longest, has lasted `number` clues.",
    "last_two": "Only `player` and `by` are left.",
    "comeback": "`player` comes back, with a stake of `number`.",
    "ring_wipe": "The whole ring would have gone out, and `player` survives.",
    "survival_bonus": "`player` is paid `number` for lasting, after the ceiling.",
    "column_bonus": "`player` is paid `number` for running `column`, after the ceiling.",
    "new_category": "`column` has a new category.",
    "out_of_clues": "The host's clues have run out, so the highest score in the ring wins.",
    "field_clear": "`player` has cleared the ring, and is paid `number`, after the ceiling.",
    "overtime": "Overtime is at level `number`, which is 1 when it opens.",
    "top_rope": "`player` climbs the top rope, for the next clue to be picked.",
    "revival": "`player` is revived.",
    "aim": "`by` has aimed at `player`.",
    "bounty": "`by` has put up `number` on `player`'s head.",
    "bounty_paid": "`by` collects `number` for tossing out `player`, after the ceiling.",
    "gift": "`by` has given `number` to `player`.",
    "pledge": "`by` has put up `number` to save `player`.",
    "saved": "`player` is back, with `number`.",
}


class RumblePlayer(PlayerPart):
    """What the Rumble adds to a `Player`."""

    edge: int | None = None
    """The races left on a comeback's band."""
    danger: bool = False
    """One clue could put them out: the dearest on the board, if they missed it and then paid."""
    revived: bool = False
    rider: bool = False
    """On the top rope."""
    aim: str | None = None
    """The player whom they have aimed at."""
    bounty: int | None = None
    """The total on their head."""
    pledged: int | None = None
    """The total put up toward saving them, under the ceiling: what they will return with."""


class RumbleTally(TallyPart):
    """What the Rumble adds to the `Tally`."""

    queue: int
    """How many players wait."""
    ceiling: int
    next_entry: int | None = None
    """In how many clues the next enters, if anyone waits."""
    falling: bool = False
    """The ceiling is coming down."""
    overtime: int | None = None
    """The level, once overtime has opened."""


class RumbleMe(MePart):
    """What the Rumble adds to `Me`, from the bell."""

    draw: int
    """Your entry number."""
    offers: dict[str, Offer] = {}
    """The extras that you can declare now, by the name of each one's setting."""
    rest: int | None = None
    """Clues to be picked before you can ask for the top rope again."""
    stakes: Stakes | None = None
    """During a clue, if you ride, aim or are aimed at."""
    entry: int | None = None
    """In the queue: what you will walk in with, unless overtime climbs first."""
    enters_in: int | None = None
    """In the queue: how many clues until your entrance."""


def player(game: Rumble, player: str) -> RumblePlayer:
    contender = game.contenders[player]
    view = RumblePlayer(
        status="ring" if player in game.ring else "queue" if player in game.queue else "out",
        danger=story.in_danger(game, player),
        revived=contender.revivals > 0,
        rider=player in game.riders,
        aim=game.aims.get(player),
    )
    # The draw numbers of those who wait would tell who is next.
    if player in game.ring or contender.left is not None:
        view.draw, view.edge = contender.draw, contender.edge or None
    if game.bounties or game.pledges:
        view.bounty = sum(b.amount for b in game.bounties if b.target == player) or None
        view.pledged = saves.returning_with(game, player) or None
    return view


def tally(game: Rumble) -> RumbleTally:
    entering = game.queue and game.winner is None
    return RumbleTally(
        queue=len(game.queue),
        ceiling=game.ceiling,
        next_entry=entrances.clues_until_entrance(game, 0) if entering else None,
        falling=ceiling.is_falling(game),
        overtime=game.board.multiplier if game.in_overtime else None,
    )


def mine(game: Rumble, player: str) -> RumbleMe:
    me = RumbleMe(game.contenders[player].draw, declaring.offers(game, player))
    me.rest = top_rope.clues_to_rest(game, player) or None
    me.stakes = stakes.of(game, player)
    if player in game.queue and game.winner is None:
        me.entry = entrances.entry(game, player)
        me.enters_in = entrances.clues_until_entrance(game, game.queue.index(player))
    return me
