"""Letting a player off, once a match, for an answer that a lost connection cut off."""

from hostless.games.moves import Withdraw
from hostless.protocol.events import Event
from hostless.show.board import live
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.state import Show
from hostless.show.state.stages import Answering
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace

_TOO_SHORT_TO_ANSWER_MS = 1500
"""A connection that lasts no longer than this into the time to answer was of no use."""


def backdate_absence(draft: Draft, seat_id: str, unnoticed_ms: float) -> None:
    """Count an absence from when the connection died, and not from when that was noticed."""
    seat, since = draft.seat(seat_id), draft.now - unnoticed_ms
    if seat.offline_since is not None and since < seat.offline_since:
        draft.set_seat(seat_id, replace(seat, offline_since=since))


def is_owed(show: Show, stage: Answering) -> bool:
    """Whether the player has been offline throughout, and has not been let off before."""
    gone = show.seats[stage.player].offline_since
    if gone is None or stage.opens is None or stage.player in show.excused:
        return False
    return gone <= max(stage.opens, stage.restarted or 0) + _TOO_SHORT_TO_ANSWER_MS


def excuse(draft: Draft, seat_id: str) -> Next:
    """Open the clue to the others. A solo has no others, so its cell goes back on the board."""
    draft.show = replace(draft.show, excused=draft.show.excused | {seat_id: draft.play.id})
    draft.events.append(Event("excused", draft.show.contestant_of(seat_id)))
    cues.say(draft, "excused")
    if draft.play.kind == "solo":
        draft.apply(Withdraw())
        live.take_down(draft)
    return Proceed()
