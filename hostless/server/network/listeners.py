"""The http and https ports, the address to give friends, and which origins may call."""

import ssl
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from aiohttp import web
from msgspec import Struct
from yarl import URL

from hostless.errors import Refused, UserError
from hostless.server.network import addresses, certificates
from hostless.server.network.proxies import Proxies

_LAST_PORT = 65535


class Https(Struct, frozen=True):
    port: int | None = None
    """The port for https. None asks for the one after http's."""
    files: tuple[Path, Path] | None = None
    """The owner's certificate and key."""


class Listeners:
    def __init__(
        self,
        host: str,
        port: int,
        https: Https | None = None,
        public_url: str | None = None,
        trusted_proxies: Iterable[str] = (),
    ) -> None:
        self.proxies = Proxies(trusted_proxies)
        self._host = host
        self._https = https
        self._public = None if public_url is None else _read_public_url(public_url)
        # Read now, so that a mistake is told before anything else has started.
        self._tls = certificates.load(*https.files) if https and https.files else None
        self.port = port
        self.https_port: int | None = None

    async def open(self, runner: web.AppRunner, data: Path) -> None:
        following = self.port + 1 if 0 < self.port < _LAST_PORT else 0
        self.port = await self._listen(runner, self.port, "--host or --port")
        if not self._https:
            return
        hosts = self._hosts()
        advertised = [self._public.raw_host or ""] if self._public else hosts[:1]
        tls = self._tls or certificates.own(data / "https", advertised, datetime.now(UTC), hosts)
        if self._https.port is None:
            with suppress(UserError):
                self.https_port = await self._listen(runner, following, "--https-port", tls)
        if self.https_port is None:
            self.https_port = await self._listen(runner, self._https.port or 0, "--https-port", tls)

    @property
    def own_address(self) -> URL:
        """The address to open on this machine. Plain http gets a microphone only on localhost."""
        host = "localhost" if self._host in addresses.EVERYWHERE else self._host
        return URL.build(scheme="http", host=host, port=self.port)

    @property
    def friends_address(self) -> URL | None:
        """The address for other devices, or None if none can reach this server."""
        if self._public:
            return self._public
        hosts = self._hosts()
        if hosts and not addresses.is_this_machine(hosts[0]):
            return self.secured(self.own_address.with_host(hosts[0]))
        return None

    def secured(self, address: URL) -> URL:
        """Change an address to this server's https, if that is served."""
        if self.https_port is None:
            return address
        return address.with_scheme("https").with_port(self.https_port)

    def address_to_share(self, request: web.Request) -> URL:
        """The address that the requesting page should give to friends."""
        if self._public:
            return self._public
        page = self._page_origin(request)
        if addresses.is_this_machine(page.host):
            # A container's own addresses are of no use to anyone outside it.
            return (addresses.is_this_machine(request.remote) and self.friends_address) or page
        # Through a proxy or a forwarded port, there is no telling that the https port is in reach.
        is_direct = page.scheme == "http" and page.port == self.port
        return self.secured(page) if is_direct else page

    def is_self_signed(self, address: URL) -> bool:
        """Whether a browser that goes there meets the certificate that this server made."""
        return not self._tls and address.scheme == "https" and address.port == self.https_port

    def admits(self, origin: str | None, environ: Mapping[str, Any]) -> bool:
        """Check an origin for Socket.IO, whose own check assumes http and no public URL."""
        return self.is_own(origin or "", environ["aiohttp.request"])

    def is_own(self, origin: str, request: web.Request) -> bool:
        """Whether a page at that origin is one of this server's."""
        page = addresses.origin(origin)
        if page is None:
            return False
        # Not every proxy that ends TLS says so, so https is believed of any request.
        schemes = ("https",) if request.secure else ("http", "https")
        hosts = (request.host, self._asked_host(request))
        own = [addresses.origin(f"{scheme}://{host}") for scheme in schemes for host in hosts]
        return page in (self._public, *own)

    def _hosts(self) -> list[str]:
        return addresses.own_addresses() if self._host in addresses.EVERYWHERE else [self._host]

    def _page_origin(self, request: web.Request) -> URL:
        """The requesting page's origin. Pages name their scheme, as some proxies do not."""
        said = request.query.get("scheme") or self.proxies.forwarded(request, "Proto")
        if (scheme := said or request.scheme) in ("http", "https") and (
            page := addresses.origin(f"{scheme}://{self._asked_host(request)}")
        ):
            return page
        raise Refused("malformed", "That request does not name a valid scheme and host.")

    def _asked_host(self, request: web.Request) -> str:
        return self.proxies.forwarded(request, "Host") or request.host

    async def _listen(
        self, runner: web.AppRunner, port: int, option: str, tls: ssl.SSLContext | None = None
    ) -> int:
        site = web.TCPSite(runner, self._host, port, ssl_context=tls)
        try:
            await site.start()
        except OSError as error:
            raise UserError(
                f"Cannot listen on {self._host}:{port}: {error.strerror}. "
                f"Choose another with {option}."
            ) from error
        return site.port


def _read_public_url(text: str) -> URL:
    if url := addresses.origin(text.strip()):
        return url
    raise UserError(
        f"--public-url cannot be {text!r}. Give http:// or https://, a name and perhaps a port, "
        "with no path, such as https://quiz.example.org."
    )
