"""A show as it is saved, and bringing an old one up to date."""

from collections.abc import Callable
from typing import Any

import msgspec

from hostless.database import StoreError
from hostless.show import Show


def _name_the_game(show: dict[str, Any]) -> None:
    show["settings"]["rules"]["rules"] = "rumble"
    if "winner" in (stage := show["stage"]):
        stage["winners"] = list(filter(None, [stage.pop("winner")]))


# Each takes the JSON of one format to the next. Add to the end; never edit one.
_MIGRATIONS: tuple[Callable[[dict[str, Any]], None], ...] = (_name_the_game,)
FORMAT = len(_MIGRATIONS) + 1


def decode(code: str, version: int, snapshot: bytes) -> Show:
    if version > FORMAT:
        raise StoreError(f"Room {code} was saved by a newer Hostless. Upgrade to open it.")
    try:
        if version < FORMAT:
            old = msgspec.json.decode(snapshot)
            for migrate in _MIGRATIONS[version - 1 :]:
                migrate(old)
            snapshot = msgspec.json.encode(old)
        return msgspec.json.decode(snapshot, type=Show)
    except (msgspec.DecodeError, LookupError, TypeError) as error:
        raise StoreError(f"The saved state of room {code} is damaged: {error}") from error
