"""The real server on a given data folder, and how long it takes to reply."""

import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hostless.errors import UserError


@contextmanager
def server_for(data: Path) -> Iterator[str]:
    """Gives its address."""
    serve = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", str(data)]
    command = [sys.executable, "-m", "hostless", *serve]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            ready = process.stdout.readline() if process.stdout else ""
            if "http://" not in ready:
                raise UserError("The server did not start.")
            yield ready.split()[-1]
        finally:
            process.terminate()


def reply_ms(address: str) -> float:
    began = time.perf_counter()
    urllib.request.urlopen(f"{address.rstrip('/')}/healthz").close()
    return 1000 * (time.perf_counter() - began)
