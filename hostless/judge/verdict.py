"""What the judge can rule."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    CORRECT = "correct"
    PROMPT = "prompt"
    """The player is asked to be more specific."""
    AGAIN = "again"
    """The words were unclear, so the player is asked to say them again."""
    WRONG = "wrong"
    NONE = "none"
    """Nothing was answered, so the microphone stays open."""


class Via(StrEnum):
    """How an answer came, which decides what allowance it gets."""

    VOICE = "voice"
    """Spoken, and so perhaps misheard. It may be asked for again."""
    EAR = "ear"
    """Judged as spoken, but never asked for again."""
    TYPED = "typed"
    """Typed, and so perhaps misspelt."""


class Judgement(Struct, frozen=True):
    verdict: Verdict
    reason: str
    """The reason to give players once the clue is over. It can hint at the response."""
