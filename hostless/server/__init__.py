"""aiohttp and Socket.IO: validate, authenticate, and hand to a room."""

from hostless.server.app import run
from hostless.server.network.listeners import Doors, Https

__all__ = ["Doors", "Https", "run"]
