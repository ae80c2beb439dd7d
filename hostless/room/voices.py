"""Reading Mike and Gene from their files."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from hostless.errors import UserError
from hostless.show.script import Part, Script
from hostless.speech import Voice

_SPEAKERS = ("mike", "gene")


class _VoiceFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    name: str
    model: str
    pace: Annotated[float, Meta(ge=0.5, le=2)]
    lines: dict[str, Annotated[tuple[str, ...], Meta(min_length=1)]]


def read_voices(folder: Path) -> tuple[Script, dict[str, Voice]]:
    files = {speaker: _read(folder / f"{speaker}.toml") for speaker in _SPEAKERS}
    script = Script(
        names={speaker: file.name for speaker, file in files.items()},
        parts={
            event: Part(speaker, templates)
            for speaker, file in files.items()
            for event, templates in file.lines.items()
        },
    )
    return script, {speaker: Voice(f.name, f.model, f.pace) for speaker, f in files.items()}


def _read(path: Path) -> _VoiceFile:
    try:
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=_VoiceFile)
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise UserError(f"{path}: {error}") from error
