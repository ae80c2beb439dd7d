"""Written text to the words that a host would say."""

from hostless.speech.reading.pronunciations import Pronunciations
from hostless.speech.reading.steps import spoken

__all__ = ["Pronunciations", "spoken"]
