"""The checks that a request must pass before its route: origin, rate, secrets, storage."""

import secrets
from typing import NamedTuple
from urllib.parse import unquote

from aiohttp import web
from aiohttp.typedefs import Handler

from hostless.errors import Refused
from hostless.room import keys
from hostless.server import limits
from hostless.server.limits.guesses import GuessLimit
from hostless.server.limits.rates import Rate, RateLimiter
from hostless.server.network.listeners import Listeners
from hostless.server.network.plain_http import check_not_plain
from hostless.server.owner import BY_OWNER, Owner
from hostless.server.policy import Policy, as_typed
from hostless.store import Store


class RouteLimit(NamedTuple):
    rate: Rate
    for_hosts: bool = False
    """Whether the route needs the passphrase, if there is one."""
    stores: bool = False


_OWNER_ROUTES = ("/api/library/", "/api/files/import", "/metrics")
_STANDINGS = "/api/rooms/{code}/standings/{match}"
_LEAGUE = "/api/leagues/{code}"
_ROUTE_LIMITS = {
    "/api/rooms": RouteLimit(limits.NEW_ROOMS, for_hosts=True, stores=True),
    "/api/files/preview": RouteLimit(limits.FILES, for_hosts=True),
    "/api/files/bring": RouteLimit(limits.FILES, for_hosts=True, stores=True),
    "/api/files/board": RouteLimit(limits.FILES, for_hosts=True, stores=True),
    "/api/boards/open": RouteLimit(limits.FILES, for_hosts=True),
    "/api/boards/check": RouteLimit(limits.BOARD_CHECKS),
    "/api/boards/bring": RouteLimit(limits.FILES, for_hosts=True, stores=True),
    "/api/boards/download": RouteLimit(limits.FILES, for_hosts=True),
    "/api/media": RouteLimit(limits.MEDIA, for_hosts=True, stores=True),
    "/api/estimate": RouteLimit(limits.ESTIMATES),
    "/api/rooms/{code}/players": RouteLimit(limits.JOINS),
    "/api/rooms/{code}/photo": RouteLimit(limits.PHOTOS, stores=True),
    "/api/rooms/{code}/greeting": RouteLimit(limits.GREETINGS),
    "/rooms/{code}/qr.svg": RouteLimit(limits.RECORDS),
    _STANDINGS: RouteLimit(limits.RECORDS),
    f"{_STANDINGS}/history": RouteLimit(limits.RECORDS),
    f"{_STANDINGS}/csv": RouteLimit(limits.RECORDS),
    f"{_STANDINGS}/report": RouteLimit(limits.RECORDS),
    f"{_STANDINGS}/report/{{by}}s.csv": RouteLimit(limits.RECORDS),
    "/api/leagues": RouteLimit(limits.NEW_LEAGUES, for_hosts=True, stores=True),
    f"{_LEAGUE}/rooms": RouteLimit(limits.NEW_ROOMS, for_hosts=True, stores=True),
    f"{_LEAGUE}/changes": RouteLimit(limits.LEAGUE_CHANGES),
    _LEAGUE: RouteLimit(limits.LEAGUE_READS),
    f"{_LEAGUE}/ratings": RouteLimit(limits.LEAGUE_READS),
    f"{_LEAGUE}/people/{{person}}": RouteLimit(limits.LEAGUE_READS),
    f"{_LEAGUE}/table.csv": RouteLimit(limits.LEAGUE_READS),
}


class RequestLimits:
    def __init__(
        self, listeners: Listeners, policy: Policy, owner: Owner, store: Store, guesses: GuessLimit
    ) -> None:
        self._listeners, self._policy, self._owner = listeners, policy, owner
        self._store, self._guesses = store, guesses
        self._requests = RateLimiter(limits.REQUESTS)
        self._wrong_passphrases = RateLimiter(limits.WRONG_PASSPHRASES)
        self._limiters = {limit.rate: RateLimiter(limit.rate) for limit in _ROUTE_LIMITS.values()}

    @web.middleware
    async def admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        resource = request.match_info.route.resource
        route = resource.canonical if resource else ""
        # Sessions have limits of their own, and play waits on clips, which are only files.
        if not route.startswith(("/api/", "/rooms/", "/metrics")) or route.endswith(".mp3"):
            return await handler(request)
        caller = self._listeners.proxies.caller(request)
        if request.method not in ("GET", "HEAD"):
            self._check_origin(request)
        self._requests.spend(caller)
        # Taking a photo back must work even when storage is full.
        limit = None if request.method == "DELETE" else _ROUTE_LIMITS.get(route)
        has_key = request[BY_OWNER] = self._owner.sent(request)
        if has_key or route.startswith(_OWNER_ROUTES):
            check_not_plain(self._listeners, request)
        elif limit:
            await self._apply(limit, caller, request)
        elif route == "/api/packs" and request.headers.get("X-Passphrase"):
            self._check_passphrase(caller, request)
        try:
            return await handler(request)
        except Refused as refusal:
            if refusal.code == "bad_key":
                self._guesses.note_wrong(caller)
            raise

    async def _apply(self, limit: RouteLimit, caller: str, request: web.Request) -> None:
        if limit.for_hosts:
            self._check_passphrase(caller, request)
        self._limiters[limit.rate].spend(caller)
        if limit.stores and await self._store.size() >= self._policy.most_stored_mb * 1_000_000:
            raise Refused(
                "unavailable",
                "This server's storage is full, so it takes no new rooms or photos. "
                "Tell whoever runs it.",
            )

    def _check_origin(self, request: web.Request) -> None:
        """Refuse a change sent by another site's page. Only browsers name an origin."""
        origin = request.headers.get("Origin")
        # Fetch once had browsers hide the origin of a page that sends no referrer.
        is_hidden = origin == "null" and request.headers.get("Sec-Fetch-Site") == "same-origin"
        if origin is not None and not is_hidden and not self._listeners.is_own(origin, request):
            raise Refused(
                "forbidden",
                "That came from another site's page. If this is the server's own address, "
                "its owner should name it with --public-url.",
            )

    def _check_passphrase(self, caller: str, request: web.Request) -> None:
        if not (wanted := self._policy.passphrase):
            return
        check_not_plain(self._listeners, request)
        offered = as_typed(unquote(request.headers.get("X-Passphrase", "")))
        if not offered:
            raise Refused("passphrase", "Hosting here needs a passphrase. Ask whoever runs it.")
        # Unlike a key it can be guessed, so even the right one must wait.
        self._wrong_passphrases.check(caller)
        if not secrets.compare_digest(keys.digest(offered), keys.digest(wanted)):
            self._wrong_passphrases.spend(caller)
            raise Refused("passphrase", "That is not this server's passphrase.")
        request[BY_OWNER] = True
