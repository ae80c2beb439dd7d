"""Putting the server together, starting it and stopping it."""

import asyncio
import gc
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import socketio
from aiohttp import web

from hostless import judge
from hostless.library import Library
from hostless.room import Services, Clock, Dealer, Rooms, read_voices
from hostless.server.network import invitations
from hostless.server import logs, refusals
from hostless.server.routes import pages
from hostless.server.routes.api import Api
from hostless.server.data_lock import locked
from hostless.server.routes.darkroom import PhotoUploads
from hostless.server.network.listeners import Listeners
from hostless.server.routes.estimate import Estimator
from hostless.server.routes.library import LibraryRoutes, Packs, WritingRoutes
from hostless.server import limits
from hostless.server.limits.requests import RequestLimits
from hostless.server.limits.guesses import GuessLimit
from hostless.server.routes.metrics import Counts, Metrics
from hostless.server.owner import Owner
from hostless.server.policy import Policy
from hostless.server.routes.recogniser import RecogniserRoutes
from hostless.server.socketio import screening, tcp
from hostless.server.socketio.sessions import Sessions
from hostless.server.socketio.wire import Wire
from hostless.server.sockets import Sockets
from hostless.server.routes.standings import Standings
from hostless.server.routes.uploads import Uploads
from hostless.speech import Renderer
from hostless.speech.recogniser import RecogniserFiles
from hostless.store import Store


def run(listeners: Listeners, data: Path, policy: Policy) -> None:
    logs.start()
    tcp.allow_enough_files()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_quickest_loop) as runner:
        runner.run(_serve_until_stopped(listeners, data, policy))


def _quickest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


@asynccontextmanager
async def serving(listeners: Listeners, data: Path, clock: Clock, policy: Policy) -> AsyncIterator[Owner]:
    """Serve for as long as the block lasts. The parts close in the opposite order to this."""
    async with AsyncExitStack() as stack:
        stack.enter_context(locked(data))
        owner, counts = Owner(data), Counts()
        wire = Wire(max_http_buffer_size=limits.LARGEST_PACKET, cors_allowed_origins=listeners.admits)
        sio = wire.sio
        services = await _open_services(stack, data, clock, wire, counts)
        store, renderer = services.store, services.renderer
        rooms = Rooms(services, policy.first_letters)
        stack.push_async_callback(rooms.close)

        guesses = GuessLimit(rooms, store)
        request_limits, sessions = RequestLimits(listeners, policy, owner, store, guesses), Sessions(sio, listeners.proxies)
        app = web.Application(middlewares=[refusals.as_json, request_limits.admit, sessions.admit])
        sio.register_namespace(Sockets(guesses, clock))
        sio.attach(app)
        app.add_routes(Api(rooms, services, listeners, guesses, PhotoUploads(data)).routes())
        app.add_routes(Standings(store, listeners).routes())
        app.add_routes(_library_routes(stack, data, owner, services))
        estimator = Estimator()
        stack.push_async_callback(estimator.close)
        app.add_routes(estimator.routes())
        app.add_routes(Metrics(owner, counts, rooms, sio, renderer).routes())
        recogniser = RecogniserFiles(policy.recogniser_folder)
        stack.push_async_callback(recogniser.close)
        app.add_routes(RecogniserRoutes(recogniser, listeners.proxies).routes())
        pages.attach(app)

        runner = await _runner(app, listeners)
        stack.push_async_callback(_stop, runner, sio, rooms)
        await listeners.open(runner, data)
        # Fetching voices can take minutes, and the game can run on captions meanwhile.
        stack.callback(asyncio.create_task(renderer.start()).cancel)
        recogniser.fetch_missing()
        yield owner


async def _open_services(
    stack: AsyncExitStack, data: Path, clock: Clock, wire: Wire, counts: Counts
) -> Services:
    script, voices = read_voices(data / "voices")
    library = Library.open(data)
    stack.callback(library.close)
    judge.warm_up()
    store = Store(data)
    await store.open()
    stack.push_async_callback(store.close)
    renderer = Renderer(voices, data / "clips")
    stack.push_async_callback(renderer.close)
    dealer = Dealer(library, store, await store.played())
    stack.callback(asyncio.create_task(counts.measure_lag()).cancel)
    return Services(
        clock, store, dealer, renderer, script, wire.send, wire.sio.disconnect, counts.note
    )


def _library_routes(
    stack: AsyncExitStack, data: Path, owner: Owner, services: Services
) -> list[web.RouteDef]:
    library = services.dealer.library
    uploads = Uploads(data, owner, services.store, services.clock)
    stack.push_async_callback(uploads.close)
    librarian = LibraryRoutes(data, owner, library)
    stack.push_async_callback(librarian.close)
    writing = WritingRoutes(data, owner, services.renderer, services.script)
    return [*Packs(library).routes(), *uploads.routes(), *librarian.routes(), *writing.routes()]


async def _runner(app: web.Application, listeners: Listeners) -> web.AppRunner:
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=screening.http_log,
        shutdown_timeout=0.2,
        keepalive_timeout=limits.IDLE_SECONDS,
    )
    await runner.setup()
    tcp.limit(runner, listeners.proxies)
    return runner


async def _stop(runner: web.AppRunner, sio: socketio.AsyncServer, rooms: Rooms) -> None:
    await rooms.close()
    # Browsers come back after a dropped connection, but not after a polite disconnect.
    for connection in runner.server.connections if runner.server else ():
        if connection.transport:
            connection.transport.abort()
    await sio.shutdown()
    await runner.cleanup()


async def _serve_until_stopped(listeners: Listeners, data: Path, policy: Policy) -> None:
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with serving(listeners, data, Clock(), policy) as owner:
        gc.freeze()  # Or each full collection would stop every room while it searched all of this.
        invitations.announce(listeners)
        invitations.announce_library(listeners, owner.key)
        await stopped.wait()
