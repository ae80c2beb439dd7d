"""Clue packs: reading them, holding them together and dealing from them."""

from hostless.library.library import Library
from hostless.library.source import PackError

__all__ = ["Library", "PackError"]
