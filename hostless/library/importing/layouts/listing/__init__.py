"""A table with a row for each clue."""

from hostless.library.importing.layouts.listing.table import Listing

__all__ = ["Listing"]
