"""The baseline: plain python-socketio, passing the same traffic with no rules, views or store.

It acknowledges every message. A console's order and the first press go to the whole room.
"""

import asyncio
import time
from itertools import count
from typing import Any
from urllib.parse import parse_qs

import socketio
from aiohttp import web

_OK = {"ok": True}
_CALL_LAG_MS = 200
_LOBBY = {"stage": {"name": "lobby", "id": 0}, "board": {"columns": {"0": {"open": [0]}}}}


class Relay(socketio.AsyncNamespace):  # type: ignore[misc]  # The library has no types.
    def __init__(self) -> None:
        super().__init__("/")
        self._codes: dict[str, str] = {}
        self._racing: set[str] = set()
        self._ids = count(1)

    async def admit(self, _: web.Request) -> web.Response:
        return web.json_response({"code": f"R{next(self._ids)}", "key": ""})

    async def on_connect(self, sid: str, environ: dict[str, Any], _: object = None) -> None:
        self._codes[sid] = parse_qs(environ["QUERY_STRING"])["room"][0]
        self.server.start_background_task(self._welcome, sid)

    async def on_clock(self, sid: str, _: object) -> object:
        return _OK

    async def on_start(self, sid: str, _: object) -> object:
        return await self._tell(sid, "pick")

    async def on_choose(self, sid: str, _: object) -> object:
        return await self._tell(sid, "race")

    async def on_arm(self, sid: str, _: object) -> object:
        self._racing.add(self._codes[sid])
        race = {"id": next(self._ids), "arms": round(time.time() * 1000) + _CALL_LAG_MS}
        return await self._tell(sid, "race", race=race)

    async def on_press(self, sid: str, _: object) -> object:
        if self._codes[sid] not in self._racing:
            return _OK
        self._racing.remove(self._codes[sid])
        return await self._tell(sid, "answer")

    async def on_rule(self, sid: str, _: object) -> object:
        return await self._tell(sid, "pick", ruling={"id": next(self._ids)})

    async def _welcome(self, sid: str) -> None:
        await self.enter_room(sid, self._codes[sid])
        await self.emit("view", _LOBBY, to=sid)

    async def _tell(self, sid: str, stage: str, **more: object) -> object:
        patch = {"stage": {"name": stage, "id": next(self._ids)}, **more}
        await self.emit("patch", patch, to=self._codes[sid])
        return _OK


async def _serve() -> None:
    sio, app, relay = socketio.AsyncServer(async_mode="aiohttp"), web.Application(), Relay()
    sio.register_namespace(relay)
    sio.attach(app)
    app.router.add_post("/api/{anything:.*}", relay.admit)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    site = web.TCPSite(runner, "127.0.0.1", 0)
    await site.start()
    print(f"The relay is at http://127.0.0.1:{site.port}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve())
