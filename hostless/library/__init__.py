"""Clue packs: reading them, dealing from them, and adding forms to them."""

from hostless.library.packs.adopt import FormList, adopt
from hostless.library.library import PackSummary, Library, Stats
from hostless.library.packs.source import PackError, read_toml

__all__ = ["FormList", "PackSummary", "Library", "PackError", "Stats", "adopt", "read_toml"]
