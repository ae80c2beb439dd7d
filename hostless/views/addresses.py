"""Addresses that views give out. Each has the room's code, so that a proxy can route by it."""


def clip(code: str, name: str) -> str:
    return f"/rooms/{code}/clips/{name}.mp3"


def media(code: str, key: str) -> str:
    return f"/rooms/{code}/media/{key}"


def photo(code: str, name: str) -> str:
    return f"/rooms/{code}/photos/{name}.jpg"


def standings(code: str, match: str) -> str:
    return f"/standings/{code}/{match}"
