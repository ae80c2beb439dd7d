"""Finding the data of espeak, Piper's phonemiser, at a path that espeak can open.

On Windows espeak misreads a path that is not ASCII, and then ends the whole process with no
exception. So data at such a path is copied to a plainer one, on every system alike.
"""

import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from hostless import files
from hostless.errors import UserError


def piper_folder() -> Path:
    """Find Piper without importing it, which would load onnxruntime and numpy."""
    piper = find_spec("piper")
    if piper is None or piper.origin is None:
        raise ModuleNotFoundError("Hostless needs the phonemiser that comes with piper-tts.")
    return Path(piper.origin).parent


@cache
def data_folder() -> Path:
    data = piper_folder() / "espeak-ng-data"
    if str(data).isascii():
        return data
    version = hashlib.sha256(repr((data, (data / "phondata").stat().st_mtime)).encode())
    # On Windows the first and last are in the user's folder, and the second is not.
    places = (platformdirs.user_cache_dir(), os.environ.get("PROGRAMDATA"), tempfile.gettempdir())
    for place in filter(None, places):
        folder = Path(place, f"hostless-{version.hexdigest()[:12]}")
        if str(copy := folder / data.name).isascii():
            with suppress(OSError):
                folder.mkdir(0o700, parents=True, exist_ok=True)
                if sys.platform == "win32" or folder.lstat().st_uid == os.getuid():
                    shutil.copytree(data, copy, copy_function=_copy_if_missing, dirs_exist_ok=True)
                    return copy
    raise UserError(
        f"espeak cannot open {data}, and there is nowhere to copy it to. "
        "Move Hostless to a folder whose path has no accents."
    )


def _copy_if_missing(source: str, copy: str) -> None:
    if not Path(copy).exists():
        with files.replacing(Path(copy)) as file:
            file.write(Path(source).read_bytes())
