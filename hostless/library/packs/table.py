"""Checked access to a TOML table, with errors that say where in the file it is."""

import datetime
import difflib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from hostless.library.packs.source import PackError

_Word = TypeVar("_Word", bound=str)

_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")


class Table:
    def __init__(self, values: Mapping[str, object], place: str) -> None:
        self.values = values
        self.place = place

    def error(self, cause: str) -> PackError:
        return PackError(f"{self.place}: {cause}")

    def allow(self, *keys: str) -> None:
        """Refuse any other key: ignoring a misspelt `accept` would rule right answers wrong."""
        for key in self.values:
            if key not in keys:
                close = difflib.get_close_matches(key.lower(), keys, n=1)
                hint = f"did you mean '{close[0]}'?" if close else f"use {', '.join(keys)}"
                raise self.error(f"unknown key {key[:40]!r}; {hint}")

    def text(self, key: str, limit: int, *, required: bool = True) -> str:
        text = self._clean(f"'{key}'", self.values.get(key, ""), limit)
        if required and not text:
            raise self.error(f"'{key}' is {'empty' if key in self.values else 'missing'}")
        return text

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            raise self.error(f"'{key}' must be true or false, without quotes")
        return value

    def choice(self, key: str, words: Sequence[_Word], default: _Word) -> _Word:
        value = self.values.get(key, default)
        for word in words:
            if word == value:
                return word
        raise self.error(f"'{key}' must be one of " + ", ".join(f'"{word}"' for word in words))

    def number(self, key: str, low: int, high: int) -> int | None:
        value = self.values.get(key)
        if value is None or (type(value) is int and low <= value <= high):
            return value
        raise self.error(f"'{key}' must be a whole number from {low} to {high}, without quotes")

    def date(self, key: str, first_year: int, last_year: int) -> str:
        """Read a date, with or without quotes, as in 2024-01-16. It is "" if there is none."""
        if key not in self.values:
            return ""
        with suppress(ValueError):
            date = datetime.date.fromisoformat(str(self.values[key]))
            if first_year <= date.year <= last_year:
                return date.isoformat()
        raise self.error(f"'{key}' must be a date, such as 2024-01-16")

    def texts(self, key: str, limit: int, most: int) -> tuple[str, ...]:
        entries = self.values.get(key, [])
        if not isinstance(entries, list):
            raise self.error(f'\'{key}\' must be a list, such as ["one", "another"]')
        if len(entries) > most:
            raise self.error(f"'{key}' has {len(entries)} entries; the limit is {most}")
        texts = (self._clean(f"an entry in '{key}'", entry, limit) for entry in entries)
        return tuple(text for text in texts if text)

    def pairs(self, key: str, limit: int, most: int) -> dict[str, str]:
        entries = self.values.get(key, {})
        if not isinstance(entries, dict):
            raise self.error(f"'{key}' must be a table, such as {{ written = \"spoken\" }}")
        if len(entries) > most:
            raise self.error(f"'{key}' has {len(entries)} entries; the limit is {most}")
        name = f"an entry in '{key}'"
        pairs = ([self._clean(name, side, limit) for side in pair] for pair in entries.items())
        return {written: spoken for written, spoken in pairs if written and spoken}

    def tables(self, key: str, noun: str) -> list["Table"]:
        entries = self.values.get(key, [])
        if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise self.error(f"'{key}' must be a list of tables, each under [[double brackets]]")
        return [Table(each, f"{self.place}, {noun} {n}") for n, each in enumerate(entries, 1)]

    def _clean(self, name: str, value: object, limit: int) -> str:
        if not isinstance(value, str):
            raise self.error(f"{name} must be text in quotes")
        text = unicodedata.normalize("NFC", " ".join(value.split()))
        if len(text) > limit:
            raise self.error(f"{name} has {len(text)} characters; the limit is {limit}")
        if _CONTROL.search(text):
            raise self.error(f"{name} holds a control character")
        return text
