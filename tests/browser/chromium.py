"""How the tests start Chromium."""

import sys

from tools.bootstrap import chromium


def launch_options() -> dict:
    """Keyword arguments for Playwright's `chromium.launch`. Add to `args` freely."""
    path = chromium.find(sys.executable)
    if path is None:
        raise chromium.NoChromium("No Chromium found. ./tools/test installs one.")
    return {"executable_path": path, "args": list(chromium.QUIET)}
