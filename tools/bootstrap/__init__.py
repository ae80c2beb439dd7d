"""What the scripts in tools/ share. It runs before anything is installed: standard library only.

This file, run and test keep to syntax that any Python can parse, so that an old one gets as
far as the message below.
"""

import platform
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Hostless needs Python 3.11 or later, and this is Python "
        + platform.python_version()
        + ".\n"
        "Get one from https://www.python.org/downloads/ or, if you have one, name it: "
        "python3.13 " + sys.argv[0]
    )
