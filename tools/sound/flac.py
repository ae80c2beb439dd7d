"""Decoding FLAC while it is still arriving."""

import io
import threading
from collections.abc import Iterator
from contextlib import suppress

import soundfile

from .samples import Samples

_ENDLESS = 1 << 40


class FlacStream:
    """One thread feeds this bytes, and another takes its `blocks`.

    To libsndfile it is a very long file, in which a read waits for bytes that are yet to come.
    """

    rate: int  # Known by the first block.

    def __init__(self) -> None:
        self._data = bytearray()
        self._position = 0
        self._ended = False
        self._changed = threading.Condition()

    def feed(self, data: bytes) -> None:
        with self._changed:
            self._data += data
            self._changed.notify()

    def end(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify()

    def blocks(self, milliseconds: int) -> Iterator[Samples]:
        # A browser may break off anywhere, even in the header.
        with suppress(soundfile.LibsndfileError), _ForwardOnly(self) as file:
            self.rate = file.samplerate
            while len(block := file.read(self.rate * milliseconds // 1000, dtype="float32")):
                yield block

    def read(self, size: int) -> bytes:
        with self._changed:
            self._changed.wait_for(lambda: self._ended or len(self._data) > self._position)
            data = bytes(self._data[self._position : self._position + size])
        self._position += len(data)
        return data

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        bases = {io.SEEK_SET: 0, io.SEEK_CUR: self._position, io.SEEK_END: _ENDLESS}
        self._position = bases[whence] + offset
        return self._position

    def tell(self) -> int:
        return self._position


class _ForwardOnly(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile otherwise seeks after every read, which fails in a stream of unknown length."""

    def seekable(self) -> bool:
        return False
