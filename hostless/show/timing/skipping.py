"""Who may skip to the end of a match that only robots are still playing.

The show only notes the wish. `hostless.robots.skipping` does the playing.
"""

from hostless import games
from hostless.errors import Refused
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.state import Show
from hostless.show.state.stages import Ballot, Over
from hostless.structs import replace


def obstacle(show: Show, seat_id: str, now: float) -> str | None:
    """Why a seat cannot skip to the end, if it cannot."""
    game = show.game
    if game is None or show.paused or show.empty or isinstance(show.stage, Ballot | Over):
        return "The match is not being played just now."
    if show.human or show.human_next:
        return "A person is hosting this match."
    people = (p for p, seat in show.seats.items() if not (seat.robot or seat.removed))
    for person in people:
        if person != seat_id and show.is_present(person, now):
            return "Somebody else is still here."
        if games.of(game).player_view(game, show.contestant_of(person)).status != "out":
            return "A match can be skipped only when robots alone are left in it."
    return None


def begin(draft: Draft, seat_id: str) -> None:
    if reason := obstacle(draft.show, seat_id, draft.now):
        raise Refused("illegal", reason)
    cues.cut(draft)
    draft.show = replace(draft.show, skipper=seat_id)


def review(draft: Draft) -> None:
    """Go back to the usual pace if a person has come, or has been saved, or has paused."""
    if draft.show.skipper and obstacle(draft.show, draft.show.skipper, draft.now):
        draft.show = replace(draft.show, skipper=None)
