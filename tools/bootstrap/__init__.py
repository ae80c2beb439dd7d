"""What the scripts in tools/ share. It runs before anything is installed: standard library only.

This file, run and test keep to syntax that any Python can parse, so that an old one gets as
far as the message below.
"""

import io
import sys

if not (3, 11) <= sys.version_info[:2] <= (3, 14):
    sys.exit(
        "Hostless needs Python 3.11 to 3.14 and this is "
        + ".".join(map(str, sys.version_info[:2]))
        + ", so get one from python.org or name one that you have, as in: python3.13 "
        + sys.argv[0]
    )

# As for the programs that commands.py runs, so that a log is in one encoding.
if isinstance(sys.stderr, io.TextIOWrapper):
    sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
