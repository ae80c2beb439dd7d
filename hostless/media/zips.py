"""Writing a file of clues and its pictures and sounds as one zip, which imports back whole."""

from collections.abc import Iterable
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from hostless.clues import Media
from hostless.media.store import FOLDER, MediaStore


def write_zip(
    file: IO[bytes], name: str, clues: bytes, media: Iterable[Media], store: MediaStore
) -> list[Media]:
    """Write the zip, with the clues' file called `name`. Returns the media that were not found."""
    lost = []
    with ZipFile(file, "w", strict_timestamps=False) as archive:
        archive.writestr(name, clues, ZIP_DEFLATED)
        for each in sorted(media, key=lambda each: each.name):
            try:
                archive.write(store.path(each), f"{FOLDER}/{each.name}")
            except FileNotFoundError:
                lost.append(each)
    return lost
