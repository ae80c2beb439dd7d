"""The live clue and the latest ruling: where a response is kept back until its clue is over."""

from itertools import zip_longest

from hostless.clues import Media
from hostless.judge import letters
from hostless.protocol.view import Answer, Choice, Clue, Objection, Reversal, Ruling
from hostless.show import Show
from hostless.show.answers import seat_behind
from hostless.show.board import media
from hostless.show.rulings import form, objections, record, walk_back
from hostless.show.state import ClueInPlay
from hostless.show.state.stages import Over
from hostless.views import addresses
from hostless.views.teams import spread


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
        wagers=spread(play.revealed_wagers, show.seats_of),
        question_form=form.wanted(show) != "free",
        exact=play.exact,
        missed=list(show.seats_of(*(each.player for each in play.attempts if not each.correct))),
        text="" if play.shown is None else play.clue.text,
        shown=None if play.shown is None else round(play.shown),
        choices=[] if play.shown is None else _choices(play),
        picture=_address(show, play, "picture"),
        sound=_address(show, play, "sound"),
        lacks_media=play.shown is not None and play.clue.lacks_media,
    )


def find_media(show: Show, key: str) -> Media | None:
    """The picture or sound at an address, from its clue's reading until the next clue's ruling."""
    for play in (show.play, show.ruling and show.ruling.play):
        if play and not play.unread and key == media.key(show, play):
            return play.clue.media
    return None


def ruling(show: Show, now: float, with_words: bool) -> Ruling | None:
    """The latest ruling. A keyless watch screen gets no words, since they may be the response."""
    latest = show.ruling
    if latest is None:
        return None
    play = latest.play
    reveal = with_words and not show.is_live(play)
    secret = show.settings.host.objections_to_host
    counts = {
        writer: _objection(objections.count(show, latest, () if secret else objectors, now))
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
        choices=[] if play.unread else _choices(play),
        kind=None if play.kind == "race" else play.kind,
        outcome=latest.outcome,
        player=latest.player and seat_behind(play.attempts, latest.player),
        by=latest.by,
        reversed=latest.reversed,
        answers=[
            Answer(
                player=attempt.answerer,
                correct=attempt.correct,
                heard=attempt.heard if with_words or play.is_write_in else "",
                reason=attempt.reason if reveal else "",
                wager=play.wagers.get(attempt.player),
                objection=counts.get(attempt.player),
            )
            for attempt in play.attempts
        ],
        response=play.clue.response if reveal else "",
        changes=spread(latest.changes, show.seats_of),
        objection=counts.get(latest.player if play.is_write_in else None),
        reversal=Reversal(seat_behind(play.attempts, reversal[0]), reversal[1])
        if reversal
        else None,
        sealed=sealed,
    )


def _choices(play: ClueInPlay) -> list[Choice]:
    choices = play.clue.choices
    return [Choice(*pair) for pair in zip_longest(choices, letters(choices), fillvalue="")]


def _address(show: Show, play: ClueInPlay, kind: str) -> str | None:
    if play.unread or play.clue.media is None or play.clue.media.kind != kind:
        return None
    return addresses.media(show.code, media.key(show, play))


def _objection(count: objections.Count) -> Objection:
    ring_votes = count.ring_needed and count.ring_votes
    return Objection(count.votes, count.needed, ring_votes, count.ring_needed)
