"""What Mike and Gene can say, keyed by event."""

import re
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

FIELDS = (
    *("name", "by", "number", "profession", "place"),
    *("title", "note", "value", "text", "response"),
)
"""All that a line can have filled in. One that its event does not have comes out empty."""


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


class Part(Struct, frozen=True):
    speaker: str
    templates: tuple[str, ...]


class Script(Struct, frozen=True):
    names: dict[str, str]
    """What each speaker is called in captions."""
    parts: dict[str, Part]

    def key(self, game: str, event: str) -> str:
        """The key of an event's lines. A game can have its own, under the key GAME_EVENT."""
        return own if (own := f"{game}_{event}") in self.parts else event

    def line(self, event: str, count: int, **fields: object) -> Line:
        """One of an event's lines. They come in turn with `count`, so that none repeats."""
        part = self.parts[event]
        template = part.templates[count % len(part.templates)]
        written = {k: _as_written(v) for k, v in fields.items()}
        spoken = {k: v.spoken if isinstance(v, Respelled) else v for k, v in fields.items()}
        return Line(part.speaker, _fill(template, written), _fill(template, spoken), template)

    def fixed_lines(self, *events: str) -> list[Line]:
        """The lines of these events that are the same in every match."""
        return [
            Line(self.parts[event].speaker, template, template, template)
            for event in events
            for template in self.parts[event].templates
            if "{" not in template
        ]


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
