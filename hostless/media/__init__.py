"""Clues' pictures and sounds: checking and re-encoding them, and keeping them as files."""

from hostless.media.names import media_named, media_of
from hostless.media.store import MediaStore

__all__ = ["MediaStore", "media_named", "media_of"]
