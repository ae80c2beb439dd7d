"""The live clue and the latest ruling: where a response is kept back until its clue is over."""

from hostless.show import Show
from hostless.show.rulings import form, objections, record
from hostless.views.patch import View, section


def live(show: Show) -> View | None:
    play = show.play
    if play is None:
        return None
    return section(
        id=play.id,
        column=play.column,
        row=play.row,
        title=play.title,
        note=play.note,
        value=play.value,
        year=play.year,
        stand_in=play.stand_in,
        manner=play.kind != "race" and play.kind,
        wagers=play.revealed_wagers,
        question_form=form.wanted(show) != "free",
        missed=[attempt.player for attempt in play.attempts if not attempt.correct],
        text=play.shown and play.clue.text,
        shown=play.shown and round(play.shown),
    )


def ruling(show: Show, now: float, with_words: bool) -> View | None:
    """The latest ruling. A keyless watch screen gets no words, since they may be the response."""
    latest = show.ruling
    if latest is None:
        return None
    play = latest.play
    reveal = with_words and not show.is_live(play)
    counts = {
        writer: _objection(objections.count(show, latest, objectors, now))
        for writer, objectors in record.open_to_objection(latest).items()
    }
    return section(
        id=latest.id,
        clue=play.id,
        title=play.title,
        value=play.value,
        text=not play.unread and play.clue.text,
        manner=play.kind != "race" and play.kind,
        outcome=latest.outcome,
        player=latest.player,
        by=latest.by,
        reversed=latest.reversed,
        answers=[
            section(
                player=attempt.player,
                correct=attempt.correct,
                heard=(with_words or play.is_write_in) and attempt.heard,
                reason=reveal and attempt.reason,
                wager=play.wagers.get(attempt.player),
                objection=counts.get(attempt.player),
            )
            for attempt in play.attempts
        ],
        response=reveal and play.clue.response,
        changes=latest.changes,
        objection=counts.get(latest.player if play.is_write_in else None),
    )


def _objection(count: objections.Count) -> View:
    return section(
        votes=count.votes,
        needed=count.needed,
        ring_votes=count.ring_needed and count.ring_votes,
        ring_needed=count.ring_needed,
    )
