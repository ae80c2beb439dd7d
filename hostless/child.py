"""A child process that trades messages with the server and never outlives it.

`Child` is the server's end and `Parent` the child's. A message is a length, then MessagePack.
"""

import _thread
import asyncio
import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from typing import Any, Self, TypeVar

from msgspec import msgpack

T = TypeVar("T")

_HEADER_BYTES = 4
_TIDY_SECONDS = 0.3  # For a child to remove a half-fetched file before it is killed.
_NICENESS = 5


class ChildGone(Exception):
    """The process could not start, or ended before it answered."""


class Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self._process, self._stdin, self._stdout = process, process.stdin, process.stdout

    @classmethod
    async def spawn(cls, module: str, *, background: bool = True) -> Self:
        """Start a module. In the background, it gives way to the server and to other programs."""
        # A process group of its own keeps the terminal's Ctrl-C away even while it starts up.
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
            flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if background else 0
            apart: dict[str, Any] = {"creationflags": flags}
        else:
            # uvloop has no `process_group`, and in a new session Linux would ignore its niceness.
            apart: dict[str, Any] = {"preexec_fn": os.setpgrp}
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", module),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
                **apart,
            )
        except OSError as error:
            raise ChildGone(f"{module} could not start: {error}") from error
        if background and sys.platform != "win32":
            with contextlib.suppress(OSError):  # It may have ended already.
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
                os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
        return cls(process)

    @property
    def has_ended(self) -> bool:
        return self._process.returncode is not None

    def send(self, message: object) -> None:
        self._stdin.write(_framed(message))

    async def receive(self, kind: type[T]) -> T:
        try:
            size = int.from_bytes(await self._stdout.readexactly(_HEADER_BYTES))
            return msgpack.decode(await self._stdout.readexactly(size), type=kind)
        except (asyncio.IncompleteReadError, OSError) as error:
            raise ChildGone("the process ended") from error

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()

    async def aclose(self) -> None:
        self._stdin.close()
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_TIDY_SECONDS):
                    await self._process.wait()
        finally:
            self.kill()
            await self._stdout.read()  # A pipe left full would never be seen to close.
            await self._process.wait()


class Parent:
    """The child's end. Make it before any slow import, as it ends the child with the server."""

    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        # The pipes move aside, so that whatever a library prints cannot be taken for a message.
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        try:
            self._out.write(_framed(message))
            self._out.flush()
        except OSError:
            os._exit(0)

    def receive(self, kind: type[T]) -> T:
        if message := self._inbox.get():
            return msgpack.decode(message, type=kind)
        os._exit(0)

    def _listen(self) -> None:
        # However the server ends, even by kill -9, the system closes its end of this pipe.
        while header := self._in.read(_HEADER_BYTES):
            self._inbox.put(self._in.read(int.from_bytes(header)))
        self._inbox.put(b"")
        _thread.interrupt_main(signal.SIGTERM)
        time.sleep(_TIDY_SECONDS)
        os._exit(0)


def _framed(message: object) -> bytes:
    body = msgpack.encode(message)
    return len(body).to_bytes(_HEADER_BYTES) + body
