"""SQLite: each match's snapshot, its facts and its photos."""

from hostless.store.schema import StoreError
from hostless.store.store import Store, StoredMatch

__all__ = ["Store", "StoreError", "StoredMatch"]
