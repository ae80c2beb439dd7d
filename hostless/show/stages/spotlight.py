"""A player's introduction or anecdote. Nothing listens: it ends on a timer or a skip."""

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import MoveOn
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show.board import round_clock
from hostless.show.draft import Draft
from hostless.show.speaking import commentary, cues
from hostless.show.stages.base import Handler, change_host, deadline_for_one, too_late
from hostless.show.state import Show
from hostless.show.state.stages import Spotlit
from hostless.show.transitions import Next, Proceed


def begin(draft: Draft, need: needs.Spotlight) -> Spotlit | Next:
    present = any(draft.show.is_present(s, draft.now) for s in draft.show.seats_of(need.player))
    if need.occasion == "anecdote" and not present:
        return MoveOn(need.player, need.occasion)
    change_host(draft)
    round_clock.rest(draft)
    commentary.tell(draft, [Event(need.occasion, need.player)])
    return Spotlit(need.player, need.occasion, need.seconds * 1000, id=draft.new_id())


class SpotlightHandler(Handler[Spotlit]):
    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Next:
        if not isinstance(message, m.Ready):
            raise too_late()
        if draft.show.contestant_of(seat_id) != self.stage.player:
            name = draft.show.called(self.stage.player).written
            raise Refused("forbidden", f"This is {name}'s moment.")
        return self._skip(draft)

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Next:
        if not isinstance(message, m.Skip):
            raise too_late()
        return self._skip(draft)

    def deadline(self, show: Show, opens: float) -> float:
        return deadline_for_one(show, self.stage.player, opens, self.stage.allowed_ms)

    def hosts_turn_since(self) -> float | None:
        return None if self.stage.allowed_ms else self.stage.opens

    def time_out(self, draft: Draft) -> Next:
        return MoveOn(self.stage.player, self.stage.occasion)

    def resume(self, draft: Draft) -> Next:
        return Proceed()

    def _skip(self, draft: Draft) -> Next:
        cues.cut(draft, lambda cue: cue.event.startswith(self.stage.occasion))
        return self.time_out(draft)
