"""The clue library: packs on disk, importing other files, and dealing categories to matches."""

from hostless.library.library import Library, PackSummary, Stats
from hostless.library.packs.adopt import FormList, adopt
from hostless.library.packs.source import PackError, read_toml

__all__ = ["FormList", "Library", "PackError", "PackSummary", "Stats", "adopt", "read_toml"]
