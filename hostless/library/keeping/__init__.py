"""Changing what the library has: new versions of a pack, dates, corrections and saved boards."""
