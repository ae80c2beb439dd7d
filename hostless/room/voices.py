"""Reading Mike and Gene from the shipped files, and an owner's changes to them."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from string import Formatter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from hostless import files, folders
from hostless.errors import UserError
from hostless.library import read_toml
from hostless.show.speaking.script import FIELDS, WHEN, Part, Script
from hostless.speech import Pronunciations, Voice, model_named

_SPEAKERS = ("mike", "gene")
_FORMAT = 1
_LONGEST_LINE = 300
_MOST_LINES = 100
_NEEDED = {"clue": "text", "choice": "text", "response": "response"}
"""The fields without which there is no game."""


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, Meta(ge=1)] = _FORMAT
    name: Annotated[str, Meta(max_length=30, pattern=r"\S")] | None = None
    model: str | None = None
    pace: Annotated[float, Meta(ge=0.5, le=2)] | None = None
    lines: dict[str, object] = {}


def read_voices(folder: Path) -> tuple[Script, dict[str, Voice]]:
    """Read the shipped voices, changed key by key and event by event by the files in `folder`."""
    own = _files_in(folder)
    lists = [path for name, path in own.items() if name == "pronunciations.toml"]
    voices = dict.fromkeys(_SPEAKERS, Voice("", "", pronunciations=Pronunciations.load(*lists)))
    parts: dict[str, Part] = {}
    for paths in (_files_in(folders.VOICES), own):
        changed: dict[str, Part] = {}
        for speaker in _SPEAKERS:
            if path := paths.get(f"{speaker}.toml"):
                try:
                    file = _parse(read_toml(path))
                    voices[speaker] = _changed(voices[speaker], file, path.parent)
                    for event, lines in file.lines.items():
                        _check_event(event, known=parts or file.lines, taken=changed)
                        changed[event] = Part(speaker, _templates(event, lines))
                except (ValueError, msgspec.ValidationError) as error:
                    raise UserError(f"{path}: {error}") from None
        # An owner's lines for an event are not to be mixed with the shipped ones for its moments.
        parts = {k: part for k, part in parts.items() if not _is_a_moment_of(k, changed)} | changed
    return Script({speaker: voice.name for speaker, voice in voices.items()}, parts), voices


def _is_a_moment_of(key: str, events: Collection[str]) -> bool:
    event, when, _ = key.partition(WHEN)
    return bool(when) and event in events


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.name.lower(): path for path in files.listing(folder)}


def _parse(values: dict[str, object]) -> _File:
    # First, as a newer format may have keys that this one lacks.
    if isinstance(version := values.get("format"), int) and version > _FORMAT:
        raise ValueError(
            f"format {version} is newer than this Hostless reads (format {_FORMAT}); "
            "upgrade Hostless"
        )
    return msgspec.convert(values, _File)


def _changed(voice: Voice, file: _File, folder: Path) -> Voice:
    return msgspec.structs.replace(
        voice,
        name=file.name or voice.name,
        model=voice.model if file.model is None else model_named(file.model, folder),
        pace=file.pace or voice.pace,
    )


def _check_event(event: str, known: Collection[str], taken: dict[str, Part]) -> None:
    if event in _File.__struct_fields__:
        raise ValueError(f"{event} must come above [lines]")
    if event not in known:
        hint = "".join(f"; did you mean {e}?" for e in get_close_matches(event.lower(), known, 1))
        raise ValueError(f"there is no event called {event!r}{hint}")
    if event in taken:
        raise ValueError(f"{event} is also in {taken[event].speaker}.toml; keep one of the two")


def _templates(event: str, value: object) -> tuple[str, ...]:
    lines = value if isinstance(value, list) else [value]
    if not 1 <= len(lines) <= _MOST_LINES:
        raise ValueError(f"{event} needs from 1 to {_MOST_LINES} lines")
    for line in lines:
        if not (isinstance(line, str) and line.strip() and len(line) <= _LONGEST_LINE):
            raise ValueError(f"{event}: a line is text of 1 to {_LONGEST_LINE} characters")
        fields = _fields(event, line)
        if event in _NEEDED and _NEEDED[event] not in fields:
            raise ValueError(f"{event}: {line!r} must contain {{{_NEEDED[event]}}}")
    return tuple(map(str, lines))


def _fields(event: str, line: str) -> list[str]:
    try:
        found = [part[1:] for part in Formatter().parse(line) if part[1] is not None]
    except ValueError:
        raise ValueError(f"{event}: {line!r} has a brace that is not matched") from None
    if any(field not in FIELDS or spec or conversion for field, spec, conversion in found):
        allowed = ", ".join(f"{{{field}}}" for field in FIELDS)
        raise ValueError(f"{event}: {line!r} may have only these in braces: {allowed}")
    return [str(field) for field, _, _ in found]
