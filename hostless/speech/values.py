"""The values that pass in and out of the studio, and between its processes."""

from msgspec import Struct


class Voice(Struct, frozen=True):
    name: str
    model: str
    """A voice of rhasspy/piper-voices, such as "en_US-john-medium"."""
    pace: float = 1.0
    """1.0 is the model's own; 1.1 is ten percent quicker."""


class Clip(Struct, frozen=True):
    name: str
    """32 unguessable hex digits. One name never stands for two different recordings."""
    ms: int
    """From the start of the decoded MP3 to the audible end of the last word."""


class Line(Struct, frozen=True):
    """All that decides how a clip sounds."""

    model: str
    pace: float
    words: str


class Take(Struct, frozen=True):
    """A line as recorded."""

    mp3: bytes
    ms: int
