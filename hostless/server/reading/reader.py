"""The server's end of a reading process: asking it, keeping its answers, and sending them on."""

import asyncio
import zlib
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import suppress

from aiohttp import hdrs, web

from hostless.errors import Refused
from hostless.server.reading.questions import Answer, Question
from hostless.server.worker import Worker
from hostless.store import StoreError

LONGEST_QUEUE = 200
MOST_KEPT_BYTES = 16 * 2**20

_BYTES_TO_KEEP_ONE = 1024
"""What a question and its place in the cache take, besides the answer."""
_PIECE_BYTES = 64 * 1024


class Reader:
    """Asks each question once, however many are waiting for its answer."""

    def __init__(self, *, keeps_answers: bool, stays_running: bool = False) -> None:
        self._worker = Worker(
            "hostless.server.reading.process",
            "That could not be read just now.",
            stays_running=stays_running,
        )
        self._most_kept = MOST_KEPT_BYTES if keeps_answers else 0
        self._asked: dict[Question, asyncio.Task[Answer]] = {}
        self._kept: OrderedDict[Question, bytes] = OrderedDict()
        """The least recently used first."""
        self._kept_bytes = 0
        self._turn = asyncio.Lock()

    async def read(self, question: Question) -> bytes:
        """The answer, as gzipped JSON."""
        if question in self._kept:
            self._kept.move_to_end(question)
            return self._kept[question]
        if question not in self._asked:
            if len(self._asked) >= LONGEST_QUEUE:
                raise Refused("unavailable", "Other records are being read. Try again shortly.")
            self._asked[question] = asyncio.create_task(self._ask(question))
        answer = await asyncio.shield(self._asked[question])
        if answer.refusal:
            raise Refused(*answer.refusal)
        if answer.store_error:
            raise StoreError(answer.store_error)
        return answer.gzipped

    async def respond(
        self, request: web.Request, question: Question, headers: Mapping[str, str] | None = None
    ) -> web.StreamResponse:
        """Send the answer a piece at a time, as it can run to megabytes."""
        gzipped = await self.read(question)
        response = web.StreamResponse(headers=headers)
        response.content_type, response.charset = "application/json", "utf-8"
        response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
        if takes_gzip := "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "").lower():
            response.headers[hdrs.CONTENT_ENCODING] = "gzip"
            response.content_length = len(gzipped)
        with suppress(ConnectionError):  # The page has been closed.
            await self.take_turn()
            await response.prepare(request)
            if request.method != hdrs.METH_HEAD:
                for piece in _pieces(gzipped) if takes_gzip else _unzipped_pieces(gzipped):
                    await response.write(piece)
                    await self.take_turn()
        return response

    async def take_turn(self) -> None:
        """Wait until no other request goes on in this pass of the event loop.

        A whole room asks at once, and a ruling elsewhere would wait behind all of them.
        """
        async with self._turn:
            await asyncio.sleep(0)

    def forget(self) -> None:
        """Drop the answers that are kept, since they may name someone who has been erased."""
        self._kept.clear()
        self._kept_bytes = 0

    async def close(self) -> None:
        for task in self._asked.values():
            task.cancel()
        await asyncio.gather(*self._asked.values(), return_exceptions=True)
        await self._worker.close()

    async def _ask(self, question: Question) -> Answer:
        try:
            answer: Answer = await self._worker.ask(question, Answer)
        finally:
            del self._asked[question]
        if answer.gzipped:
            self._keep(question, answer.gzipped)
        return answer

    def _keep(self, question: Question, gzipped: bytes) -> None:
        self._kept[question] = gzipped
        self._kept_bytes += len(gzipped) + _BYTES_TO_KEEP_ONE
        while self._kept_bytes > self._most_kept:
            _, oldest = self._kept.popitem(last=False)
            self._kept_bytes -= len(oldest) + _BYTES_TO_KEEP_ONE


def _pieces(body: bytes) -> Iterator[bytes]:
    return (body[at : at + _PIECE_BYTES] for at in range(0, len(body), _PIECE_BYTES))


def _unzipped_pieces(gzipped: bytes) -> Iterator[bytes]:
    unzip = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    for rest in _pieces(gzipped):
        while piece := unzip.decompress(rest, _PIECE_BYTES):
            rest = unzip.unconsumed_tail
            yield piece
