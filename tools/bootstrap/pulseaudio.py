"""Finding the PulseAudio that tools/sound runs, and installing one where there is none."""

import sys

from . import apt
from .commands import ask

WHY_NONE = (
    "real sound needs Linux with the packages pulseaudio and pulseaudio-utils, "
    "which ./tools/test installs when it is root and has apt-get"
)

_PROGRAMS = ("pulseaudio", "pactl", "pacat", "parec")


def found() -> bool:
    # Browsers on other systems do not take their sound from it.
    return sys.platform == "linux" and all(ask(program, "--version") for program in _PROGRAMS)


def find_or_install() -> bool:
    return found() or (apt.install("PulseAudio", "pulseaudio", "pulseaudio-utils") and found())
