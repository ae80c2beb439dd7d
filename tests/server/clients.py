"""A client written from docs/reference/protocol.md, over real sockets."""

import asyncio

import aiohttp
import socketio

TIMEOUT = 60


def merged(old, patch):
    """RFC 7386."""
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    new = old | {name: merged(old.get(name), value) for name, value in patch.items()}
    return {name: value for name, value in new.items() if value is not None}


class Client:
    def __init__(self):
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self.view = None
        self.refusal = None
        self.ticket = None
        self._changed = asyncio.Event()
        self.socket.on("view", lambda view: self._update(view))
        self.socket.on("patch", lambda patch: self._update(merged(self.view, patch)))
        self.socket.on("ticket", self._keep_ticket)
        self.socket.on("echo", lambda: None)
        self.socket.on("connect_error", lambda why: setattr(self, "refusal", why))

    def _update(self, view):
        self.view = view
        self._changed.set()

    def _keep_ticket(self, sent):
        self.ticket = sent["ticket"]
        self._changed.set()

    async def until(self, wanted):
        async with asyncio.timeout(TIMEOUT):
            while not (self.view and wanted(self.view)):
                self._changed.clear()
                await self._changed.wait()
        return self.view

    async def stage(self, name):
        """Wait for a stage whose voices have been scheduled."""
        view = await self.until(lambda v: v["stage"]["name"] == name and "opens" in v["stage"])
        return view["stage"]

    async def leave(self):
        """Without waiting for a long poll to run out, as `disconnect` would."""
        await self.socket.eio.disconnect(abort=True)

    async def send(self, event, **fields):
        return await self.socket.call(event, fields, timeout=TIMEOUT)


class Site:
    """One server, as its clients see it."""

    def __init__(self, url):
        self.url = url
        self.http = aiohttp.ClientSession(url)
        self._clients = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(client.leave() for client in self._clients))
        await self.http.close()

    async def request(self, method, path, **options):
        async with self.http.request(method, path, **options) as response:
            return response.status, await response.json()

    async def open_room(self, preset="arcade", **settings):
        body = {"preset": preset, "settings": {"say_rules": False} | settings}
        _, room = await self.request("POST", "/api/rooms", json=body)
        return room["code"], room["key"]

    async def sit(self, code, name):
        _, seat = await self.request("POST", f"/api/rooms/{code}/players", json={"name": name})
        return seat["key"]

    async def connect(self, code, transport="websocket", **auth):
        """A refused client comes back with its `refusal` set."""
        client = Client()
        self._clients.append(client)
        try:
            await client.socket.connect(
                f"{self.url}?room={code}", auth=auth, transports=transport, wait_timeout=TIMEOUT
            )
        except socketio.exceptions.ConnectionError:
            return client
        await client.until(lambda view: True)
        return client

    async def player(self, code, name):
        return await self.connect(code, role="player", key=await self.sit(code, name))
