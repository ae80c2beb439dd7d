"""The real server, in a process of its own, on loopback and with an empty data folder."""

import json
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hostless.errors import UserError


@contextmanager
def fresh_server() -> Iterator[str]:
    """Gives its address."""
    with tempfile.TemporaryDirectory() as data:
        serve = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data]
        command = [sys.executable, "-m", "hostless", *serve]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            try:
                ready = process.stdout.readline() if process.stdout else ""
                if "http://" not in ready:
                    raise UserError("The server did not start.")
                yield ready.split()[-1]
            finally:
                process.terminate()


def post(address: str, body: object) -> Any:
    with urllib.request.urlopen(address, json.dumps(body).encode()) as response:
        return json.load(response)
