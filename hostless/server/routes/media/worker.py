"""The process that re-encodes and keeps pictures and sounds for a server, at a low priority."""

from pathlib import Path

from msgspec import Struct

from hostless.child import Parent
from hostless.clues import Media
from hostless.errors import Refused
from hostless.media import MediaStore


class Upload(Struct):
    path: str
    data: str
    guest: str | None


class Outcome(Struct):
    media: Media | None = None
    refusal: tuple[str, str] = ("", "")
    """The code and the message, if there is no media."""


def keep(upload: Upload) -> Outcome:
    try:
        with Path(upload.path).open("rb") as file:
            return Outcome(MediaStore(Path(upload.data), upload.guest).add(file))
    except Refused as refusal:
        return Outcome(refusal=(refusal.code, str(refusal)))


if __name__ == "__main__":
    server = Parent()
    while True:
        server.send(keep(server.receive(Upload)))
