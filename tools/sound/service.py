"""A stand-in on loopback for the speech service behind Chromium's SpeechRecognition.

For each session Chromium makes two requests with the same `pair`: it streams FLAC to `up`, and
reads results from `down`.
"""

import asyncio
import re
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Self

from aiohttp import web

from hostless.server.network import certificates

from . import moonshine, phrases, wire
from .flac import FlacStream
from .samples import Samples

HOST = "www.google.com"

_PATH = "/speech-api/full-duplex/v1"
# The real service leaves punctuation out.
_PUNCTUATION = re.compile(r"[.,!?]+(?=\s|$)")

_model = cache(moonshine.Moonshine)


@dataclass
class Session:
    """One that a browser opened. `heard` has the final words of each phrase."""

    language: str
    continuous: bool
    heard: list[str] = field(default_factory=list)


class SpeechService:
    """A context manager, serving from a thread of its own.

    `sessions` lists every attempt to send it sound. While `down` is true it refuses new sessions
    and breaks off open ones, which a page sees as a `network` error.
    """

    port: int

    def __init__(self) -> None:
        self.sessions: list[Session] = []
        self.down = False
        # None ends a session's messages. Either of its two requests may come first.
        self._messages: dict[str, asyncio.Queue[bytes | None]] = defaultdict(asyncio.Queue)

    def __enter__(self) -> Self:
        _model()
        ready: Future[Callable[[], object]] = Future()
        self._thread = threading.Thread(target=self._run, args=[ready], daemon=True)
        self._thread.start()
        self._stop = ready.result()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._thread.join()

    def _run(self, ready: Future[Callable[[], object]]) -> None:
        try:
            asyncio.run(self._serve(ready))
        except Exception as error:
            if ready.done():
                raise
            ready.set_exception(error)

    async def _serve(self, ready: Future[Callable[[], object]]) -> None:
        app = web.Application()
        app.add_routes([web.post(f"{_PATH}/up", self._up), web.get(f"{_PATH}/down", self._down)])
        with tempfile.TemporaryDirectory() as folder:
            tls = certificates.own(Path(folder), [HOST], datetime.now(UTC))
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
            self.port = runner.addresses[0][1]
            loop, stopped = asyncio.get_running_loop(), asyncio.Event()
            ready.set_result(lambda: loop.call_soon_threadsafe(stopped.set))
            await stopped.wait()
        finally:
            await runner.cleanup()

    async def _up(self, request: web.Request) -> web.Response:
        query = request.query
        session = Session(query.get("lang", ""), "continuous" in query)
        self.sessions.append(session)
        loop = asyncio.get_running_loop()
        messages, sound = self._messages[query["pair"]], FlacStream()

        def send(message: bytes) -> None:
            loop.call_soon_threadsafe(messages.put_nowait, message)

        recognising = loop.run_in_executor(None, _recognise, session, sound, send)
        try:
            with suppress(ConnectionError):
                async for data in request.content.iter_any():
                    if self.down:
                        messages.put_nowait(wire.NETWORK_ERROR)
                        break
                    sound.feed(data)
        finally:
            sound.end()
            # Not sooner: Chromium takes it for a network error if `down` ends before `up`.
            recognising.add_done_callback(lambda _: messages.put_nowait(None))
        await asyncio.shield(recognising)
        return web.Response()

    async def _down(self, request: web.Request) -> web.StreamResponse:
        # Chromium notices a refusal only here, and not of `up`.
        if self.down:
            raise web.HTTPServiceUnavailable
        messages = self._messages[request.query["pair"]]
        response = web.StreamResponse()
        with suppress(ConnectionError):
            await response.prepare(request)
            while message := await messages.get():
                await response.write(message)
        return response


def _recognise(session: Session, sound: FlacStream, send: Callable[[bytes], None]) -> None:
    """Chromium itself drops interim results that its page did not ask for."""

    def transcribe(samples: Samples) -> str:
        # A microphone comes at 16 kHz, but a track at its own rate.
        return _PUNCTUATION.sub("", _model().transcribe(samples, sound.rate))

    for words, final in phrases.results(sound.blocks(phrases.BLOCK_MS), transcribe):
        # As from the real service, each phrase after the first begins with a space.
        message = wire.result(f" {words}" if session.heard else words, final=final)
        if final:
            session.heard.append(words)
        send(message)
        if final and not session.continuous:
            send(wire.END_OF_UTTERANCE)
            break
