"""Reading a show as it was saved."""

import msgspec

from hostless.database import StoreError
from hostless.show import Show

FORMAT = 2
"""The first to be released. A new one needs a migration here, from the JSON of the last."""


def decode(code: str, version: int, snapshot: bytes) -> Show:
    if version != FORMAT:
        why = (
            "a newer Hostless. Upgrade to open it" if version > FORMAT else "an unreleased Hostless"
        )
        raise StoreError(f"Room {code} was saved by {why}.")
    try:
        return msgspec.json.decode(snapshot, type=Show)
    except msgspec.DecodeError as error:
        raise StoreError(f"The saved state of room {code} is damaged: {error}") from error
