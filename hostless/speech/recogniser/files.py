"""The recogniser's files that the server has so far."""

import asyncio
import contextlib
import logging
import time
from pathlib import Path

from hostless.child import Child, ChildGone
from hostless.speech.downloads import Pin
from hostless.speech.recogniser.pins import PINS

log = logging.getLogger(__name__)

_FETCHER = "hostless.speech.recogniser.fetcher"
_RETRY_SECONDS = 120


class RecogniserFiles:
    """The stored files, which a child process fetches so that the server can stop meanwhile."""

    def __init__(self, folder: Path | None = None) -> None:
        """Start with no files. `folder` has the owner's copies, if none are to be downloaded."""
        self.stored: dict[Pin, Path] = {}
        """The gzipped file for each pin."""
        self._folder = folder
        self._task: asyncio.Task[None] | None = None
        self._retry_at = 0.0

    @property
    def fetching(self) -> bool:
        return self._task is not None and not self._task.done()

    def fetch_missing(self) -> None:
        """Start fetching, unless all are here, or it is under way or has only just failed."""
        complete = len(self.stored) == len(PINS)
        if not (complete or self.fetching or time.monotonic() < self._retry_at):
            self._task = asyncio.create_task(self._fetch())

    def forget(self, file: Path) -> None:
        """Drop a file that can no longer be read, and fetch it again."""
        self.stored = {pin: path for pin, path in self.stored.items() if path != file}
        self.fetch_missing()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._task

    async def _fetch(self) -> None:
        errors = []
        try:
            async with contextlib.aclosing(await Child.spawn(_FETCHER)) as child:
                child.send(str(self._folder or ""))
                for pin in PINS:
                    file, problem = await child.receive(tuple[str, str])
                    if file:
                        self.stored[pin] = Path(file)
                    else:
                        errors.append(f"{pin.path} of {pin.source[0]}: {problem}")
        except ChildGone as error:
            errors = [str(error)]
        if errors:
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            log.warning("The pages' recogniser lacks some files. %s", "; ".join(errors))
