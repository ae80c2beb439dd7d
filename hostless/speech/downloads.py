"""Downloading a pinned file: one that is named by its source's revision and its own SHA-256."""

import hashlib
import io
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

_LEAST_TIMEOUT_SECONDS = 30


class HubRepository(NamedTuple):
    name: str
    revision: str


class Package(NamedTuple):
    purl: str
    """The package URL, which names a package whatever the registry's address."""


class Pin(NamedTuple):
    source: HubRepository | Package
    path: str
    sha256: str


def sha256_of(file: Path) -> str:
    """A file's SHA-256, or "" if it cannot be read."""
    try:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()
    except OSError:
        return ""


def download(pin: Pin) -> bytes:
    """Download a pin's file, and refuse any other bytes."""
    from huggingface_hub import hf_hub_url
    from packageurl.contrib.purl2url import get_download_url

    print(f"Fetching {pin.path} of {pin.source[0]}", file=sys.stderr)
    match pin.source:
        case HubRepository(name, revision):
            content = _get(hf_hub_url(name, pin.path, revision=revision))
        case Package(purl):
            address = get_download_url(purl)  # type: ignore[no-untyped-call]
            with tarfile.open(fileobj=io.BytesIO(_get(address))) as archive:
                file = archive.extractfile(pin.path)
                content = file.read() if file else b""
    if hashlib.sha256(content).hexdigest() != pin.sha256:
        raise ValueError("what came is damaged, or is not the pinned file")
    return content


def _get(address: str) -> bytes:
    """Download through the hub's client, which knows the system's proxies and HF_HUB_OFFLINE."""
    from huggingface_hub import constants, get_session

    timeout = max(_LEAST_TIMEOUT_SECONDS, constants.HF_HUB_DOWNLOAD_TIMEOUT)
    response = get_session().get(address, follow_redirects=True, timeout=timeout)
    return response.raise_for_status().content
