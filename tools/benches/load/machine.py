"""What runs beside the server: its voice workers, and other programs that keep the machine busy."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Self

import psutil

from ..figures import Figures

_SAMPLE_SECONDS = 0.1
# It ends when its input closes, so it cannot outlive a benchmark that is killed.
_SPIN = """
import sys, threading
waiting = threading.Thread(target=sys.stdin.read)
waiting.start()
while waiting.is_alive(): pass
"""


@contextmanager
def busy_processes(count: int) -> Iterator[None]:
    """Run processes that each want a whole core, at the usual priority."""
    with ExitStack() as stack:
        for _ in range(count):
            spinner = subprocess.Popen([sys.executable, "-c", _SPIN], stdin=subprocess.PIPE)
            stack.enter_context(spinner)
        yield


class Workers:
    """Samples the memory and processor time of all of a server's child processes."""

    def __init__(self, server: psutil.Process) -> None:
        self._server = server
        self._peak_bytes = 0
        self._cpu_seconds: dict[int, float] = {}
        self._over = threading.Event()
        self._sampler = threading.Thread(target=self._sample)

    def __enter__(self) -> Self:
        self._sampler.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._sampler.join()

    def figures(self) -> Figures:
        return {
            "workers_peak_mb": round(self._peak_bytes / 1e6, 1),
            "workers_cpu_seconds": round(sum(self._cpu_seconds.copy().values()), 1),
        }

    def _sample(self) -> None:
        while not self._over.wait(_SAMPLE_SECONDS):
            resident = 0
            with suppress(psutil.NoSuchProcess):
                for worker in self._server.children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        resident += worker.memory_info().rss
                        times = worker.cpu_times()
                        self._cpu_seconds[worker.pid] = times.user + times.system
            self._peak_bytes = max(self._peak_bytes, resident)
