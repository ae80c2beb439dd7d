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
"""A connection is of no use for only this long, at the start or the end of the time to answer."""


def backdate_absence(draft: Draft, seat_id: str, unnoticed_ms: float) -> None:
    """Count an absence from when the connection died, and not from when that was noticed."""
    seat, since = draft.seat(seat_id), draft.now - unnoticed_ms
    if seat.offline_since is not None and since < seat.offline_since:
        draft.set_seat(seat_id, replace(seat, offline_since=since))


def note_return(draft: Draft, seat_id: str) -> None:
    """Note that a seat is about to be online, which may be too late for its answer."""
    show, stage = draft.show, draft.show.stage
    if isinstance(stage, Answering) and stage.player == seat_id and _gone_throughout(show, stage):
        draft.show = replace(show, stage=replace(stage, returned=draft.now))


def is_owed(draft: Draft, stage: Answering) -> bool:
    """Whether a player whose time is up has had no use of it, and has not been let off before."""
    if stage.player in draft.show.excused:
        return False
    just_back = stage.returned is not None and draft.now - stage.returned <= _TOO_SHORT_TO_ANSWER_MS
    return just_back or _gone_throughout(draft.show, stage)


def excuse(draft: Draft, seat_id: str) -> Next:
    """Open the clue to the others. A solo has no others, so its cell goes back on the board."""
    draft.show = replace(draft.show, excused=draft.show.excused | {seat_id: draft.play.id})
    draft.events.append(Event("excused", seat_id))
    cues.say(draft, "excused")
    if draft.play.kind == "solo":
        draft.apply(Withdraw())
        live.take_down(draft)
    return Proceed()


def _gone_throughout(show: Show, stage: Answering) -> bool:
    gone = show.seats[stage.player].offline_since
    if gone is None or stage.opens is None:
        return False
    # Time that the server loses is taken off an absence, by moving its start.
    began = max(stage.opens, stage.restarted or 0) + stage.delayed_ms
    return gone <= began + _TOO_SHORT_TO_ANSWER_MS
