"""SQLite: each match's snapshot, facts and photos, and the packs that hosts bring."""

from hostless.database import StoreError
from hostless.store.store import Store, StoredEnding, StoredMatch

__all__ = ["Store", "StoreError", "StoredEnding", "StoredMatch"]
