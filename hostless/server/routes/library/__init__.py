"""The library's routes. Anyone may list its packs, and all the rest are the owner's."""

from hostless.server.routes.library.librarian import Librarian
from hostless.server.routes.library.packs import Packs
from hostless.server.routes.library.writing import Writing

__all__ = ["Librarian", "Packs", "Writing"]
