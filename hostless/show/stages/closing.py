"""The closing: the match is decided, and its last ruling can still be objected to."""

from hostless.games import needs
from hostless.show.board import live, round_clock
from hostless.show.draft import Draft
from hostless.show.rulings import record
from hostless.show.speaking import cues
from hostless.show.stages.base import Handler, change_host
from hostless.show.state import Show
from hostless.show.state.stages import Closing
from hostless.show.transitions import EndMatch, Next


def begin(draft: Draft, need: needs.Finished) -> Closing:
    live.take_down(draft)
    round_clock.rest(draft)
    change_host(draft)
    if record.open_to_objection(draft.show):
        cues.say(draft, "closing")
    return Closing(need.winners, id=draft.new_id())


class ClosingHandler(Handler[Closing]):
    def deadline(self, show: Show, opens: float) -> float:
        return opens if show.skipper else opens + show.settings.host.closing_seconds * 1000

    def time_out(self, draft: Draft) -> Next:
        return EndMatch(self.stage.winners)

    def resume(self, draft: Draft) -> None:
        return None
