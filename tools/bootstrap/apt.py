"""Installing this system's packages, where there is apt-get and the right to use it."""

import os
import shutil
import sys

from .commands import call, say


def install(missing: str, *packages: str) -> bool:
    """Whether it could be tried. `missing` names what was looked for and not found."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    say(f"No {missing} found. Installing one with apt-get.")
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    call("apt-get", "update", "-qq")
    call("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    return True
