"""Installing this system's packages, where there is apt-get and the right to use it."""

import os
import shutil
import sys

from .commands import call, say


def install(missing: str, *packages: str) -> bool:
    """Whether it could be tried. `missing` names what was looked for and not found."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    if os.geteuid() != 0:
        say(f"No {missing} found. To get one: sudo apt-get install {' '.join(packages)}")
        return False
    say(f"No {missing} found. Installing one with apt-get.")
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    call("apt-get", "update", "-qq")
    # A machine that has just booted is often busy with its own upgrades.
    wait = "-oDPkg::Lock::Timeout=600"
    call("apt-get", "install", wait, "-qq", "--yes", "--no-install-recommends", *packages)
    return True
