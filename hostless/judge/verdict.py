"""What the judge can rule."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    CORRECT = "correct"
    PROMPT = "prompt"
    """The player is asked to be more specific."""
    WRONG = "wrong"
    NONE = "none"
    """Nothing was answered, so the microphone stays open."""


class Judgement(Struct, frozen=True):
    verdict: Verdict
    reason: str
    """The reason to give players once the clue is over. It can hint at the response."""
