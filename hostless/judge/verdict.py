"""What the judge can rule."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    CORRECT = "correct"
    PROMPT = "prompt"
    """Be more specific."""
    WRONG = "wrong"
    NONE = "none"
    """Nothing was answered, so the microphone stays open."""


class Judgement(Struct, frozen=True):
    verdict: Verdict
    reason: str
    """For the players, once the clue is over: it can hint at the response."""
