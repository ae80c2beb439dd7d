"""What Mike and Gene can say, keyed by event."""

from collections import defaultdict

from msgspec import Struct


class Line(Struct, frozen=True):
    speaker: str
    text: str


class Part(Struct, frozen=True):
    speaker: str
    templates: tuple[str, ...]


class Script(Struct, frozen=True):
    names: dict[str, str]
    """What each speaker is called in captions."""
    parts: dict[str, Part]

    def line(self, event: str, take: int, **fields: object) -> Line:
        """The line for the `take`-th time that this event is called."""
        part = self.parts[event]
        template = part.templates[take % len(part.templates)]
        return Line(part.speaker, template.format_map(defaultdict(str, fields)).strip())
