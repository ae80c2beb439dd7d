"""aiohttp and Socket.IO: validate, authenticate, and hand to a room."""

from hostless.server.app import run, serving

__all__ = ["run", "serving"]
