"""Timing sounds by a mark that is played with each, on a channel that no browser hears.

A player's own idea of when it began is out by however long it took to start and to fill its buffer.
"""

import queue
import subprocess
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import numpy

from .pulse import PATIENCE_S, SoundFailed
from .samples import Samples

SINK_RATE = 48_000
CHANNEL = "aux1"

_MARK_S = 0.002
_LEVEL = 0.5
_BLOCK_MS = 10
_BLOCK = SINK_RATE * _BLOCK_MS // 1000


def mark(length: int, rate: int) -> Samples:
    """The marking channel for a sound of this many samples."""
    channel = numpy.zeros(length, numpy.float32)
    channel[: round(_MARK_S * rate)] = _LEVEL
    return channel


class Marks:
    """The times at which marks pass through a sink."""

    def __init__(self) -> None:
        self._times: queue.SimpleQueue[float] = queue.SimpleQueue()
        self._recording = threading.Event()

    def next_time(self) -> float:
        try:
            return self._times.get(timeout=PATIENCE_S)
        except queue.Empty:
            raise SoundFailed("The sound never reached the microphone.") from None

    @contextmanager
    def watching(self, sink: str, environment: dict[str, str]) -> Iterator[None]:
        """This recorder also holds the sink to short blocks, whatever its other clients ask for."""
        command = [
            *("parec", f"--device={sink}.monitor", f"--latency-msec={_BLOCK_MS}"),
            *("--format=float32ne", f"--rate={SINK_RATE}"),
            *("--channels=1", f"--channel-map={CHANNEL}", "--no-remix"),
        ]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as recorder:
            reader = threading.Thread(target=self._read, args=[recorder.stdout], daemon=True)
            reader.start()
            try:
                if not self._recording.wait(PATIENCE_S):
                    raise SoundFailed("Nothing could be recorded from PulseAudio.")
                yield
            finally:
                recorder.kill()
                reader.join()

    def _read(self, stream: IO[bytes]) -> None:
        count, was_high = 0, False
        # Each block dates the stream's first sample. A block can be read late but never early,
        # so the earliest of the recent dates is right even on a busy machine.
        origins: deque[float] = deque(maxlen=300)
        while len(block := stream.read(4 * _BLOCK)) == 4 * _BLOCK:
            origins.append(time.time() - (count + _BLOCK) / SINK_RATE)
            high = numpy.frombuffer(block, numpy.float32) > _LEVEL / 2
            if high.any() and not was_high:
                self._times.put(min(origins) + (count + int(high.argmax())) / SINK_RATE)
            count, was_high = count + _BLOCK, bool(high[-1])
            self._recording.set()
