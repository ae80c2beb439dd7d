"""A server in the test's own process."""

from contextlib import asynccontextmanager

from hostless.server import app
from hostless.server.network.listeners import Listeners
from hostless.server.policy import Policy


@asynccontextmanager
async def serving(host, port, data, clock, policy=None, proxies=()):
    """Serve plain http for as long as the block lasts. It is given the port."""
    listeners = Listeners(host, port, trusted_proxies=proxies)
    async with app.serving(listeners, data, clock, policy or Policy()):
        yield listeners.port
