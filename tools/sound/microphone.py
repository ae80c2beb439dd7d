"""A microphone for browsers to listen to, and playing sound into it."""

import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import numpy
import soundfile

from . import marks, pulse
from .samples import RATE, Samples

_SINK = "input"
_CHANNEL = "aux0"
_BOTH_CHANNELS = f"{_CHANNEL},{marks.CHANNEL}"
# A player hands over this much at once, so that a busy machine leaves no gap in the sound.
_BUFFER_MS = 10_000


class Microphone:
    """A context manager. A browser started with `environment` takes it for its microphone.

    With `echo`, the browser's own sound reaches the microphone too, as from loudspeakers.
    Without, it goes nowhere, as into headphones.
    """

    environment: dict[str, str]

    def __init__(self, *, echo: bool = False) -> None:
        self._echo = echo
        self._marks = marks.Marks()
        self._players: list[tuple[subprocess.Popen[bytes], float]] = []

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self.environment = stack.enter_context(pulse.server(_script(self._echo)))
            stack.enter_context(self._marks.watching(_SINK, self.environment))
            stack.callback(self.stop)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def play(self, sound: Samples | Path | str, rate: int = RATE, *, wait: bool = True) -> float:
        """Play samples or a file, and return the `time.time()` at which its first sample went in.

        Without `wait`, this returns as soon as the sound has begun. Sounds that overlap are mixed.
        """
        if isinstance(sound, Path | str):
            channels, rate = soundfile.read(sound, dtype="float32", always_2d=True)
            samples = channels.mean(axis=1)
        else:
            samples = sound
        # The resampler keeps back the end of what it is given.
        samples = numpy.pad(samples, (0, rate // 100))
        marked = numpy.column_stack([samples, marks.mark(len(samples), rate)])
        command = [
            *("pacat", f"--device={_SINK}", f"--latency-msec={_BUFFER_MS}"),
            *("--format=float32ne", f"--rate={rate}"),
            *("--channels=2", f"--channel-map={_BOTH_CHANNELS}", "--no-remix"),
        ]
        with tempfile.TemporaryFile() as file:
            file.write(marked.astype(numpy.float32).tobytes())
            file.seek(0)
            player = subprocess.Popen(command, env=self.environment, stdin=file)
        self._players.append((player, len(samples) / rate))
        began = self._marks.next_time()
        if wait:
            self.wait()
        return began

    def wait(self) -> None:
        """Return once all that is playing has ended."""
        for player, seconds in self._players:
            if status := player.wait(seconds + pulse.PATIENCE_S):
                raise pulse.SoundFailed(f"pacat ended with status {status}.")
        self._players.clear()

    def stop(self) -> None:
        """Cut off all that is playing."""
        for player, _ in self._players:
            player.kill()
            player.wait()
        self._players.clear()


def _script(echo: bool) -> list[str]:
    # A rewind would rewrite sound that a recorder has already taken.
    null_sink = f"module-null-sink format=float32ne rate={marks.SINK_RATE} norewinds=1"
    one_channel = f"channels=1 master_channel_map={_CHANNEL} channel_map=mono remix=no"
    output = f"module-remap-sink master={_SINK} {one_channel}" if echo else null_sink
    return [
        f"load-module {null_sink} sink_name={_SINK} channels=2 channel_map={_BOTH_CHANNELS}",
        f"load-module module-remap-source source_name=mic master={_SINK}.monitor {one_channel}",
        f"load-module {output} sink_name=output",
        "set-default-source mic",
        "set-default-sink output",
    ]
