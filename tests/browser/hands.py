"""Raw taps and keys that, unlike Playwright's clicks, wait for nothing.

Each is stamped with the moment it was made, as a device's are, so a loaded machine can deliver one
late but cannot change its rhythm.
"""

import time

_KEYS = {" ": ("Space", 32, " "), "Enter": ("Enter", 13, "\r")}


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Hand:
    """It presses a place, which is a point on the screen or the name of a key."""

    def __init__(self, page, *, touch=False):
        self.page, self.touch = page, touch
        self.device = page.context.new_cdp_session(page)
        self.device.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        self.at = time.time()

    def after(self, seconds):
        """Make the next move this long after the last. With None, make it now."""
        self.at = time.time() if seconds is None else self.at + seconds
        self.page.wait_for_timeout(max(0, self.at - time.time()) * 1000)

    def taps(self, place, after=None):
        self.after(after)
        self.goes_down(place)
        self.comes_up(place)

    def mashes(self, place, times, every=0.15):
        for _ in range(times):
            self.taps(place, after=every)

    def holds(self, key, repeats):
        self.after(None)
        self.goes_down(key)
        for _ in range(repeats):
            self.after(0.1)
            self._key("keyDown", key, autoRepeat=True)
        self.comes_up(key)

    def goes_down(self, place):
        if isinstance(place, str):
            self._key("keyDown", place)
        elif self.touch:
            self._send("Touch", type="touchStart", touchPoints=[place])
        else:
            self._send("Mouse", type="mousePressed", button="left", clickCount=1, **place)

    def comes_up(self, place):
        if isinstance(place, str):
            self._key("keyUp", place)
        elif self.touch:
            self._send("Touch", type="touchEnd", touchPoints=[])
        else:
            self._send("Mouse", type="mouseReleased", button="left", clickCount=1, **place)

    def _key(self, kind, key, **more):
        code, number, text = _KEYS.get(key) or (f"Key{key.upper()}", ord(key.upper()), key)
        typed = {"text": text} if kind == "keyDown" else {}
        self._send(
            "Key", type=kind, key=key, code=code, windowsVirtualKeyCode=number, **typed | more
        )

    def _send(self, kind, **fields):
        self.device.send(f"Input.dispatch{kind}Event", fields | {"timestamp": self.at})
