"""The process that fetches the recogniser's files, checks them, and stores them compressed.

A stored file is named for two digests: its pin's, and that of its own bytes, which shows damage
without unpacking it.
"""

import gzip
import hashlib
import io
import sys
import tarfile
from pathlib import Path, PurePosixPath

from hostless import files
from hostless.child import Parent
from hostless.speech.recogniser.pins import PINS, HubRepository, Package, Pin

_TIMEOUT_SECONDS = 30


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
    content = _find(pin, folder) if folder else _download(pin)
    if _sha256(content) != pin.sha256:
        raise ValueError("what came is not the pinned file")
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
    return f"{pin.sha256}-{_sha256(packed)[:16]}"


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _find(pin: Pin, folder: Path) -> bytes:
    """Find a pin's file in a folder by its contents, as both sizes' files have the same names."""
    for file in folder.rglob(PurePosixPath(pin.path).name):
        if _sha256(content := file.read_bytes()) == pin.sha256:
            return content
    raise FileNotFoundError(f"{folder} has no such file with the SHA-256 {pin.sha256}")


def _download(pin: Pin) -> bytes:
    from huggingface_hub import hf_hub_url
    from packageurl.contrib.purl2url import get_download_url

    print(f"Fetching {pin.path} of {pin.source[0]}, for players' pages", file=sys.stderr)
    match pin.source:
        case HubRepository(name, revision):
            return _get(hf_hub_url(name, pin.path, revision=revision))
        case Package(purl):
            address = get_download_url(purl)  # type: ignore[no-untyped-call]
            with tarfile.open(fileobj=io.BytesIO(_get(address))) as archive:
                file = archive.extractfile(pin.path)
                return file.read() if file else b""


def _get(address: str) -> bytes:
    """Download through the hub's client, which knows the system's proxies and HF_HUB_OFFLINE."""
    from huggingface_hub import get_session

    response = get_session().get(address, follow_redirects=True, timeout=_TIMEOUT_SECONDS)
    return response.raise_for_status().content


if __name__ == "__main__":
    main()
