"""What Mike and Gene can say, keyed by event."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

FIELDS = (
    *("name", "by", "number", "profession", "place"),
    *("title", "note", "value", "text", "response"),
)
"""All that a line can have filled in. One that its event does not have comes out empty."""

WHEN = "_when_"
"""What joins an event to a moment, in the key of the lines that it has for that moment."""


class Respelled(Struct, frozen=True):
    """Words that a caption shows one way and a voice is given another."""

    written: str
    spoken: str

    @classmethod
    def of(cls, text: str, respellings: Mapping[str, str]) -> "Respelled":
        if not respellings:
            return cls(text, text)
        longest_first = sorted(respellings, key=len, reverse=True)
        pattern = "|".join(f"({re.escape(written)})" for written in longest_first)
        spoken = re.sub(
            rf"(?<!\w)(?:{pattern})(?!\w)",
            lambda found: respellings[longest_first[(found.lastindex or 1) - 1]],
            text,
            flags=re.IGNORECASE,
        )
        return cls(text, spoken)


class Line(Struct, frozen=True):
    speaker: str
    text: str
    spoken: str
    wording: str
    """The line before its fields were filled in."""

    @property
    def is_fixed(self) -> bool:
        """Whether it has no fields, and so is the same in every match."""
        return "{" not in self.wording


class Part(Struct, frozen=True):
    speaker: str
    templates: tuple[str, ...]


class Script(Struct, frozen=True):
    names: dict[str, str]
    """What each speaker is called in captions."""
    parts: dict[str, Part]

    def key(self, game: str, event: str, moments: Iterable[str] = ()) -> str:
        """The key of an event's lines: the game's own, else a moment's, else the event itself."""
        special = (f"{game}_{event}", *(f"{event}{WHEN}{moment}" for moment in moments))
        return next((key for key in special if key in self.parts), event)

    def keys_of(self, game: str, event: str) -> list[str]:
        """Every key that an event can have in a game, whatever the moment."""
        moments = (key for key in self.parts if key.startswith(f"{event}{WHEN}"))
        return [self.key(game, event), *moments]

    def line(self, key: str, index: int, **fields: object) -> Line:
        """One of a key's wordings, filled in."""
        part = self.parts[key]
        template = part.templates[index]
        written = {k: _as_written(v) for k, v in fields.items()}
        spoken = {k: v.spoken if isinstance(v, Respelled) else v for k, v in fields.items()}
        return Line(part.speaker, _fill(template, written), _fill(template, spoken), template)


def _as_written(field: object) -> object:
    if isinstance(field, Respelled):
        return field.written
    return f"{field:,}" if isinstance(field, int) else field


def _fill(template: str, fields: Mapping[str, object]) -> str:
    filled = template.format_map(
        defaultdict(str, {k: v for k, v in fields.items() if v is not None})
    ).strip()
    # A template's full stop is not wanted after a title or response that brings its own.
    return re.sub(r"(?<=[!?])\.|(?<=\w\.)\.(?!\.)", "", filled)
