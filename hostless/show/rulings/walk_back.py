"""Walking a ruling back: restore the checkpoint, settle the clue anew, reapply what came since.

No score is ever subtracted, so whatever followed from the old ruling is simply never done.
"""

from contextlib import suppress

from hostless import games
from hostless.errors import Refused
from hostless.games import moves
from hostless.games.moves import Close, Miss, Move, Take, Withdraw
from hostless.protocol.events import Event
from hostless.protocol.view import Authority, Outcome
from hostless.show.board import live
from hostless.show.draft import Draft
from hostless.show.rulings import record
from hostless.show.seats import seating
from hostless.show.speaking import commentary, cues
from hostless.show.state import Attempt, Ruling
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace

_SETTLES = Take | moves.Stump | Close | Withdraw | moves.Discard


def reversal(ruling: Ruling) -> tuple[str, bool] | None:
    """Whom reversing would rule on, and whether as right. None if there is nothing to reverse.

    Whoever took the clue pays the miss. If nobody did, the last answerer takes it.
    """
    if ruling.player and (ruling.outcome == "correct" or ruling.play.is_write_in):
        return ruling.player, ruling.outcome != "correct"
    if ruling.play.attempts and not ruling.play.is_write_in:
        return ruling.play.attempts[-1].player, True
    return None


def reverse(draft: Draft, by: Authority) -> Next:
    match reversal(draft.ruling):
        case contestant, True:
            return award(draft, contestant, by)
        case contestant, _:
            verdict = [*_misses_before(draft.ruling, contestant), Miss(contestant), Close()]
            return _settle_anew(draft, verdict, "wrong", contestant, by)
    raise Refused("illegal", "Nobody answered that clue, so there is no ruling to reverse.")


def award(draft: Draft, contestant: str, by: Authority) -> Next:
    check_answerer(draft.ruling, contestant)
    verdict = [*_misses_before(draft.ruling, contestant), Take(contestant)]
    return _settle_anew(draft, verdict, "correct", contestant, by)


def revise(draft: Draft, writer: str, by: Authority) -> Next:
    """Turn one ruling of a write-in the other way. The rest stand, and the reveals go on."""
    old = draft.ruling
    check_answerer(old, writer)
    if old.outcome == "thrown_out":
        raise Refused("illegal", "That clue has been thrown out.")
    correct = Miss(writer) in old.moves
    attempts = tuple(
        _overruled(a, correct, by) if a.player == writer else a for a in old.play.attempts
    )
    cues.cut(draft)
    if draft.show.play:
        draft.play = replace(draft.play, attempts=attempts)
    new = Ruling(
        id=draft.new_id(),
        play=replace(old.play, attempts=attempts),
        outcome="correct" if correct else "wrong",
        player=writer,
        by=by,
        reversed=True,
        disputes={p: objectors for p, objectors in old.disputes.items() if p != writer},
        checkpoint=old.checkpoint,
    )
    was, now = (Miss(writer), Take(writer)) if correct else (Take(writer), Miss(writer))
    events = _replay(draft, new, [now if made == was else made for made in old.moves])
    cues.say(draft, f"revised_{new.outcome}", name=commentary.subject(draft.show, writer))
    commentary.tell(draft, [Event("walk_back"), *events])
    return Proceed()


def throw_out(draft: Draft, by: Authority) -> Next:
    """Undo the last ruled clue. Its cell goes back on the board only if it can have a stand-in."""
    if draft.deck.own.only:
        return _settle_anew(draft, [moves.Discard()], "thrown_out", None, by)
    return withdraw(draft, by)


def withdraw(draft: Draft, by: Authority) -> Next:
    return _settle_anew(draft, [Withdraw()], "thrown_out", None, by)


def return_misses(draft: Draft) -> None:
    """Undo every ruling on the live clue, which stays up as if nobody had answered it."""
    old = draft.ruling
    draft.play = replace(draft.play, attempts=())
    void = Ruling(
        id=draft.new_id(),
        play=draft.play,
        outcome="thrown_out",
        by="server",
        checkpoint=old.checkpoint,
    )
    _replay(draft, void, _amended(old.moves, [], None))
    draft.show = replace(draft.show, ruling=None)


def adjust_before_settling(draft: Draft, adjustment: moves.Adjust) -> None:
    """Settle the last clue again on an adjusted score, which may keep its player in the ring."""
    old, was = draft.ruling, draft.game
    at = next((n for n, made in enumerate(old.moves) if isinstance(made, _SETTLES)), 0)
    game = old.checkpoint
    for made in (*old.moves[:at], adjustment):  # A replay would drop it instead of refusing it.
        game, news = games.apply(game, made)
    events = _replay(draft, replace(old, moves=()), [*old.moves[:at], adjustment, *old.moves[at:]])
    news += _reinstated(draft, was)
    commentary.tell(draft, news + [event for event in events if event not in news])


def check_answerer(ruling: Ruling, contestant: str) -> None:
    if all(attempt.player != contestant for attempt in ruling.play.attempts):
        raise Refused("illegal", "That player did not answer this clue.")


def interrupt(draft: Draft) -> None:
    """Stop whatever is going on."""
    cues.cut(draft)
    live.take_down(draft)
    draft.show = replace(draft.show, race=None, pending_calls={})


def _misses_before(ruling: Ruling, contestant: str) -> list[Move]:
    answerers = [attempt.player for attempt in ruling.play.attempts]
    return [Miss(earlier) for earlier in answerers[: answerers.index(contestant)]]


def _settle_anew(
    draft: Draft, verdict: list[Move], outcome: Outcome, contestant: str | None, by: Authority
) -> Next:
    old, was = draft.ruling, draft.game
    upheld = (outcome, contestant) == (old.outcome, old.player)
    taker = contestant if outcome == "correct" else None
    attempts = old.play.attempts
    if contestant:
        attempts = tuple(_overruled(attempt, attempt.player == taker, by) for attempt in attempts)
    interrupt(draft)
    new = Ruling(
        id=draft.new_id(),
        play=replace(old.play, attempts=attempts),
        outcome=outcome,
        player=contestant,
        by=by,
        reversed=not upheld and outcome != "thrown_out",
        final=True,
        checkpoint=old.checkpoint,
    )
    events = _replay(draft, new, _amended(old.moves, verdict, contestant))
    if contestant:
        name = commentary.subject(draft.show, contestant)
        cues.say(draft, "upheld" if upheld else f"overturned_{outcome}", name=name)
    news = [Event("walk_back" if contestant else "thrown_out")]
    commentary.tell(draft, news + _reinstated(draft, was) + events)
    return Proceed()


def _reinstated(draft: Draft, was: games.State) -> list[Event]:
    played = draft.ruling.checkpoint.ring
    return [Event("reinstated", p) for p in draft.game.ring if p in played and p not in was.ring]


def _replay(draft: Draft, new: Ruling, amended: list[Move]) -> list[Event]:
    """Put a new ruling in the old one's place, and give the events that have yet to be called."""
    game, already_called = new.checkpoint, []
    for made in draft.ruling.moves:
        with suppress(Refused):  # A stored match may hold a move that these rules would refuse.
            game, more = games.apply(game, made)
            already_called += more
    new = replace(new, story=draft.ruling.story)
    draft.show = replace(draft.show, game=new.checkpoint, story=new.story, ruling=new)
    events = [event for made in amended for event in _reapply(draft, made)]
    record.note(draft)
    return [event for event in events if event not in already_called]


def _reapply(draft: Draft, made: Move) -> list[Event]:
    """Make a move again. A player's or a console's is dropped if it is no longer possible."""
    try:
        return draft.apply(made)
    except Refused:
        if isinstance(made, moves.MoveOn | moves.CallTime):
            return []
        if not isinstance(made, moves.Declare | moves.Adjust | moves.Remove):
            raise
        if isinstance(made, moves.Remove):
            seating.restore(draft, draft.show.seat_for(made.player))
        return [Event("returned", made.player)]


def _overruled(attempt: Attempt, correct: bool, by: Authority) -> Attempt:
    if attempt.correct == correct:
        return attempt
    return replace(attempt, correct=correct, reason=f"Overruled by the {by}.")


def _amended(since: tuple[Move, ...], verdict: list[Move], contestant: str | None) -> list[Move]:
    """The new verdict in place of this player's ruling, among the moves that belong to no clue.

    A throwing out takes the place of the first ruling. If an earlier walk-back has dropped this
    player's, the verdict goes where that one settled the clue.
    """
    their_miss = Miss(contestant or "")
    theirs = (n for n, m in enumerate(since) if m == their_miss or isinstance(m, _SETTLES))
    at = next(theirs, len(since)) if contestant else 0
    end = next((n for n, made in enumerate(since) if isinstance(made, _SETTLES)), len(since))
    # Whether a junior answered for each team must be known to this verdict, and to any later one.
    early = {n for n in range(end) if n < at or isinstance(since[n], moves.MarkJunior)}
    kept = [(n, made) for n, made in enumerate(since) if not isinstance(made, moves.ClueMove)]
    before = [made for n, made in kept if n in early]
    return [*before, *verdict, *(made for n, made in kept if n not in early)]
