"""The suggestions in a data folder, for `hostless clues`."""

import asyncio
from contextlib import closing
from pathlib import Path

from hostless.errors import UserError
from hostless.library import Library
from hostless.library import suggestions as suggested
from hostless.show.facts import Fact
from hostless.store import Store


def suggestions(data: Path) -> list[suggested.Suggestion]:
    matches = asyncio.run(_reversed_clues(data))
    with closing(Library.open(data)) as library:
        return suggested.suggestions(matches, library)


def find(data: Path, name: str) -> suggested.Suggestion:
    for suggestion in suggestions(data):
        if suggestion.id == name.lower():
            return suggestion
    raise UserError(f"There is no suggestion {name!r}. `hostless clues suggestions` lists them.")


async def _reversed_clues(data: Path) -> list[list[Fact]]:
    store = Store(data)
    if not store.exists:
        return []
    await store.open()
    try:
        return await store.reversed_clues()
    finally:
        await store.close()
