"""Long-polling, which is all that some phones and proxies allow."""

import asyncio
import json

import pytest

from hostless.server import limits
from hostless.server.socketio import wire
from tests.server.clients import TIMEOUT

NOOP = "6"


class Poller:
    """A player's session by long-polling, packet by packet."""

    @classmethod
    async def join(cls, site):
        self = cls()
        code, _ = await site.open_room(human_host=True)
        self.http, self.address = site.http, f"/socket.io/?EIO=4&room={code}"
        (opening,) = await self.poll()
        self.address += f"&sid={json.loads(opening[1:])['sid']}"
        await self.post("40" + json.dumps({"role": "player", "key": await site.sit(code, "Ann")}))
        while not any(packet.startswith('42["view"') for packet in await self.poll()):
            pass
        return self

    async def poll(self):
        async with self.http.get(f"{self.address}&transport=polling") as reply:
            assert reply.status == 200
            return (await reply.text()).split("\x1e")

    async def post(self, *packets):
        body = "\x1e".join(packets)
        async with self.http.post(f"{self.address}&transport=polling", data=body) as reply:
            return reply.status, await reply.text()

    async def ask_the_time(self, times=1):
        """Send that many messages in one POST, and return the numbers of those acknowledged."""
        assert await self.post(*(f'42{n}["clock",{{}}]' for n in range(times))) == (200, "OK")
        answered = []
        async with asyncio.timeout(TIMEOUT):
            while len(answered) < times:
                replies = (packet for packet in await self.poll() if packet.startswith("43"))
                answered += [int(reply[2:].partition("[")[0]) for reply in replies]
        return answered

    def websocket(self):
        return self.http.ws_connect(f"{self.address}&transport=websocket")


@pytest.mark.parametrize("packets", [17, 150])
async def test_a_post_may_hold_all_that_piled_up_behind_a_slow_one(site, packets):
    ann = await Poller.join(site)
    assert sorted(await ann.ask_the_time(packets)) == list(range(packets))
    assert await ann.ask_the_time() == [0]


async def test_a_post_that_is_a_flood_by_itself_is_refused_with_the_limit(site):
    ann = await Poller.join(site)
    status, why = await ann.post(*['42["clock",{}]'] * (limits.FLOOD.burst + 1))
    assert (status, f"1 to {limits.FLOOD.burst}" in why) == (400, True)


@pytest.mark.parametrize("frames", [(), ("2probe",), ("nonsense",), ("2probe", "nonsense")])
async def test_polling_goes_on_after_a_websocket_closes_half_way(site, frames):
    ann = await Poller.join(site)
    async with ann.websocket() as socket:
        for frame in frames:
            await socket.send_str(frame)
    assert await ann.ask_the_time() == [0]


async def test_polling_is_not_held_up_by_a_websocket_whose_probe_never_comes(site):
    ann = await Poller.join(site)
    async with ann.websocket():
        await ann.post('421["clock",{}]')
        assert NOOP not in await ann.poll()


async def test_a_websocket_that_goes_silent_after_its_probe_is_given_up(site, monkeypatch):
    monkeypatch.setattr(wire, "_UPGRADE_SECONDS", 0.05)
    ann = await Poller.join(site)
    async with ann.websocket() as socket:
        await socket.send_str("2probe")
        assert await socket.receive_str() == "3probe"
        assert await ann.ask_the_time() == [0]
