"""A write-in: everyone writes a response, which is saved as it is typed."""

from hostless.errors import Refused
from hostless.games import needs
from hostless.protocol import messages as m
from hostless.show.board import live
from hostless.show.draft import Draft
from hostless.show.edits import take_in_order
from hostless.show.seats import juniors, sharing
from hostless.show.speaking import cues
from hostless.show.stages.base import ArmedHandler, check_captain, deadline_for_all, too_late
from hostless.show.state import Show
from hostless.show.state.stages import Writing
from hostless.show.transitions import Next, Reveal
from hostless.structs import replace


def begin(draft: Draft, need: needs.WriteIn) -> Writing | Next:
    if draft.play.attempts:  # The writing is over, and the reveals are under way.
        return Reveal()
    draft.play = replace(draft.play, wagers=need.wagers)
    live.read_if_unread(draft)
    return _invite(draft)


class WritingHandler(ArmedHandler[Writing]):
    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Writing:
        if not isinstance(message, m.Write):
            raise too_late()
        writer = draft.show.contestant_of(seat_id)
        if writer not in draft.play.wagers:
            raise Refused("forbidden", "You need money to wager to take part in this clue.")
        check_captain(draft.show, seat_id, "writes the response")
        take_in_order(draft, writer, message)
        if writer != seat_id:
            draft.play = replace(draft.play, writers=draft.play.writers | {writer: seat_id})
        words = " ".join(message.words.split())
        draft.play = replace(draft.play, written=draft.play.written | {writer: words})
        others = tuple(p for p in self.stage.done if p != writer)
        return replace(self.stage, done=(*others, writer) if message.done else others)

    def deadline(self, show: Show, opens: float) -> float:
        need = show.need(needs.WriteIn)
        writing = need.wagers.keys() - self.stage.done
        allowed = juniors.allowed_ms(show, need.seconds, *show.members(*need.wagers))
        turns = sharing.turns_for(show, need.wagers)
        return deadline_for_all(show, writing, opens, opens + allowed * turns)

    def time_out(self, draft: Draft) -> Next:
        cues.say(draft, "pens_down")
        return Reveal()

    def resume(self, draft: Draft) -> Writing:
        live.read(draft)
        return replace(_invite(draft), done=self.stage.done)


def _invite(draft: Draft) -> Writing:
    cues.say(draft, "write_in")
    return Writing(draft.now if draft.show.human else None, id=draft.new_id())
