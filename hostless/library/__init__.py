"""Clue packs: reading them, dealing from them, and adding forms to them."""

from hostless.library.adopt import FormList, adopt
from hostless.library.library import Library
from hostless.library.source import PackError, read_toml

__all__ = ["FormList", "Library", "PackError", "adopt", "read_toml"]
