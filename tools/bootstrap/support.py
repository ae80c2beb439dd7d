"""The systems on which every pinned package installs. ./tools/resolve checks this against pip."""

import platform
import re
import sys
import sysconfig
from typing import NamedTuple

PYTHONS = ((3, 11), (3, 12), (3, 13), (3, 14))


class Target(NamedTuple):
    """A system and a Python, as far as they decide which wheels fit."""

    system: str
    machine: str
    release: tuple[int, ...]
    """The version of macOS, or on Linux that of glibc."""
    python: tuple[int, ...]


OLDEST = [
    *(Target("linux", cpu, (2, 28), python) for cpu in ("x86_64", "aarch64") for python in PYTHONS),
    *(
        Target("darwin", cpu, (13,), python)
        for cpu in ("x86_64", "arm64")
        for python in PYTHONS[:3]
    ),
    Target("darwin", "arm64", (14,), (3, 14)),
    *(Target("win32", "AMD64", (), python) for python in PYTHONS),
]
"""The oldest release of each system for each Python."""


def check() -> None:
    """Exit with one sentence unless the packages can be installed here."""
    if need := _unmet_need():
        sys.exit(f"Hostless needs {need}.")


def _unmet_need() -> str | None:
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the ordinary Python from python.org, not a free-threaded one or another make"
    if sys.maxsize < 2**32:
        return "a 64-bit Python on a 64-bit system, and this Python is 32-bit"
    here = _here()
    alike = [t for t in OLDEST if t[:2] == here[:2] and t.release <= here.release]
    if any(target.python == here.python for target in alike):
        return None
    if alike:
        oldest, newest = (".".join(map(str, target.python)) for target in (alike[0], alike[-1]))
        return f"Python {oldest} to {newest} on this machine, as in: python{newest} {sys.argv[0]}"
    return {
        "linux": "an x86-64 or ARM64 Linux with glibc 2.28 or later, such as Debian but not Alpine",
        "darwin": "macOS 13 or later",
        "win32": 'the x86-64 Python ("64-bit" at python.org), which Windows 11 for ARM also runs',
    }.get(here.system, "Linux, macOS or Windows")


def _here() -> Target:
    system, machine, release = sys.platform, platform.machine(), ""
    if system == "win32":
        # Under emulation, platform.machine() names the processor and not what Python was built for.
        machine = sysconfig.get_platform().removeprefix("win-").upper()
    elif system == "darwin":
        release = platform.mac_ver()[0]
        if release == "10.16":  # Every later macOS tells a Python built for an older one this.
            release = str(int(platform.release().partition(".")[0]) - 9)
    elif (libc := platform.libc_ver())[0] == "glibc":
        release = libc[1]
    numbers = tuple(map(int, re.findall(r"\d+", release)))
    return Target(system, machine, numbers, sys.version_info[:2])
