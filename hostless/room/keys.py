"""Seat, console and screen keys. None is stored, so the database gives nobody a seat."""

import base64
import hashlib
import hmac
import secrets

from hostless.errors import Refused
from hostless.show import Show
from hostless.show.seats import approval


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> str:
    """The secret from which all of a room's luck comes."""
    return secrets.token_hex(16)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def screen_key(show: Show) -> str:
    """The key to the room's own screen, which is short enough to type into a television.

    It is derived one way from the console's, so it lasts as long and opens nothing else.
    """
    return _derived(show, b"screen")


def watch_ticket(show: Show) -> str:
    """What lets a keyless watch screen back into a room that was locked after it came.

    Unlocking changes it, so that the next lock shuts out whoever had already left.
    """
    return _derived(show, f"watch{show.unlockings or ''}".encode())


def _derived(show: Show, purpose: bytes) -> str:
    derived = hmac.digest(show.console_digest.encode(), purpose, "sha256")
    return base64.b32encode(derived[:10]).decode().lower()


def opens(show: Show, key: str) -> bool:
    """Whether a key is any of the room's keys."""
    return digest(key) in (show.console_digest, digest(screen_key(show)), *digests(show).values())


def digests(show: Show) -> dict[str, str | None]:
    """The digest of each seat's key, and of each applicant's."""
    return {p: each.key_digest for p, each in (show.seats | show.applicants).items()}


def player_of(show: Show, key: str) -> str:
    """The id of the seat or the applicant that has this key."""
    wanted = digest(key)
    for player, held in digests(show).items():
        if held == wanted:
            return player
    raise Refused("bad_key", "That seat is not in this room. Join again.")


def seat_of(show: Show, key: str) -> str:
    if (player := player_of(show, key)) in show.applicants:
        raise approval.not_yet()
    return player


def check_screen(show: Show, key: str) -> None:
    if digest(key) != digest(screen_key(show)):
        raise Refused("bad_key", "That is not the link to this room's screen. Ask the host for it.")


def check_watcher(show: Show, ticket: str) -> None:
    if show.locked and digest(ticket) != digest(watch_ticket(show)):
        why = "The host has locked this room. Ask them to unlock it, or for its screen's link."
        raise Refused("locked", why)


def check_console(show: Show, key: str) -> None:
    if digest(key) != show.console_digest:
        raise Refused("bad_key", "That is not this room's console link. Ask the host for it.")
