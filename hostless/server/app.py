"""Putting the server together, starting it and stopping it."""

import asyncio
import gc
import signal
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from hostless import judge
from hostless.library import Library
from hostless.library.upkeep import keep_up
from hostless.media.upkeep import keep_swept
from hostless.room import Clock, Dealer, Rooms, Services, read_voices
from hostless.server import limits, logs, refusals
from hostless.server.data_lock import locked
from hostless.server.limits.guesses import GuessLimit
from hostless.server.limits.requests import RequestLimits
from hostless.server.network import invitations
from hostless.server.network.listeners import Listeners
from hostless.server.owner import Owner, note_addresses
from hostless.server.policy import Policy
from hostless.server.routes import pages
from hostless.server.routes.api import Api
from hostless.server.routes.boards.routes import BoardRoutes
from hostless.server.routes.estimate import Estimator
from hostless.server.routes.leagues.reading import LeagueReader
from hostless.server.routes.leagues.routes import LeagueRoutes
from hostless.server.routes.library import LibraryRoutes
from hostless.server.routes.media.routes import MediaRoutes
from hostless.server.routes.metrics import Metrics
from hostless.server.routes.photos import PhotoUploads
from hostless.server.routes.recogniser import RecogniserRoutes
from hostless.server.routes.sample import SampleRoutes
from hostless.server.routes.seats import SeatRoutes
from hostless.server.routes.standings import StandingsRoutes
from hostless.server.routes.uploads.routes import Uploads
from hostless.server.routes.writing import WritingRoutes
from hostless.server.socketio import tcp
from hostless.server.socketio.probes import Probes
from hostless.server.socketio.sessions import Sessions
from hostless.server.socketio.wire import SocketServer
from hostless.server.sockets import Sockets
from hostless.show import Show
from hostless.show.facts import Fact
from hostless.speech import Renderer
from hostless.speech.recogniser.files import RecogniserFiles
from hostless.store import Store, StoreError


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
async def serving(
    listeners: Listeners, data: Path, clock: Clock, policy: Policy
) -> AsyncIterator[None]:
    """Serve for as long as the block lasts. The parts close in the opposite order to this."""
    async with AsyncExitStack() as stack:
        stack.enter_context(locked(data))
        owner = Owner(data)
        metrics = Metrics(owner)
        sio = SocketServer(
            max_http_buffer_size=limits.LARGEST_PACKET, cors_allowed_origins=listeners.admits
        )
        probes = Probes()
        services, leagues = await _open_services(stack, data, clock, sio, metrics, probes)
        store, renderer = services.store, services.renderer
        rooms = Rooms(services, policy.first_letters, policy.most_stored_mb)
        stack.push_async_callback(rooms.close)

        guesses = GuessLimit(rooms)
        request_limits = RequestLimits(listeners, policy, owner, store, guesses)
        sessions = Sessions(sio, listeners.proxies)
        app = web.Application(middlewares=[refusals.as_json, request_limits.admit, sessions.admit])
        sio.register_namespace(Sockets(guesses, clock, probes))
        sio.attach(app)
        metrics.add_gauges(rooms, sio, renderer)
        uploads = Uploads(data, owner, store, clock, listeners.proxies)
        boards = BoardRoutes(data, owner, services, listeners.proxies)
        library = LibraryRoutes(data, owner, services.dealer.library, bool(policy.passphrase))
        estimator, recogniser = Estimator(), RecogniserFiles(policy.recogniser_folder)
        standings = StandingsRoutes(store, listeners)
        media = MediaRoutes(data, owner, rooms, listeners.proxies)
        for part in (uploads, boards, media, library, estimator, recogniser, standings):
            stack.push_async_callback(part.close)
        for subject in (
            Api(rooms, services, listeners, guesses, PhotoUploads(data)),
            SeatRoutes(guesses, listeners.proxies, store),
            LeagueRoutes(rooms, services, leagues, listeners, guesses, standings.forget),
            WritingRoutes(data, owner, renderer, services.script),
            SampleRoutes(renderer, services.script.names),
            RecogniserRoutes(recogniser, listeners.proxies),
            *(uploads, boards, media, library, estimator, standings, metrics),
        ):
            app.add_routes(subject.routes())
        pages.attach(app)

        runner = web.AppRunner(
            app,
            access_log=None,
            logger=logs.http_log,
            shutdown_timeout=0.2,
            keepalive_timeout=limits.IDLE_SECONDS,
        )
        await runner.setup()
        tcp.limit(runner, listeners.proxies)
        stack.push_async_callback(_stop, runner, sio, rooms)
        await listeners.open(runner, data)
        note_addresses(data, listeners)
        # Fetching voices can take minutes, and the game can run on captions meanwhile.
        stack.callback(asyncio.create_task(renderer.start()).cancel)
        recogniser.fetch_missing()
        yield


async def _open_services(
    stack: AsyncExitStack,
    data: Path,
    clock: Clock,
    sio: SocketServer,
    metrics: Metrics,
    probes: Probes,
) -> tuple[Services, LeagueReader]:
    script, voices = read_voices(data / "voices")
    store = await stack.enter_async_context(Store(data))
    leagues = LeagueReader(store)
    stack.push_async_callback(leagues.close)
    await leagues.start_if_needed()  # First, so that its process starts while the rest loads.
    library = Library.open(data)
    stack.callback(library.close)
    stack.callback(asyncio.create_task(keep_up(data, library)).cancel)
    judge.warm_up()
    renderer = Renderer(voices, data / "clips")
    stack.push_async_callback(renderer.close)
    await _finish_deleting(store, renderer)
    stack.callback(asyncio.create_task(keep_swept(data)).cancel)
    dealer = Dealer(library, store, await store.played())
    stack.callback(asyncio.create_task(metrics.measure_lag()).cancel)

    async def ping(connection: str, answered: Callable[[], None]) -> None:
        await sio.emit("echo", to=connection, callback=lambda *_: answered())

    def committed(show: Show, facts: Sequence[Fact]) -> None:
        metrics.note(show, facts)
        probes.follow(show)

    sockets = sio.send_event, sio.disconnect, ping
    services = Services(
        clock, store, dealer, renderer, script, *sockets, leagues.for_room, committed
    )
    return services, leagues


async def _finish_deleting(store: Store, renderer: Renderer) -> None:
    """Finish what a crash cut short, or what would have held up play."""
    with suppress(StoreError):  # A damaged match must not keep the server from starting.
        if await store.finish_erasing():
            await renderer.delete_clips(keep=())
            await store.purge()
    await store.rebuild_if_due()


async def _stop(runner: web.AppRunner, sio: SocketServer, rooms: Rooms) -> None:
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
    clock = Clock()
    async with serving(listeners, data, clock, policy):
        gc.freeze()  # Or each full collection would stop every room while it searched all of this.
        invitations.announce(listeners, data)
        with clock.watchdog.running():
            await stopped.wait()
