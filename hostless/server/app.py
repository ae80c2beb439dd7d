"""Putting the server together, starting it and stopping it."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import socketio
from aiohttp import web

from hostless import judge
from hostless.errors import UserError
from hostless.library import Library
from hostless.room import Backstage, Clock, Rooms, read_voices
from hostless.server import network, pages, refusals
from hostless.server.api import Api
from hostless.server.sockets import LARGEST_PACKET, Sockets
from hostless.speech import Studio
from hostless.store import Store
from hostless.views import View


def run(host: str, port: int, data: Path) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve_until_stopped(host, port, data))


@asynccontextmanager
async def serving(host: str, port: int, data: Path, clock: Clock) -> AsyncIterator[int]:
    """Serve for as long as the block lasts. It is given the port."""
    script, voices = read_voices(data / "voices")
    library = Library.open(data)
    judge.warm_up()
    async with AsyncExitStack() as stack:
        store = Store(data)
        await store.open()
        stack.push_async_callback(store.close)
        studio = Studio(voices, data / "clips")
        stack.push_async_callback(studio.close)
        sio = socketio.AsyncServer(async_mode="aiohttp", max_http_buffer_size=LARGEST_PACKET)

        async def send(connections: list[str], event: str, view: View) -> None:
            await sio.emit(event, view, to=connections)

        backstage = Backstage(clock, store, library, studio, script, send)
        rooms = Rooms(backstage)
        app = web.Application(middlewares=[refusals.as_json])
        sio.register_namespace(Sockets(rooms, clock))
        sio.attach(app)
        app.add_routes(Api(rooms, backstage, host).routes())
        pages.attach(app)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        stack.push_async_callback(_stop, runner, sio, rooms)
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            advice = "Choose another with --host or --port."
            raise UserError(
                f"Cannot listen on {host}:{port}: {error.strerror}. {advice}"
            ) from error
        # Fetching voices can take minutes, and the game can run on captions meanwhile.
        stack.callback(asyncio.create_task(studio.start()).cancel)
        yield runner.addresses[0][1]


async def _stop(runner: web.AppRunner, sio: socketio.AsyncServer, rooms: Rooms) -> None:
    await rooms.close()
    # Browsers come back after a dropped connection, but not after a polite disconnect.
    for connection in runner.server.connections if runner.server else ():
        if connection.transport:
            connection.transport.abort()
    await sio.shutdown()
    await runner.cleanup()


async def _serve_until_stopped(host: str, port: int, data: Path) -> None:
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with serving(host, port, data, Clock()) as port:
        print(f"Hostless is ready. Open {network.own_address(host, port)}", flush=True)
        if shared := network.shared_address(host, port):
            print(f"Friends on this network can open {shared}", flush=True)
        await stopped.wait()
