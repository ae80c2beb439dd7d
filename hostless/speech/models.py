"""Finding Piper models on disk, and fetching those that are missing.

The work is done in a child process, as a download in a thread could be neither cancelled nor
left behind at exit.
"""

import logging
from collections.abc import Callable, Sequence

from hostless.speech.child import Child, ChildGone

log = logging.getLogger(__name__)


async def gather(models: Sequence[str], on_download: Callable[[], None]) -> dict[str, str]:
    """The file of each model that can be had. Calls `on_download` if the network is needed."""
    files: dict[str, str] = {}
    try:
        child = await Child.spawn("hostless.speech.fetcher")
        try:
            child.send(models)
            files |= await child.receive(dict[str, str])
            if missing := [model for model in models if model not in files]:
                on_download()
            for model in missing:
                file, trouble = await child.receive(tuple[str, str])
                if file:
                    files[model] = file
                else:
                    log.warning("The voice %s could not be fetched: %s", model, trouble)
        finally:
            await child.stop()
    except ChildGone as error:
        log.warning("The voices could not be fetched: %s", error)
    return files
