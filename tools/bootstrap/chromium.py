"""Finding a Chromium for the browser tests, and installing one where there is none."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from . import apt
from .commands import ask, call, say

SETTING = "HOSTLESS_CHROMIUM"

_ON_PATH = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_APPS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_WHERE_PLAYWRIGHT_KEEPS_IT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""

# Tests and benchmarks talk only to their own server, so the browser need not call home.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


class NoChromium(Exception):
    """There is no browser to test in. The message says what to do."""


def find(python: str | Path) -> str | None:
    """The path of a browser that starts. `python` is one that has Playwright."""
    if chosen := os.environ.get(SETTING):
        if path := _working(chosen):
            return path
        raise NoChromium(f"{SETTING} is {chosen!r}, which is not a browser that starts.")
    return next(filter(None, map(_working, _candidates(python))), None)


def find_or_install(python: str | Path) -> str:
    if path := find(python):
        return path
    # Debian's package comes first because it brings the system libraries that Chromium needs.
    if apt.install("Chromium", "chromium") and (path := find(python)):
        return path
    say("No Chromium found. Downloading Playwright's.")
    call(python, "-m", "playwright", "install", "--no-shell", "chromium")
    if path := find(python):
        return path
    raise NoChromium(
        "Could not install a Chromium that starts. Install Chromium, Chrome or Edge, "
        f"and if it is still not found, set {SETTING} to its path."
    )


def _candidates(python: str | Path) -> Iterator[str | Path]:
    yield from _ON_PATH
    if sys.platform == "darwin":
        for home in (Path("/"), Path.home()):
            yield from (home / f"Applications/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    for folder in filter(None, map(os.environ.get, _WINDOWS_FOLDERS)):
        yield from (Path(folder, app) for app in _WINDOWS_APPS)
    if downloaded := ask(python, "-c", _WHERE_PLAYWRIGHT_KEEPS_IT):
        yield downloaded


def _working(candidate: str | Path) -> str | None:
    """Being there is not enough: Ubuntu ships a stub, and a download may lack its libraries."""
    path = shutil.which(str(candidate))
    # On Windows, --version opens a window instead of answering.
    if path and (sys.platform == "win32" or ask(path, "--version")):
        return str(Path(path).absolute())
    return None
