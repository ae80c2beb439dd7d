"""SQLite: each match's snapshot, facts and photos, the packs that hosts bring, and leagues."""

from hostless.database import StoreError
from hostless.store.leagues.store import StoredLeague
from hostless.store.store import Store, StoredEnding, StoredMatch

__all__ = ["Store", "StoreError", "StoredEnding", "StoredLeague", "StoredMatch"]
