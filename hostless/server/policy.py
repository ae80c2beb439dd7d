"""What the owner has decided about this server, beyond its addresses."""

from msgspec import Struct

from hostless.errors import UserError
from hostless.room.rooms import CODE_LETTERS


class Policy(Struct, frozen=True):
    first_letters: str = CODE_LETTERS
    """Of the room codes that it gives out, so that a proxy can tell whose a room is."""


def read_letters(text: str) -> str:
    letters = "".join(dict.fromkeys(text.upper().replace(",", "").replace(" ", "")))
    if not letters or not set(letters) <= set(CODE_LETTERS):
        raise UserError(f"--code-letters takes one or more of {CODE_LETTERS}, and not {text!r}.")
    return letters
