"""The library's routes. Anyone may list its packs, and all the rest are the owner's."""

from hostless.server.library.librarian import Librarian
from hostless.server.library.packs import Packs
from hostless.server.library.writing import Writing

__all__ = ["Librarian", "Packs", "Writing"]
