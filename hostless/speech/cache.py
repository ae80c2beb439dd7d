"""Clips on disk, as NAME-MS.mp3. The folder is the only record, so a restart loses nothing.

The first half of a name stands for the line and the second for the recording. Piper never says a
line the same way twice, so a line recorded again must not be mistaken for the one a browser kept.
"""

import asyncio
import contextlib
import functools
import hmac
import logging
import os
import re
import secrets
import time
from collections import OrderedDict
from collections.abc import Container
from pathlib import Path

from msgspec import Struct, msgpack

from hostless import files
from hostless.speech.models import edition
from hostless.speech.values import Clip, Line, Recording

log = logging.getLogger(__name__)

RECIPE = 2  # The version of the sound and of this layout. Clips of another are never found.
MOST_BYTES = 256 * 2**20

_SECRET_BYTES = 32
_HALF = 16
_MOST_LINES = 20_000
_FILE = re.compile(r"(?P<name>[0-9a-f]{32})-(?P<ms>[0-9]+)\.mp3")


class _Entry(Struct):
    clip: Clip
    file: Path
    size: int
    checked: bool = False
    """Whether the file has been seen to hold the recording that its name stands for."""


class Cache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self.losses = 0
        self._folder, self._most_bytes = folder, most_bytes
        self._entries: OrderedDict[str, _Entry] = OrderedDict()  # The longest unused is first.
        self._lines: OrderedDict[str, Line] = OrderedDict()  # Of the names lately handed out.
        self._bytes = 0
        self._edition = functools.cache(edition)  # The worker keeps the model that it loaded.
        self._secret = secrets.token_bytes(_SECRET_BYTES)
        try:
            self._keep_secret()
            self._scan()
        except OSError as error:
            log.warning("The folder for clips cannot be used: %s", error)

    def find(self, line: Line) -> Clip | None:
        entry = self._use(self._key(line))
        return self._hand_out(entry.clip, line) if entry else None

    def line_of(self, name: str) -> Line | None:
        return self._lines.get(name)

    def path(self, name: str) -> Path | None:
        entry = self._use(name[:_HALF], check=True)
        return entry.file if entry and entry.clip.name == name else None

    async def add(self, line: Line, recording: Recording) -> Clip:
        """Store a recording. Raises OSError if it cannot be written."""
        clip = Clip(self._key(line) + self._sign(recording.mp3), recording.ms)
        file = self._folder / f"{clip.name}-{clip.ms}.mp3"
        await asyncio.to_thread(self._write, file, recording.mp3)
        self._enter(_Entry(clip, file, len(recording.mp3), checked=True))
        return self._hand_out(clip, line)

    async def delete(self, keep: Container[str]) -> None:
        """Delete every clip but those with these names."""
        for key, entry in list(self._entries.items()):
            if entry.clip.name not in keep and key in self._entries:
                self._drop(key)
                await asyncio.sleep(0)  # There can be thousands.
        self.losses += 1

    def _write(self, file: Path, mp3: bytes) -> None:
        self._keep_secret()  # The folder may have been deleted.
        files.write_private(file, mp3)

    def _hand_out(self, clip: Clip, line: Line) -> Clip:
        self._lines[clip.name] = line
        self._lines.move_to_end(clip.name)
        if len(self._lines) > _MOST_LINES:
            self._lines.popitem(last=False)
        return clip

    def _key(self, line: Line) -> str:
        model = self._edition(line.model)
        return self._sign(msgpack.encode((RECIPE, model, float(line.pace), line.words)))

    def _sign(self, data: bytes) -> str:
        return hmac.digest(self._secret, data, "sha256").hex()[:_HALF]

    def _use(self, key: str, *, check: bool = False) -> _Entry | None:
        if not (entry := self._entries.get(key)):
            return None
        if not self._is_whole(entry, check):
            self._drop(key)
            self.losses += 1
            return None
        with contextlib.suppress(OSError):  # A clip in a read-only folder can still be played.
            now = time.time_ns()
            os.utime(entry.file, ns=(now, now))  # Carries the order of use over a restart.
        self._entries.move_to_end(key)
        return entry

    def _is_whole(self, entry: _Entry, check: bool) -> bool:
        try:
            if check or not entry.checked:
                entry.checked = self._sign(entry.file.read_bytes()) == entry.clip.name[_HALF:]
            return entry.checked and entry.file.stat().st_size == entry.size
        except OSError:
            return False

    def _enter(self, entry: _Entry) -> None:
        key = entry.clip.name[:_HALF]
        if key in self._entries:
            if self._entries[key].file == entry.file:
                self._bytes -= self._entries.pop(key).size
            else:
                self._drop(key)
        self._entries[key] = entry
        self._bytes += entry.size
        while self._bytes > self._most_bytes and len(self._entries) > 1:
            self._drop(next(iter(self._entries)))

    def _drop(self, key: str) -> None:
        entry = self._entries.pop(key)
        self._bytes -= entry.size
        with contextlib.suppress(OSError):
            entry.file.unlink()

    def _keep_secret(self) -> None:
        file = self._folder / "secret"
        if file.is_file() and len(kept := file.read_bytes()) == _SECRET_BYTES:
            self._secret = kept
        else:
            files.write_private(file, self._secret)

    def _scan(self) -> None:
        found = []
        for file in self._folder.iterdir():
            with contextlib.suppress(OSError):
                if file.suffix == files.UNFINISHED:
                    file.unlink()
                elif parts := _FILE.fullmatch(file.name):
                    stat, clip = file.stat(), Clip(parts["name"], int(parts["ms"]))
                    found.append((stat.st_mtime_ns, _Entry(clip, file, stat.st_size)))
        for _, entry in sorted(found, key=lambda pair: pair[0]):
            self._enter(entry)
