"""The values that pass in and out of the renderer, and between its processes."""

from msgspec import Struct

from hostless.speech.reading import Pronunciations, spoken

MOST_LETTERS = 2000  # Two minutes of talk. Anything longer is left to the captions.


class Voice(Struct, frozen=True):
    name: str
    model: str
    """A voice of rhasspy/piper-voices, such as "en_US-john-medium", or an .onnx file's path."""
    pace: float = 1.0
    """The speed of speech: 1.0 is the model's own, and 1.1 is ten percent quicker."""
    pronunciations: Pronunciations | None = None
    """The pronunciation list. None means the shipped one."""

    def words(self, text: str) -> str:
        """What the model is handed for this text. Raises ValueError if it is not to be said."""
        if (
            len(text) > MOST_LETTERS
            or len(words := spoken(text, self.pronunciations)) > MOST_LETTERS
        ):
            raise ValueError(f"it comes to more than {MOST_LETTERS:,} characters")
        if not words:
            raise ValueError("it has no words")
        return words


class Clip(Struct, frozen=True):
    name: str
    """32 unguessable hex digits. One name never stands for two different recordings."""
    ms: int
    """The time from the start of the decoded MP3 to the audible end of the last word."""


class Line(Struct, frozen=True):
    """All that decides how a clip sounds."""

    model: str
    pace: float
    words: str


class Recording(Struct, frozen=True):
    """A line as recorded."""

    mp3: bytes
    ms: int


class Piece(Struct, frozen=True):
    """A sentence, or as much of one as is synthesised at a time."""

    phonemes: list[str]
    pause_ms: int
    """The silence between it and the next."""


class Sound(Struct, frozen=True):
    """A piece as synthesised, in 16-bit samples."""

    pcm: bytes
    rate: int
    pause_ms: int


class Cut(Struct, frozen=True, tag="cut"):
    """Asks the worker for a line's pieces."""

    line: Line


class Say(Struct, frozen=True, tag="say"):
    """Asks the worker for a piece's sounds."""

    model: str
    pace: float
    piece: Piece


class Join(Struct, frozen=True, tag="join"):
    """Asks the worker for the recording of a line's sounds."""

    sounds: list[Sound]


Request = Cut | Say | Join
