"""Where the shipped files are, and which files in a data folder are Hostless's own."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent

CLUES = _SHIPPED / "clues"
VOICES = _SHIPPED / "voices"
WEB = _SHIPPED / "web"

DATABASES = ("hostless.db", "library.db")
_OWN = re.compile(
    r"(hostless\.db|library\.db|server\.lock)(\.v\d+)?(-wal|-shm|-journal|-rebuild)?"
    r"|owner\.key|addresses\.json|open-packs|clues|voices|https|clips|media|uploads",
    re.IGNORECASE,
)
_SIGNS = (*DATABASES, "server.lock")
_LITTER = (".DS_Store", "lost+found")


def default_data() -> Path:
    return platformdirs.user_data_path("hostless", appauthor=False)


def is_data(folder: Path) -> bool:
    """Whether Hostless has used a folder for its data."""
    return any(os.access(folder / name, os.F_OK) for name in _SIGNS)


def is_own(name: str) -> bool:
    """Whether Hostless keeps a file or folder of this name at the top of a data folder."""
    return _OWN.fullmatch(name) is not None


def own_entries(data: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in data.iterdir() if is_own(path.name)]
    return []


def make_private(data: Path) -> None:
    """Shut other users out of a data folder, as far as its disk allows.

    A folder that also holds other things, such as a home folder, keeps its own permissions.
    """
    paths = own_entries(data)
    with suppress(OSError):
        others = [path for path in data.iterdir() if path not in paths and path.name not in _LITTER]
        if paths and (not others or data == default_data()):
            # Clips and media are many, and have always been written private.
            walked = [p for p in paths if p.name not in ("clips", "media") and not p.is_symlink()]
            paths += [data.resolve(), *(inner for path in walked for inner in path.rglob("*"))]
        elif not is_data(data):
            return
    for path in paths:
        with suppress(OSError):
            if not path.is_symlink() and (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o7700)
