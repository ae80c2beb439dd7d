"""A network that dies in an answer, which neither end is told of."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.server import scenes
from tests.server.clients import Site


@asynccontextmanager
async def unreliable(url):
    """A relay to the server, which passes nothing on while its event is clear."""
    up, relays = asyncio.Event(), []
    up.set()

    async def carry(reader, writer):
        try:
            while data := await reader.read(4096):
                await up.wait()
                writer.write(data)
        finally:
            writer.close()

    async def accept(reader, writer):
        theirs, to_them = await asyncio.open_connection("127.0.0.1", int(url.rsplit(":", 1)[1]))
        relays.extend(map(asyncio.create_task, (carry(reader, to_them), carry(theirs, writer))))

    async with await asyncio.start_server(accept, "127.0.0.1", 0) as relay:
        try:
            async with Site(f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}") as site:
                yield site, up
        finally:
            for task in relays:
                task.cancel()


def online(view):
    return view["players"]["p1"].get("online", False)


@pytest.mark.slow
@pytest.mark.parametrize("transport", ["websocket", "polling"])
async def test_a_dead_connection_is_noticed_in_time_to_excuse_its_player(harness, transport):
    room = await harness.load_room(scenes.answer("chaos", human=False))
    other = await harness.player(room, "p2")
    async with unreliable(harness.site.url) as (far_away, up):
        await far_away.connect(room.show.code, transport, role="player", key="p1")
        up.clear()
        await other.until(lambda view: not online(view))
        await harness.wait(5)
        view = await other.until(lambda view: view["stage"]["name"] == "race")
        assert (view["news"]["events"][0]["kind"], "ruling" in view) == ("excused", False)
        up.set()
        await other.until(online)


@pytest.mark.slow
async def test_a_silent_player_whose_client_answers_pings_is_charged(harness):
    room = await harness.load_room(scenes.answer("chaos", human=False))
    player = await harness.player(room, "p1")
    pongs, send = asyncio.Semaphore(0), player.socket.eio._send_packet

    async def count(packet):
        pongs.release()
        await send(packet)

    player.socket.eio._send_packet = count
    for _ in range(5):
        await asyncio.wait_for(pongs.acquire(), 5)
    await harness.wait(5)
    view = await player.until(lambda view: "ruling" in view)
    assert (online(view), view["ruling"]["outcome"]) == (True, "wrong")
