"""Finding Piper models on disk, and fetching those that are missing.

The work is done in a child process, as a download in a thread could be neither cancelled nor
left behind at exit.
"""

import contextlib
import logging
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from hostless.child import Child, ChildGone

log = logging.getLogger(__name__)

HUB_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<name>\w+)-(?P<quality>\w+)")


def model_named(written: str, folder: Path) -> str:
    """A name on the hub, or the full path of a file. Raises ValueError if it can be neither."""
    if HUB_NAME.fullmatch(written):
        return written
    if not is_file(written):
        raise ValueError(
            f"model {written!r} is neither a name like en_US-john-medium nor an .onnx file"
        )
    file = (folder / os.path.expanduser(written)).absolute()  # noqa: PTH111 (never raises)
    for needed in (str(file), f"{file}.json"):
        if not os.path.isfile(needed):  # noqa: PTH113 (never raises)
            raise ValueError(f"the model needs the file {needed}, which is not there")
    return str(file)


def is_file(model: str) -> bool:
    return model.lower().endswith(".onnx")


def edition(model: str) -> str:
    """Changes when an owner saves another model under the same name."""
    if is_file(model):
        with contextlib.suppress(OSError):
            stats = [Path(file).stat() for file in (model, f"{model}.json")]
            return model + repr([(stat.st_size, stat.st_mtime_ns) for stat in stats])
    return model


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
                file, problem = await child.receive(tuple[str, str])
                if file:
                    files[model] = file
                else:
                    log.warning("The voice %s could not be fetched: %s", model, problem)
        finally:
            await child.stop()
    except ChildGone as error:
        log.warning("The voices could not be fetched: %s", error)
    return files
