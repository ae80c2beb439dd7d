"""Written text to the words that a host would say."""

from hostless.speech.reading import spoken

__all__ = ["spoken"]
