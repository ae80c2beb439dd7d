"""How the tests start Chromium."""

import sys

from tools.bootstrap import chromium

# This list replaces Playwright's own, so it repeats those that matter here.
DISABLED_FEATURES = [
    *("AimEnabled", "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable"),
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    # Each of these starts a renderer for every device, which nothing uses.
    *("InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
]
# An emulated graphics card costs more than drawing without one.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(DISABLED_FEATURES)}",
]


def launch_options() -> dict:
    """Keyword arguments for Playwright's `chromium.launch`. Add to `args` freely."""
    path = chromium.find(sys.executable)
    if path is None:
        raise chromium.NoChromium("No Chromium found. ./tools/test installs one.")
    return {"executable_path": path, "args": [*chromium.QUIET, *LEAN]}
