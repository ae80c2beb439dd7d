"""aiohttp and Socket.IO: validate, authenticate, and hand to a room."""

from hostless.server.app import run
from hostless.server.network.listeners import Listeners, Https

__all__ = ["Listeners", "Https", "run"]
