"""Requests for seats, as the room sees them and as the asker does."""

from hostless.protocol.rooms import RequestStatus
from hostless.protocol.view import SeatRequest
from hostless.show import Show
from hostless.show.seats import seat_requests


def for_the_room(show: Show) -> list[SeatRequest]:
    return [
        SeatRequest(request.id, request.seat, seat_requests.vouchers(show, request))
        for request in seat_requests.awaiting_a_decision(show)
    ]


def for_asker(show: Show, key_digest: str) -> RequestStatus:
    if any(seat.key_digest == key_digest for seat in show.seats.values()):
        return RequestStatus("allowed")
    if (request := seat_requests.made_with(show, key_digest)) is None:
        return RequestStatus("expired")
    if request.outcome:
        return RequestStatus(request.outcome, request.id)
    if not request.seen_offline:
        return RequestStatus("heartbeat", request.id)
    if show.console_open:
        return RequestStatus("host", request.id)
    if request.allowed_by:
        return RequestStatus("second", request.id)
    return RequestStatus("room" if seat_requests.vouchers(show, request) else "nobody", request.id)
