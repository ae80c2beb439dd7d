"""A child process for work that would hold up play if the server did it, even on a thread."""

import asyncio
from contextlib import suppress
from typing import Any

from hostless.child import Child, ChildGone
from hostless.errors import Refused

_TIMEOUT_SECONDS = 60
_IDLE_SECONDS = 120


class Worker:
    """Answers one question at a time, in a process that starts on demand and stops when idle."""

    def __init__(self, module: str, failure: str, *, stays_running: bool = False) -> None:
        """`failure` is what the asker is told if the process dies or takes too long."""
        self._module, self._failure = module, failure
        self._stays_running = stays_running
        self._turn = asyncio.Lock()
        self._child: Child | None = None
        self._idle_timer: asyncio.Task[None] | None = None
        self._is_closing = False

    async def start(self) -> None:
        """Start the process ahead of its first question, whose asker is told of any failure."""
        async with self._turn:
            with suppress(ChildGone):
                self._child = self._child or await Child.spawn(self._module)

    async def ask(self, question: object, answer_type: Any) -> Any:
        async with self._turn:
            if self._is_closing:
                raise Refused("unavailable", self._failure)
            if self._idle_timer:
                self._idle_timer.cancel()
            answer = None
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    if self._child and self._child.has_ended:  # Killed while it was idle.
                        await self._stop()
                    self._child = self._child or await Child.spawn(self._module)
                    self._child.send(question)
                    answer = await self._child.receive(answer_type)
            except (ChildGone, TimeoutError) as error:
                raise Refused("unavailable", self._failure) from error
            finally:
                if answer is None:  # Or its late answer would be taken for the next question's.
                    await self._stop()
            if not self._stays_running:
                self._idle_timer = asyncio.create_task(self._stop_when_idle())
            return answer

    async def close(self) -> None:
        """End the process. Whoever awaits an answer is refused."""
        self._is_closing = True
        if self._child and self._turn.locked():
            self._child.kill()
        async with self._turn:
            if self._idle_timer:
                self._idle_timer.cancel()
            await self._stop()
            self._is_closing = False

    async def _stop_when_idle(self) -> None:
        await asyncio.sleep(_IDLE_SECONDS)
        async with self._turn:
            await self._stop()

    async def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            await child.aclose()
