"""The packs that are files: those that ship, and the owner's `clues` folder."""

from pathlib import Path

from hostless import files, folders
from hostless.clues import Category
from hostless.library.dealing.groups import CategoryGroup, Origin, PackLabel, grouped
from hostless.library.packs.pack import Pack, read_pack
from hostless.library.packs.source import PackError
from hostless.structs import replace


class Folder:
    def __init__(self, data: Path) -> None:
        self._folders: dict[Origin, Path] = {"shipped": folders.CLUES, "folder": data / "clues"}
        self._packs: dict[tuple[Origin, Path, int, int], Pack] = {}
        self.groups: list[CategoryGroup] = []
        self.categories: dict[str, Category] = {}
        """Every category and final, by its key."""
        self.contents: dict[str, list[Category]] = {}
        """What each pack holds, in the order of its file."""

    def refresh(self) -> None:
        """Read what has changed. If that fails, what was read before is kept."""
        stamps = [
            (origin, path, *_stamp(path))
            for origin, folder in self._folders.items()
            for path in pack_files(folder)
        ]
        if stamps == list(self._packs):
            return
        self._packs = {stamp: self._packs.get(stamp) or read_pack(stamp[1]) for stamp in stamps}
        # An owner's copy of a shipped category, with forms of their own, takes its place.
        self.categories = {c.key: c for pack in self._packs.values() for c in pack.everything}
        shipped: set[str] = set()
        self.groups, self.contents = [], {}
        for (origin, path, *_), pack in self._packs.items():
            label = PackLabel(
                f"{origin}/{path.stem}", pack.title, pack.credit, origin, pack.archive, pack.board
            )
            self.contents[label.id] = [self._as_played(each) for each in pack.everything]
            # Any other category is in each pack that has it, as a host may have only one of them.
            keys = dict.fromkeys(c.key for c in pack.everything)
            self.groups += grouped(label, (self.categories[k] for k in keys if k not in shipped))
            if origin == "shipped":
                shipped.update(keys)

    def _as_played(self, category: Category) -> Category:
        """The category with the forms of the copy that is dealt, if only its forms differ."""
        played = self.categories[category.key]
        if played is category:
            return category
        return played if _without_forms(played) == _without_forms(category) else category


def _without_forms(category: Category) -> Category:
    clues = (replace(clue, accept=(), prompt=(), reject=()) for clue in category.clues)
    return replace(category, clues=tuple(clues), exact=False)


def pack_files(folder: Path) -> list[Path]:
    paths = files.listing(folder, PackError)
    # Editors and macOS leave hidden companions, such as "._pub.toml", that are not packs.
    return [path for path in paths if path.suffix.lower() == ".toml" and path.name[0] != "."]


def _stamp(path: Path) -> tuple[int, int]:
    with files.os_errors(f"{path}: cannot be read", PackError):
        status = path.stat()
    return status.st_mtime_ns, status.st_size
