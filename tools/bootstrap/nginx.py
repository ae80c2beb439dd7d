"""Finding an nginx for the tests of tools/deploy, and fetching Debian's where there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .commands import ask, call, say
from .environment import VENV

UNPACKED = VENV / "nginx"
WHY_NONE = "no nginx that starts was found; ./tools/test fetches one wherever there is apt-get"

_SYSTEM = "/usr/sbin/nginx"  # Only root has it on the path.
# Before Debian 12 and Ubuntu 24.04, the program is in the second.
_PACKAGES = ("nginx", "nginx-light")


def find() -> str | None:
    paths = filter(None, map(shutil.which, ("nginx", _SYSTEM, str(UNPACKED))))
    return next((path for path in paths if ask(path, "-v") is not None), None)


def fetch_unless_found() -> None:
    """The package is unpacked and not installed, which needs no root and starts no service."""
    if find() or sys.platform != "linux" or not shutil.which("apt-get"):
        return
    say(f"No nginx found. Unpacking this system's package to {UNPACKED}.")
    if os.geteuid() == 0:
        call("apt-get", "update", "-qq")
    if not any(_unpack(package) and find() for package in _PACKAGES):
        say("Could not get an nginx that starts, so its tests will be skipped.")


def _unpack(package: str) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.call(["apt-get", "download", "-qq", package], cwd=scratch, stdout=sys.stderr)
        for archive in Path(scratch).glob("*.deb"):
            call("dpkg-deb", "--extract", archive, scratch)
        program = Path(scratch, "usr/sbin/nginx")
        return program.is_file() and bool(shutil.move(program, UNPACKED))
