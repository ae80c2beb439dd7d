"""The ballot: after an objection to a clue that several answered, the room says who takes it."""

from collections import Counter

from hostless.protocol import messages as m
from hostless.show.draft import Draft
from hostless.show.facts import Voted
from hostless.show.rulings import record, walk_back
from hostless.show.seats import sharing
from hostless.show.speaking import cues
from hostless.show.stages.base import Handler, too_late
from hostless.show.state import Show
from hostless.show.state.stages import Ballot
from hostless.show.transitions import Next
from hostless.structs import replace


def begin(draft: Draft) -> Ballot:
    walk_back.interrupt(draft)
    draft.ruling = replace(draft.ruling, final=True)
    cues.say(draft, "ballot")
    return Ballot(id=draft.new_id())


class BallotHandler(Handler[Ballot]):
    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Ballot | Next:
        if not isinstance(message, m.Vote):
            raise too_late()
        choice = message.player and record.answerer(draft.show, message.player)
        if choice is not None:
            walk_back.check_answerer(draft.ruling, choice)
        votes = self.stage.votes | {seat_id: choice}
        draft.facts.append(Voted(draft.ruling.id, seat_id, choice))
        if votes.keys() >= set(draft.show.voters(draft.now)):
            return _count(draft, votes)
        return replace(self.stage, votes=votes)

    def deadline(self, show: Show, opens: float) -> float:
        turns = sharing.turns_needed(show, filter(show.has_seat, show.seats))
        return opens + show.settings.host.ballot_seconds * 1000 * turns

    def time_out(self, draft: Draft) -> Next:
        return _count(draft, self.stage.votes)

    def resume(self, draft: Draft) -> None:
        cues.say(draft, "ballot")


def _count(draft: Draft, votes: dict[str, str | None]) -> Next:
    """Award the clue to whoever has most votes. A tie, or no votes at all, throws it out."""
    tally = Counter(votes.values())
    leaders = [choice for choice, total in tally.items() if total == max(tally.values())]
    if len(leaders) == 1 and leaders[0] is not None:
        return walk_back.award(draft, leaders[0], "room")
    return walk_back.throw_out(draft, "room")
