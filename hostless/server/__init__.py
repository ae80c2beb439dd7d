"""aiohttp and Socket.IO: validate, authenticate, and hand to a room."""
