"""Finding Piper models, fetching those that are missing, and assigning them to speakers.

Fetching is done in a child process, as a download in a thread could be neither cancelled nor
left behind at exit.
"""

import contextlib
import logging
import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from hostless.child import Child, ChildGone
from hostless.speech.downloads import HubRepository
from hostless.speech.values import Voice

log = logging.getLogger(__name__)

HUB_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<name>\w+)-(?P<quality>\w+)")

REPOSITORY = HubRepository("rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")
PINNED = {
    "en_US-john-medium": {
        ".json": "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        "": "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
    },
    "en_US-norman-medium": {
        ".json": "6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d",
        "": "b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71",
    },
}
"""The SHA-256 of each shipped voice's files, by what follows ".onnx" in the file's name."""


def model_named(written: str, folder: Path) -> str:
    """Resolve a model to a name on the hub or a file's full path, or raise ValueError."""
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
    """A model's identity, which changes when an owner saves another under the same name."""
    if is_file(model):
        with contextlib.suppress(OSError):
            stats = [Path(file).stat() for file in (model, f"{model}.json")]
            return model + repr([(stat.st_size, stat.st_mtime_ns) for stat in stats])
    return model


async def gather(
    models: Sequence[str], on_download: Callable[[], None], *, again: bool = False
) -> dict[str, str]:
    """Find or fetch each model's file. Calls `on_download` if the network is needed.

    With `again`, what is on disk is passed over.
    """
    files: dict[str, str] = {}
    try:
        child = await Child.spawn("hostless.speech.fetcher", background=False)
        async with contextlib.aclosing(child):
            child.send((models, again))
            files |= await child.receive(dict[str, str])
            if missing := [model for model in models if model not in files]:
                on_download()
            for model in missing:
                file, problem = await child.receive(tuple[str, str])
                if file:
                    files[model] = file
                else:
                    log.warning("The voice %s could not be fetched: %s", model, problem)
    except ChildGone as error:
        log.warning("The voices could not be fetched: %s", error)
    return files


def assign_models(
    voices: Mapping[str, Voice], models: Collection[str]
) -> tuple[dict[str, Voice], str]:
    """The voices that will be heard, and a notice if they are not the ones asked for.

    A speaker without a model borrows the first that works, at his own pace. With none at all the
    voices stay as they are, so that clips already made can still be played.
    """
    lender = next((voice for voice in voices.values() if voice.model in models), None)
    if not lender:
        return dict(voices), "No voice could be loaded, so the game runs on captions."
    borrowers = {key: voice for key, voice in voices.items() if voice.model not in models}
    assigned = {**voices, **{key: replace(v, model=lender.model) for key, v in borrowers.items()}}
    if not borrowers:
        return assigned, ""
    names = " and ".join(voice.name for voice in borrowers.values())
    return (
        assigned,
        f"{names} {'are' if len(borrowers) > 1 else 'is'} borrowing {lender.name}'s voice.",
    )
