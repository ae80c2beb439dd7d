"""The library's routes. Anyone may list its packs, and all the rest are the owner's."""

from hostless.server.routes.library.librarian import LibraryRoutes
from hostless.server.routes.library.packs import Packs
from hostless.server.routes.library.writing import WritingRoutes

__all__ = ["LibraryRoutes", "Packs", "WritingRoutes"]
