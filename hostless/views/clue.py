"""The live clue and the latest ruling: where a response is kept back until its clue is over."""

from hostless.protocol.view import Answer, Clue, Objection, Reversal, Ruling
from hostless.show import Show
from hostless.show.rulings import form, objections, record, walk_back
from hostless.show.state.stages import Over


def live(show: Show) -> Clue | None:
    play = show.play
    if play is None:
        return None
    return Clue(
        id=play.id,
        column=play.column,
        row=play.row,
        title=play.title,
        note=play.note,
        value=play.value,
        year=play.year,
        stand_in=play.stand_in,
        kind=None if play.kind == "race" else play.kind,
        wagers=play.revealed_wagers,
        question_form=form.wanted(show) != "free",
        exact=play.exact,
        missed=[attempt.player for attempt in play.attempts if not attempt.correct],
        text="" if play.shown is None else play.clue.text,
        shown=None if play.shown is None else round(play.shown),
    )


def ruling(show: Show, now: float, with_words: bool) -> Ruling | None:
    """The latest ruling. A keyless watch screen gets no words, since they may be the response."""
    latest = show.ruling
    if latest is None:
        return None
    play = latest.play
    reveal = with_words and not show.is_live(play)
    counts = {
        writer: _objection(objections.count(show, latest, objectors, now))
        for writer, objectors in record.open_to_objection(show).items()
    }
    sealed = show.ruling_is_sealed
    reversal = None if sealed or isinstance(show.stage, Over) else walk_back.reversal(latest)
    return Ruling(
        id=latest.id,
        clue=play.id,
        title=play.title,
        value=play.value,
        text="" if play.unread else play.clue.text,
        kind=None if play.kind == "race" else play.kind,
        outcome=latest.outcome,
        player=latest.player,
        by=latest.by,
        reversed=latest.reversed,
        answers=[
            Answer(
                player=attempt.player,
                correct=attempt.correct,
                heard=attempt.heard if with_words or play.is_write_in else "",
                reason=attempt.reason if reveal else "",
                wager=play.wagers.get(attempt.player),
                objection=counts.get(attempt.player),
            )
            for attempt in play.attempts
        ],
        response=play.clue.response if reveal else "",
        changes=latest.changes,
        objection=counts.get(latest.player if play.is_write_in else None),
        reversal=Reversal(*reversal) if reversal else None,
        sealed=sealed,
    )


def _objection(count: objections.Count) -> Objection:
    ring_votes = count.ring_needed and count.ring_votes
    return Objection(count.votes, count.needed, ring_votes, count.ring_needed)
