"""A player uses an extra. Nothing pauses for it: Gene's call waits for a gap in play."""

from hostless.errors import Refused
from hostless.games import moves
from hostless.protocol.messages import Declare
from hostless.show.draft import Draft
from hostless.show.state.stages import Picking
from hostless.structs import replace

_MOST_BETWEEN_RULINGS = 20


def declare(draft: Draft, seat_id: str, message: Declare) -> Picking | None:
    show, contestant = draft.show, draft.show.contestant_of(seat_id)
    since = show.ruling.moves if show.ruling else ()
    made = sum(isinstance(move, moves.Declare) and move.player == contestant for move in since)
    if made >= _MOST_BETWEEN_RULINGS:
        raise Refused("illegal", "That is enough changes of mind for one clue.")
    events = draft.apply(
        moves.Declare(contestant, message.extra, message.target, message.amount, message.withdraw)
    )
    draft.events += events
    # Only a player's last word on an extra is called, so one taken back is not called at all.
    pending = show.pending_calls | {f"{message.extra} {contestant}": tuple(events)}
    draft.show = replace(draft.show, pending_calls=pending)
    if isinstance(show.stage, Picking) and seat_id not in show.stage.declarers:
        return replace(show.stage, declarers=(*show.stage.declarers, seat_id))
    return None
