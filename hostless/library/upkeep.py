"""Looking after the imported packs' database while a server runs."""

import asyncio
from contextlib import suppress
from pathlib import Path

from hostless.database import StoreError
from hostless.library import imported
from hostless.library.library import Library

_EVERY_SECONDS = 2


async def keep_up(data: Path, library: Library) -> None:
    """Look for damage, and give back the space of any import, since a killed one cannot."""
    while True:
        await asyncio.to_thread(imported.free_log, data)
        with suppress(StoreError):  # Whoever next uses the library is told of it.
            await asyncio.to_thread(library.damage.search)
        await asyncio.sleep(_EVERY_SECONDS)
