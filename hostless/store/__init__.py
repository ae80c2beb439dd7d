"""SQLite: each match's snapshot, its facts and its photos."""

from hostless.database import StoreError
from hostless.store.store import Store, StoredMatch

__all__ = ["Store", "StoreError", "StoredMatch"]
