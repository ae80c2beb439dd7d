"""The live clue and the latest ruling: where a response is kept back until its clue is over."""

from hostless.show import Show, objections, rulings
from hostless.show.state import Ruling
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
        missed=[attempt.player for attempt in play.attempts],
        text=play.shown and play.clue.text,
        shown=play.shown and round(play.shown),
    )


def ruling(show: Show, now: float, with_words: bool) -> View | None:
    """Without words for a watch screen, since what was heard may well be the response."""
    latest = show.ruling
    if latest is None:
        return None
    play = latest.play
    reveal = with_words and not show.is_live(play)
    return section(
        id=latest.id,
        clue=play.id,
        title=play.title,
        value=play.value,
        text=play.clue.text,
        outcome=latest.outcome,
        player=latest.player,
        by=latest.by,
        reversed=latest.reversed,
        answers=[
            section(
                player=attempt.player,
                correct=attempt.correct,
                heard=with_words and attempt.heard,
                reason=reveal and attempt.reason,
            )
            for attempt in play.attempts
        ],
        response=reveal and play.clue.response,
        changes=latest.changes,
        objection=_objection(show, latest, now),
    )


def _objection(show: Show, latest: Ruling, now: float) -> View | None:
    if not rulings.can_be_objected_to(latest):
        return None
    count = objections.count(show, latest, now)
    return section(
        votes=count.votes,
        needed=count.needed,
        ring_votes=count.ring_needed and count.ring_votes,
        ring_needed=count.ring_needed,
    )
