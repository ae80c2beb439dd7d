"""What the owner does to the imported packs by hand: correcting a clue, and saving a board."""

from contextlib import closing
from pathlib import Path

from hostless.clues import Category, Clue, Quiz
from hostless.errors import Refused
from hostless.library.imported import changing
from hostless.library.keeping.offer import Offer
from hostless.library.keeping.versions import replace_pack
from hostless.library.open_packs import OpenPacks
from hostless.library.packs.editing import as_read, as_stored
from hostless.library.packs.pack import MAX_TITLE
from hostless.library.packs.source import PackError
from hostless.library.packs.table import Table
from hostless.structs import replace

_CREDIT = "This server's owner"


class NameTaken(PackError):
    def __init__(self, pack: str, title: str) -> None:
        super().__init__(f"You already have a board called “{title}”. Replace it, or rename this.")
        self.pack = pack


def edit_clue(data: Path, pack: str, id: int, at: int, was: Clue, clue: Clue) -> Category:
    """Correct the clue at an index of a stored category, unless it is no longer as it `was`."""
    with changing(data) as library:
        title, held = library.label(pack).title, library.with_id(id)
        if held.pack != pack or at < 0 or held.category.clues[at : at + 1] != (was,):
            raise Refused("stale", f"That clue of “{title}” has changed since you opened it.")
        clues = held.category.clues
        clue = replace(clue, lacks_media=clue.lacks_media and not clue.media)
        category = as_read(replace(held.category, clues=(*clues[:at], clue, *clues[at + 1 :])))
        library.amend(held, category)
    return category


def save_board(data: Path, quiz: Quiz, *, replacing: str | None = None) -> str:
    """Save a quiz under its title, as a new pack or in the place of one, and give the pack's id."""
    title = Table({"name": quiz.title}, "This board").text("name", MAX_TITLE)
    categories = as_stored(quiz)
    open_packs = OpenPacks(data)
    with changing(data) as library, closing(Offer()) as offer:
        for label in {group.label for group in library.groups()}:
            if label.board and label.title.casefold() == title.casefold() and label.id != replacing:
                raise NameTaken(label.id, label.title)
        if replacing is None:
            pack, stays_open = library.add(title, _CREDIT, categories, archive=False), False
        else:
            offer.extend(categories)
            pack, was_open = replacing, replacing in open_packs.among(library.groups())
            stays_open = bool(replace_pack(library, pack, offer).shared) and was_open
        library.make_board(pack, title)
        library.check_space()
        open_packs.set_open(pack, stays_open, library.groups())
    return pack
