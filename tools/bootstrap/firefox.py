"""Finding a Firefox for the tests with real sound, and installing Debian's where there is none."""

import shutil

from . import apt
from .commands import ask

WHY_NONE = (
    "no Firefox that starts was found; "
    "./tools/test --all installs firefox-esr when it is root and has apt-get"
)


def find() -> str | None:
    paths = filter(None, map(shutil.which, ("firefox-esr", "firefox")))
    return next((path for path in paths if ask(path, "--version")), None)


def find_or_install() -> str | None:
    return find() or (find() if apt.install("Firefox", "firefox-esr") else None)
