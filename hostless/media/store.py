"""The data folder's pictures and sounds, each in a file that never changes.

A file is named by a digest of its bytes, so importing it again changes nothing. The digest is
keyed, so having a picture does not tell anyone whether this server has it. A file's time is that
of its last use in a draft.
"""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import IO, Annotated

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct

from hostless import files
from hostless.clues import Media
from hostless.errors import Refused
from hostless.media import limits
from hostless.media.crop import WHOLE, Crop
from hostless.media.encoding import reencode
from hostless.media.names import NAME, media_for, media_named

FOLDER = "media"
FORMAT = 1
_ABOUT = "format.json"
DAY_SECONDS = 86_400


class _About(Struct):
    format: int
    key: Annotated[bytes, Meta(max_length=64)] = b""


class MediaStore:
    """All of a data folder's media. Several processes may use one folder at once."""

    def __init__(self, data: Path, guest: str | None = None) -> None:
        """`guest` is the address of whoever is adding files, unless that is the owner."""
        self.folder = data / FOLDER
        self._ledgers = data / "uploads" / "guests"
        self._guest = guest

    def add(self, upload: IO[bytes], crop: Crop = WHOLE) -> Media:
        """Re-encode a picture or a sound, and keep it. This is slow, and raises `Refused`."""
        content, ms = reencode(upload, crop)
        with files.os_errors("That cannot be kept", _unavailable), self._locked():
            media = media_for(self._digest(content), ms)
            if not self.path(media).exists():
                self._charge(len(content))
            files.write_private(self.path(media), content)
        return media

    def get(self, name: str) -> Media | None:
        """Find a file by a name that anyone sent, and count that as a use in a draft."""
        if media := media_named(name):
            with suppress(OSError):
                os.utime(self.path(media))
            if self.path(media).is_file():
                return media
        return None

    def path(self, media: Media) -> Path:
        if not NAME.fullmatch(media.name):
            raise Refused("not_found", "There is no such picture or sound.")
        return self.folder / media.name

    def size(self) -> int:
        return sum(stat.st_size for _, stat in self._files())

    def unused_since(self, moment: float) -> set[str]:
        """The names of the files that no draft has used since a time, in seconds."""
        return {name for name, stat in self._files() if stat.st_mtime < moment}

    def mark_used(self, names: set[str], moment: float) -> None:
        for name in names & self.unused_since(moment):
            os.utime(self.folder / name, (moment, moment))

    def remove(self, names: set[str], unused_since: float) -> None:
        """Remove files, except any that a draft has just taken up again."""
        with self._locked():
            for name in names & self.unused_since(unused_since):
                (self.folder / name).unlink(missing_ok=True)

    def _files(self) -> Iterator[tuple[str, os.stat_result]]:
        with suppress(FileNotFoundError), os.scandir(self.folder) as entries:
            for entry in entries:
                if NAME.fullmatch(entry.name) or entry.name.endswith(files.UNFINISHED):
                    with suppress(FileNotFoundError):
                        yield entry.name, entry.stat()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        for folder in (self.folder.parent, self.folder):
            folder.mkdir(0o700, parents=True, exist_ok=True)
        with FileLock(self.folder / ".lock", mode=0o600):
            if self._about.format > FORMAT:
                raise _unavailable("A newer Hostless has kept pictures and sounds here. Upgrade.")
            yield

    def _digest(self, content: bytes) -> str:
        return blake2b(content, digest_size=16, key=self._about.key).hexdigest()

    @cached_property
    def _about(self) -> _About:
        """The format, and the key of the names. If that is lost, the old names stay good."""
        path = self.folder / _ABOUT
        try:
            about = msgspec.json.decode(path.read_bytes(), type=_About)
        except (FileNotFoundError, ValueError, msgspec.DecodeError):
            about = _About(FORMAT, secrets.token_bytes(32))
            files.write_private(path, msgspec.json.encode(about))
        return about

    def _charge(self, size: int) -> None:
        """Count a new file against its guest's allowance, or refuse it."""
        if self._guest is None:
            return
        if self.size() + size > limits.FULL_FOR_GUESTS_MEGABYTES * 1_000_000:
            raise _unavailable(
                "This server has no room for more pictures and sounds. Tell whoever runs it."
            )
        today = f"{time.time() // DAY_SECONDS:.0f}-"
        for old in files.listing(self._ledgers):
            if not old.name.startswith(today):
                old.unlink()
        ledger = self._ledgers / (today + self._digest(self._guest.encode()))
        with suppress(FileNotFoundError, ValueError):
            size += int(ledger.read_bytes())
        if size > limits.GUEST_MEGABYTES_A_DAY * 1_000_000:
            raise Refused(
                "too_many",
                f"Your address has sent its {limits.GUEST_MEGABYTES_A_DAY} MB of pictures and "
                "sounds for today. Try again tomorrow.",
            )
        self._ledgers.parent.mkdir(0o700, exist_ok=True)
        files.write_private(ledger, b"%d" % size)


def _unavailable(why: str) -> Refused:
    return Refused("unavailable", why)
