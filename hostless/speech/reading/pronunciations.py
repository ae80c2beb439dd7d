"""The list of names that the voice gets wrong, and what to hand it instead."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, Self

import msgspec

from hostless import files
from hostless.errors import UserError
from hostless.folders import VOICES
from hostless.text import NotText, decode_file

_LARGEST_FILE = 2**20
_LONGEST_ENTRY = 100
_MOST_WORDS = 6
_WORD = re.compile(r"([^\W_]+)")
_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_PHONEMES = re.compile(r"[^][\d]+")


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1] = 1
    respellings: dict[str, object] = {}
    phonemes: dict[str, object] = {}


class Pronunciations:
    """A list of names, matched as whole words whatever their case or accents, longest first."""

    def __init__(self, sounds: Mapping[str, str]) -> None:
        self._sounds = dict(sounds)
        self._openings = {_WORD.split(name)[1] for name in sounds}

    @classmethod
    def load(cls, *paths: Path) -> Self:
        """Read the shipped list, then each of these files that exists. A later entry wins."""
        sounds: dict[str, str] = {}
        for path in (VOICES / "pronunciations.toml", *paths):
            sounds |= _entries(path)
        return cls(sounds)

    def apply(self, text: str) -> str:
        parts = _WORD.split(text)  # Words at the odd places, and what parts them at the even.
        for start in range(1, len(parts), 2):
            if _key(parts[start]) not in self._openings:
                continue
            for end in range(min(start + 2 * _MOST_WORDS, len(parts)) - 1, start, -2):
                if sound := self._sounds.get(_key("".join(parts[start:end]))):
                    parts[start:end] = [sound, *[""] * (end - start - 1)]
                    break
        return "".join(parts)


@cache
def shipped() -> Pronunciations:
    return Pronunciations.load()


def _key(name: str) -> str:
    if not name.isascii():
        letters = unicodedata.normalize("NFD", name)
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return name.lower().replace("-", " ")


def _entries(path: Path) -> dict[str, str]:
    file = _read(path)
    entries = {}
    for name, value in file.respellings.items():
        entries[_name(path, name)] = _checked(path, name, value, _NAME, "a respelling in letters")
    for name, value in file.phonemes.items():
        sounds = _checked(path, name, value, _PHONEMES, "phonemes, without brackets or digits")
        entries[_name(path, name)] = f"[[{sounds}]]"
    return entries


def _name(path: Path, written: str) -> str:
    name = _checked(path, written, written, _NAME, "a name of letters, without digits or stops")
    if len(_WORD.findall(name)) > _MOST_WORDS:
        raise UserError(f"{path}: {name!r} has more than {_MOST_WORDS} words.")
    return _key(name)


def _checked(path: Path, name: str, value: object, shape: re.Pattern[str], wanted: str) -> str:
    text = value if isinstance(value, str) else ""
    text = " ".join(unicodedata.normalize("NFC", text).replace("\u2019", "'").split())
    if len(text) > _LONGEST_ENTRY or not (text.isprintable() and shape.fullmatch(text)):
        raise UserError(
            f"{path}: {name[:_LONGEST_ENTRY]!r} needs {wanted}, up to {_LONGEST_ENTRY} characters."
        )
    return text


def _read(path: Path) -> _File:
    try:
        data = files.read_start(path, _LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise UserError(f"{path} is larger than {_LARGEST_FILE // 2**20} MB.")
        return msgspec.convert(tomllib.loads(decode_file(path, data)), _File)
    except FileNotFoundError:
        return _File()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    except NotText as error:
        raise UserError(f"{path}: {error}.") from error
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise UserError(f"{path} is not a pronunciation list: {error}.") from error
