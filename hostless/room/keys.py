"""Seat and console keys. Only their digests are kept, so the database gives nobody a seat."""

import hashlib
import secrets

from hostless.errors import Refused
from hostless.show import Show


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def seat_of(show: Show, key: str) -> str:
    wanted = digest(key)
    for player, seat in show.seats.items():
        if seat.key_digest == wanted:
            return player
    raise Refused("bad_key", "That seat is not in this room. Join again.")


def check_console(show: Show, key: str) -> None:
    if digest(key) != show.console_digest:
        raise Refused("bad_key", "That is not this room's console link. Ask the host for it.")
