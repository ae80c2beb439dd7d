"""The time that seats on one device need, since they wager, write and vote one after another."""

from collections.abc import Iterable

from hostless.show.state import Show


def turns_needed(show: Show, seat_ids: Iterable[str]) -> int:
    """The most of these seats that can be on one device."""
    sharing = [seats for seat_id in seat_ids if (seats := show.seats[seat_id].device_seats) > 1]
    return min(max(sharing), len(sharing)) if sharing else 1


def turns_for(show: Show, contestants: Iterable[str]) -> int:
    """The same, for one seat of each contestant. It may be any, so a new captain cuts no time."""
    seats = (max(show.seats_of(c), key=lambda p: show.seats[p].device_seats) for c in contestants)
    return turns_needed(show, seats)
