"""Asking for a seat back from another device. A console decides, or with none open, the room."""

from collections.abc import Iterator

from hostless.errors import Refused
from hostless.protocol.events import Event
from hostless.protocol.rooms import RequestOutcome
from hostless.show.draft import Draft
from hostless.show.seats import seating
from hostless.show.state import Show
from hostless.show.state.seat_request import SeatRequest
from hostless.show.state.stages import Over
from hostless.structs import replace

OPEN_SECONDS = 300
HEARTBEAT_SECONDS = 90
"""How long a request waits for its seat to go offline. A dead phone takes up to a minute."""
MOST_FOR_A_SEAT = 3
"""More than one, or a stranger who asked first would shut the player out."""
_SECONDED_FROM = 3
"""Where this many players could decide, two must allow it, since one could be the asker."""
_MOST_KEPT = 100


def ask(draft: Draft, name: str, key_digest: str) -> None:
    show = draft.show
    if (seat_id := seating.person_called(show, name)) is None:
        raise Refused("not_found", "Nobody of that name has a seat here.")
    if sum(r.seat == seat_id and not r.outcome for r in show.seat_requests) >= MOST_FOR_A_SEAT:
        why = f"{MOST_FOR_A_SEAT} devices are already asking for that seat. Try again later."
        raise Refused("illegal", why)
    request = SeatRequest(draft.new_id(), seat_id, key_digest, draft.now)
    failed = [r for r in show.seat_requests if r.outcome]
    dropped = failed[0] if failed and len(show.seat_requests) >= _MOST_KEPT else None
    kept = (r for r in show.seat_requests if r is not dropped)
    draft.show = replace(show, seat_requests=(*kept, request))


def withdraw(draft: Draft, key_digest: str) -> None:
    if request := made_with(draft.show, key_digest):
        _drop(draft, request)


def decide(draft: Draft, request_id: int, allow: bool, voucher: str | None = None) -> None:
    """Allow or refuse a request: as a console, or as the player in the seat `voucher`."""
    review(draft)
    request = next((r for r in awaiting_a_decision(draft.show) if r.id == request_id), None)
    if request is None:
        raise Refused("stale", "That device is no longer asking for the seat.")
    if voucher in request.allowed_by:
        raise Refused("stale", "You have already allowed it. Another player must too.")
    if voucher and voucher not in vouchers(draft.show, request):
        who = "the host" if draft.show.console_open else "those who were here when it went offline"
        raise Refused("forbidden", f"Only {who} can decide who gets that seat.")
    if not allow:
        _update(draft, replace(request, outcome="refused"))
    elif voucher:
        _update(draft, replace(request, allowed_by=(*request.allowed_by, voucher)))
    else:
        _grant(draft, request, None)


def hand_over(draft: Draft, seat_id: str, key_digest: str) -> None:
    """Give a seat a new key, for a request or for a console's link. The old key stops working."""
    if draft.seat(seat_id).robot:
        raise Refused("illegal", "That seat is a robot's.")
    seat = replace(draft.seat(seat_id), key_digest=key_digest, owns_profile=False, hosts=False)
    draft.set_seat(seat_id, seat)
    for request in draft.show.seat_requests:
        if request.seat == seat_id and not request.outcome:
            _update(draft, replace(request, outcome="taken"))


def review(draft: Draft) -> None:
    """End the requests that have lapsed or have enough vouchers, and forget those long over."""
    for request in draft.show.seat_requests:
        if draft.now >= request.asked + 2 * OPEN_SECONDS * 1000:
            _drop(draft, request)
        elif request.outcome:
            continue
        elif outcome := _lapse(draft.show, request, draft.now):
            _update(draft, replace(request, outcome=outcome))
        elif not request.seen_offline and not draft.seat(request.seat).online:
            _update(draft, replace(request, seen_offline=True))
    while vouched := next(_vouched_for(draft.show, draft.now), None):
        _grant(draft, vouched, vouched.allowed_by[-1])


def made_with(show: Show, key_digest: str) -> SeatRequest | None:
    return next((r for r in show.seat_requests if r.key_digest == key_digest), None)


def awaiting_a_decision(show: Show) -> list[SeatRequest]:
    """The open requests for seats that are offline. Nobody is asked about one that is online."""
    return [r for r in show.seat_requests if r.seen_offline and not r.outcome]


def vouchers(show: Show, request: SeatRequest) -> list[str]:
    """The seats that may decide a request now, which is none while a console is open."""
    if show.console_open:
        return []
    undecided = (p for p in _here_before(show, request) if p not in request.allowed_by)
    return [p for p in undecided if show.seats[p].can_speak]


def _here_before(show: Show, request: SeatRequest) -> list[str]:
    """The other seats, but none taken since the asking or the drop: it could be the asker's."""
    since = min(request.asked, show.seats[request.seat].offline_since or request.asked)
    return [p for p, seat in show.seats.items() if p != request.seat and seat.joined < since]


def _vouched_for(show: Show, now: float) -> Iterator[SeatRequest]:
    """A player who has only just dropped still counts, or a blip would leave one to decide."""
    for request in () if show.console_open else awaiting_a_decision(show):
        present = sum(show.is_present(p, now) for p in _here_before(show, request))
        if len(request.allowed_by) >= (2 if present >= _SECONDED_FROM else 1):
            yield request


def _grant(draft: Draft, request: SeatRequest, voucher: str | None) -> None:
    _drop(draft, request)
    hand_over(draft, request.seat, request.key_digest)
    if draft.show.game and not isinstance(draft.show.stage, Over):
        draft.events.append(Event("seat_back", request.seat, voucher))


def _lapse(show: Show, request: SeatRequest, now: float) -> RequestOutcome | None:
    if not show.has_seat(request.seat):
        return "removed"
    online, waited = show.seats[request.seat].online, (now - request.asked) / 1000
    if online and (request.seen_offline or waited >= HEARTBEAT_SECONDS):
        return "in_use"
    return "expired" if waited >= OPEN_SECONDS else None


def _update(draft: Draft, request: SeatRequest) -> None:
    requests = tuple(request if r.id == request.id else r for r in draft.show.seat_requests)
    draft.show = replace(draft.show, seat_requests=requests)


def _drop(draft: Draft, request: SeatRequest) -> None:
    requests = tuple(r for r in draft.show.seat_requests if r.id != request.id)
    draft.show = replace(draft.show, seat_requests=requests)
