"""Keeping the latest ruling: what it said, its objection window, and its checkpoint."""

from hostless import games
from hostless.errors import Refused
from hostless.protocol.events import Event
from hostless.protocol.view import Authority, Outcome
from hostless.show import answers
from hostless.show.draft import Draft
from hostless.show.facts import Ruled
from hostless.show.rulings import bench
from hostless.show.seats import juniors
from hostless.show.speaking import commentary, cues
from hostless.show.state import Attempt, Ruling, Show
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace


def make(draft: Draft, outcome: Outcome, contestant: str | None, by: Authority) -> None:
    """Rule on the live clue, before its move is made. This closes the previous window."""
    last = draft.show.live_ruling
    if draft.show.teams and not last:
        draft.show = replace(draft.show, answered=answers.by_member(draft.show))
    juniors.note_a_clue(draft)
    cues.cut(draft, lambda cue: cue.event in (cues.LOADING, "choice", cues.SOUND))
    draft.ruling = Ruling(
        id=draft.new_id(),
        play=draft.play,
        outcome=outcome,
        player=contestant,
        by=by,
        checkpoint=last.checkpoint if last else draft.game,
        story=last.story if last else draft.show.story,
        moves=last.moves if last else (),
        disputes=last.disputes if last else {},
    )


def answer(draft: Draft, attempt: Attempt, seat_id: str, by: Authority) -> None:
    if seat_id != attempt.player:
        attempt = replace(attempt, seat=seat_id)
    draft.play = replace(draft.play, attempts=(*draft.play.attempts, attempt))
    make(draft, "correct" if attempt.correct else "wrong", attempt.player, by)


def stumper(draft: Draft) -> None:
    """Rule a stumper. A miss keeps its window and votes: the reveal often shows the fault."""
    if draft.show.live_ruling:
        draft.ruling = replace(draft.ruling, outcome="stumper", player=None)
    else:
        make(draft, "stumper", None, "console" if draft.show.human else "mike")


def note(draft: Draft) -> None:
    """Note the ruling as a fact, once its move has been made."""
    then, now = draft.ruling.checkpoint, draft.game
    fallen = games.of(now).fallen(then, now)
    before, after = games.scores(then), games.scores(now) | fallen
    changes = {p: after[p] - before[p] for p in then.ring if after[p] != before[p]}
    draft.ruling = ruling = replace(draft.ruling, changes=changes)
    draft.facts.append(
        Ruled(
            ruling=ruling.id,
            clue=ruling.play.id,
            outcome=ruling.outcome,
            player=ruling.player,
            by=ruling.by,
            reversed=ruling.reversed,
            attempts=ruling.play.attempts,
            changes=changes,
            clues=now.clues,
            before=then.ring,
            after=now.ring,
            fallen=fallen,
            kind=ruling.play.kind,
            wagers=ruling.play.revealed_wagers,
        )
    )
    bench.follow_the_ruling(draft)


def settle(draft: Draft, events: list[Event]) -> Next:
    """End the live clue, once the move that settles it has been made."""
    draft.play = None
    note(draft)
    commentary.tell(draft, events)
    return Proceed()


def answerer(show: Show, seat_id: str) -> str:
    """The contestant that a message means by a seat: the one it answered for, if it has moved."""
    attempts = show.ruling.play.attempts if show.ruling else ()
    return next((a.player for a in attempts if a.seat == seat_id), show.contestant_of(seat_id))


def consoles_reason(draft: Draft) -> str:
    return "Ruled by the host." if draft.show.human else "Ruled from the console."


def check_unsealed(show: Show) -> None:
    if show.ruling_is_sealed:
        reason = "The Final has opened, so that ruling stands. A console can still adjust a score."
        raise Refused("illegal", reason)


def open_to_objection(show: Show) -> dict[str | None, tuple[str, ...]]:
    """The objectors so far: to a write-in's rulings by writer, and to any other under None."""
    ruling = show.ruling
    if ruling is None or ruling.final or show.ruling_is_sealed or not ruling.play.attempts:
        return {}
    return dict(ruling.disputes.items()) if ruling.play.is_write_in else {None: ruling.objectors}
