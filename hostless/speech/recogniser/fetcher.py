"""The process that fetches the recogniser's files, checks them, and stores them compressed.

A stored file is named for two digests: its pin's, and that of its own bytes, which shows damage
without unpacking it.
"""

import gzip
import hashlib
from pathlib import Path, PurePosixPath

from hostless import files
from hostless.child import Parent
from hostless.speech.downloads import Pin, download, sha256_of
from hostless.speech.recogniser.pins import PINS


def main() -> None:
    """Report each pin in turn, as a stored file's path or the reason why there is none."""
    parent = Parent()
    folder = parent.receive(str)
    for pin in PINS:
        try:
            parent.send((str(prepare(pin, cache_folder(), Path(folder) if folder else None)), ""))
        except Exception as error:  # HTTP clients raise many kinds; each means no file.
            parent.send(("", " ".join(str(error).split()) or type(error).__name__))
    parent.receive(type(None))  # Until the server lets go.


def prepare(pin: Pin, cache: Path, folder: Path | None) -> Path:
    """The stored file for a pin. With the owner's `folder`, the network is never used."""
    for stored in cache.glob(f"{pin.sha256}-*"):
        if stored.name == _name(pin, stored.read_bytes()):
            return stored
        stored.unlink(missing_ok=True)
    content = _find(pin, folder) if folder else download(pin)
    packed = gzip.compress(content, compresslevel=6, mtime=0)
    stored = cache / _name(pin, packed)
    cache.mkdir(parents=True, exist_ok=True)
    with files.replacing(stored) as file:  # Several servers may share the cache.
        file.write(packed)
    return stored


def cache_folder() -> Path:
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return Path(HF_ASSETS_CACHE, "hostless", "recogniser")


def _name(pin: Pin, packed: bytes) -> str:
    return f"{pin.sha256}-{hashlib.sha256(packed).hexdigest()[:16]}"


def _find(pin: Pin, folder: Path) -> bytes:
    """Find a pin's file in a folder by its contents, as both sizes' files have the same names."""
    for file in folder.rglob(PurePosixPath(pin.path).name):
        if sha256_of(file) == pin.sha256:
            return file.read_bytes()
    raise FileNotFoundError(f"{folder} has no such file with the SHA-256 {pin.sha256}")


if __name__ == "__main__":
    main()
