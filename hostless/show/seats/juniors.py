"""Juniors: marking a seat as one, and the head start and the time that it is given.

A junior's misses are the rules' business, so each mark is also a move. A team is marked afresh
for each answer.
"""

from contextlib import suppress

from hostless.errors import Refused
from hostless.games.moves import MarkJunior
from hostless.show.draft import Draft
from hostless.show.state import Show
from hostless.structs import replace


def mark(draft: Draft, seat_id: str, junior: bool) -> None:
    show = draft.show
    if not show.has_seat(seat_id):
        raise Refused("stale", "That seat is not in this room.")
    seat = draft.seat(seat_id)
    if seat.robot:
        raise Refused("illegal", "A robot cannot be a junior.")
    if seat.junior == junior:
        return
    if show.play:
        raise Refused("illegal", "Wait for this clue to end.")
    draft.set_seat(seat_id, replace(seat, junior=junior))
    if show.game and not seat.team:
        _tell(draft, seat_id)


def tell_the_rules(draft: Draft) -> None:
    """Give a game that has just begun the marks that were made before it."""
    for seat_id in _marked(draft.show):
        if not draft.seat(seat_id).team:
            _tell(draft, seat_id)


def note_answerer(draft: Draft, seat_id: str) -> None:
    """Have a team count as a junior, or not, as this member who is about to answer for it does."""
    if draft.seat(seat_id).team:
        _tell(draft, seat_id)


def note_a_clue(draft: Draft) -> None:
    """Remember who has played as a junior, so that taking the mark off does not hide it."""
    known = draft.show.played_as_juniors
    if new := [seat_id for seat_id in _marked(draft.show) if seat_id not in known]:
        draft.show = replace(draft.show, played_as_juniors=(*known, *new))


def was_one(show: Show, seat_id: str) -> bool:
    return show.seats[seat_id].junior or seat_id in show.played_as_juniors


def head_starts(show: Show) -> dict[str, int]:
    return dict.fromkeys(_marked(show), show.settings.host.junior_head_start_ms)


def allowed_ms(show: Show, seconds: float, *seat_ids: str) -> float:
    """A time to answer, for seats that share one clock. It is longer if any is a junior."""
    has_junior = any(show.seats[seat_id].junior for seat_id in seat_ids)
    return seconds * 1000 * (show.settings.host.junior_time_factor if has_junior else 1)


def _tell(draft: Draft, seat_id: str) -> None:
    with suppress(Refused):  # A game that fines nobody need not know the move.
        draft.apply(MarkJunior(draft.show.contestant_of(seat_id), draft.seat(seat_id).junior))


def _marked(show: Show) -> list[str]:
    return [seat_id for seat_id, seat in show.seats.items() if seat.junior]
