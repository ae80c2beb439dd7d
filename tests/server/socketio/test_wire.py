"""Sending, against the real Engine.IO, whose insides the socket server uses."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web

from hostless.server.socketio.wire import SocketServer
from tests.server.clients import TIMEOUT, Client


@asynccontextmanager
async def socket_server():
    sio, app, connections = SocketServer(), web.Application(), []
    sio.on("connect", lambda connection, *_: connections.append(connection))
    sio.on("disconnect", lambda connection, *_: connections.remove(connection))
    sio.on("repeat", lambda _, data: data)
    sio.attach(app)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    site = web.TCPSite(runner, "127.0.0.1", 0)
    await site.start()
    try:
        yield sio, f"http://127.0.0.1:{site.port}", connections
    finally:
        await sio.shutdown()
        await runner.cleanup()


async def deaf_websocket(http):
    connection = await http.ws_connect("/socket.io/?EIO=4&transport=websocket")
    await connection.receive()
    await connection.send_str("40")
    await connection.receive()
    connection.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    return connection


async def deaf_poller(http):
    async with http.get("/socket.io/?EIO=4&transport=polling") as opening:
        session = json.loads((await opening.text())[1:])["sid"]
    await http.post(f"/socket.io/?EIO=4&transport=polling&sid={session}", data="40")


@pytest.mark.parametrize("deaf", [deaf_websocket, deaf_poller])
async def test_a_client_that_stops_reading_is_dropped_and_the_others_miss_nothing(deaf):
    async with socket_server() as (sio, url, connections), aiohttp.ClientSession(url) as http:
        listener = Client()
        await listener.socket.connect(url, transports="websocket")
        _held_open = await deaf(http)
        listening, _ = connections
        async with asyncio.timeout(TIMEOUT):
            for number in range(2000):
                await sio.send_event(list(connections), "patch", {"n": number, "pad": "x" * 20_000})
                await listener.until(lambda view, number=number: view["n"] == number)
                if connections == [listening]:
                    break
        assert connections == [listening]
        assert await listener.socket.call("repeat", "still here") == "still here"
        await listener.leave()


async def test_the_send_that_fills_a_clients_buffer_does_not_wait_for_it_to_drain():
    """Each is more than the 256 KB after which aiohttp would look to see whether it should wait."""
    async with socket_server() as (sio, url, connections), aiohttp.ClientSession(url) as http:
        _held_open = await deaf_websocket(http)
        async with asyncio.timeout(TIMEOUT):
            while connections:
                sending = sio.send_event(list(connections), "patch", {"pad": "x" * 300_000})
                with pytest.raises(StopIteration):  # It ends without once giving way.
                    sending.send(None)
                await asyncio.sleep(0)


async def test_nothing_is_lost_or_reordered_while_polling_becomes_a_websocket():
    async with socket_server() as (sio, url, connections), aiohttp.ClientSession(url) as http:
        await deaf_poller(http)
        session, numbers = next(iter(sio.eio.sockets)), iter(range(100))

        async def send(count):
            for _ in range(count):
                await sio.send_event(connections, "patch", {"n": next(numbers)})
                await asyncio.sleep(0)

        await send(10)
        upgrade = await http.ws_connect(f"/socket.io/?EIO=4&transport=websocket&sid={session}")
        await upgrade.send_str("2probe")
        await send(10)
        assert await upgrade.receive_str() == "3probe"
        await upgrade.send_str("5")
        await send(80)
        received = []
        while len(received) < 100:
            if (text := await upgrade.receive_str(timeout=TIMEOUT)).startswith("42"):
                received.append(json.loads(text[2:])[1]["n"])
        assert received == list(range(100))
