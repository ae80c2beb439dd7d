"""Writing a file of clues and its pictures and sounds as one zip, which imports back whole."""

from collections.abc import Iterable
from time import localtime
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hostless.clues import Media
from hostless.media.store import FOLDER, MediaStore


def write_zip(
    file: IO[bytes],
    name: str,
    clues: bytes | Iterable[bytes],
    media: Iterable[Media],
    store: MediaStore,
) -> list[Media]:
    """Write the zip, with the clues' file called `name`. Returns the media that were not found."""
    lost = []
    with ZipFile(file, "w", strict_timestamps=False) as archive:
        member = ZipInfo(name, localtime()[:6])
        member.compress_type = ZIP_DEFLATED
        with archive.open(member, "w") as packed:
            packed.writelines([clues] if isinstance(clues, bytes) else clues)
        for each in sorted(media, key=lambda each: each.name):
            try:
                archive.write(store.path(each), f"{FOLDER}/{each.name}")
            except FileNotFoundError:
                lost.append(each)
    return lost
