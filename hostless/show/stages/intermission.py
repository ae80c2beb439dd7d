"""The intermission: the board's last ruling can still be changed, until a write-in opens."""

from hostless.games import needs
from hostless.show.board import round_clock
from hostless.show.draft import Draft
from hostless.show.rulings import record
from hostless.show.speaking import cues, remarks
from hostless.show.stages.base import Handler, change_host
from hostless.show.state import Show
from hostless.show.state.stages import Intermission
from hostless.show.transitions import Next, TakeWagers


def is_due(show: Show) -> bool:
    """Whether secret wagers must wait. A walk-back made after they opened would wipe them out."""
    return show.play is None and show.ruling is not None and not show.ruling.play.is_write_in


def begin(draft: Draft) -> Intermission:
    change_host(draft)
    round_clock.rest(draft)
    draft.race = None
    remarks.make(draft)
    if record.open_to_objection(draft.show):
        cues.say(draft, "intermission")
    return Intermission(id=draft.new_id())


class IntermissionHandler(Handler[Intermission]):
    def deadline(self, show: Show, opens: float) -> float:
        return opens + show.need(needs.Wager).wait_seconds * 1000

    def time_out(self, draft: Draft) -> Next:
        return TakeWagers()

    def resume(self, draft: Draft) -> None:
        return None
