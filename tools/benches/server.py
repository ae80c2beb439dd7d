"""A server in a process of its own, on loopback."""

import json
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from hostless.errors import UserError


class Server(NamedTuple):
    address: str
    process: psutil.Process


@contextmanager
def fresh_server() -> Iterator[Server]:
    """Run the real server, with an empty data folder."""
    with tempfile.TemporaryDirectory() as data, started(serve_command(data)) as server:
        yield server


def serve_command(data: str | Path, port: int = 0) -> list[str]:
    options = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
    return [sys.executable, "-m", "hostless", "serve", *options, "--trusted-proxy", "127.0.0.1"]


@contextmanager
def started(command: list[str], folder: Path | None = None) -> Iterator[Server]:
    """Run a server, and read its address from the end of the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=folder) as process:
        try:
            ready = process.stdout.readline() if process.stdout else ""
            if "http://" not in ready:
                raise UserError("The server did not start.")
            yield Server(ready.split()[-1], psutil.Process(process.pid))
        finally:
            process.terminate()


def post(address: str, body: object) -> Any:
    with urllib.request.urlopen(address, json.dumps(body).encode()) as response:
        return json.load(response)
