"""A stock Firefox that listens to a Microphone and can reach nothing but 127.0.0.1.

It is driven by Mozilla's Marionette client, as Playwright needs a Firefox of its own making.
"""

import json
import socket
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from marionette_driver import By, Wait
from marionette_driver.errors import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementException,
)
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from .microphone import Microphone

_PATIENCE_S = 90
_SILENCE_S = 100  # After this long with no reply from Firefox, its client raises TimeoutError.
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementException,
)
_PREFERENCES = {
    "marionette.port": 0,
    "media.navigator.permission.disabled": True,
    "media.autoplay.default": 0,
    "media.autoplay.block-webaudio": False,
    # All but loopback goes to a proxy that refuses it, and no name is looked up.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
}
_UNCAUGHT = """
return Services.console.getMessageArray()
  .filter((each) => each instanceof Ci.nsIScriptError && each.flags === each.errorFlag)
  .filter((each) => /^(content javascript|Web Worker)$/.test(each.category))
  .filter((each) => each.sourceName.startsWith("http"))
  .map((each) => `${each.sourceName}:${each.lineNumber}: ${each.errorMessage}`);
"""


class Firefox:
    """A Firefox with one tab. Selectors are CSS, or XPath if they begin with a slash.

    Whatever takes a selector waits for a match that is showing.
    """

    def __init__(self, marionette: Marionette, base_url: str) -> None:
        self._marionette, self._base_url = marionette, base_url

    def goto(self, address: str) -> None:
        self._marionette.navigate(self._base_url + address)

    def wait_for(self, selector: str) -> None:
        self._on(selector, lambda _: None)

    def click(self, selector: str) -> None:
        self._on(selector, lambda element: element.click(), enabled=True)

    def fill(self, selector: str, text: str) -> None:
        self._on(selector, lambda box: (box.clear(), box.send_keys(text)), enabled=True)

    def press(self, key: str) -> None:
        """A character, or a name such as Space or Enter."""
        code = key if len(key) == 1 else getattr(Keys, key.upper())
        self._marionette.actions.sequence("key", "keyboard").key_down(code).key_up(code).perform()

    def evaluate(self, script: str, argument: object = None) -> Any:
        """The awaited value of an expression, or of calling it if it is a function."""
        body = f"const it = ({script}); return typeof it === 'function' ? it(arguments[0]) : it;"
        return self._marionette.execute_script(body, [argument], sandbox=None)

    def wait_until(self, script: str, argument: object = None) -> Any:
        """The first true value that `evaluate` gives."""
        return _until(lambda: self.evaluate(script, argument), script)

    def screenshot(self, path: Path) -> None:
        path.write_bytes(self._marionette.screenshot(format="binary", full=False))

    def page_errors(self) -> list[str]:
        """The uncaught errors that are still in the browser's console."""
        with self._marionette.using_context("chrome"):
            return list(self._marionette.execute_script(_UNCAUGHT))

    def _on(self, selector: str, act: Callable[[Any], object], *, enabled: bool = False) -> None:
        def attempt() -> bool:
            by = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
            for element in self._marionette.find_elements(by, selector):
                if element.is_displayed() and (not enabled or element.is_enabled()):
                    act(element)
                    return True
            return False

        _until(attempt, selector)


@contextmanager
def launch_firefox(path: str, microphone: Microphone, base_url: str = "") -> Iterator[Firefox]:
    """Headless, with a new profile. What it prints goes to this process's output."""
    with ExitStack() as stack:
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="firefox-")))
        # Bound but never listening, so that nothing else can answer at the proxy's port.
        proxy = stack.enter_context(socket.socket())
        proxy.bind(("127.0.0.1", 0))
        _write_preferences(profile, proxy.getsockname()[1])
        options = ("--headless", "--no-remote", "--marionette", "--remote-allow-system-access")
        process = subprocess.Popen(
            [path, *options, "--profile", profile],
            env=microphone.environment | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"},
        )
        stack.callback(process.wait)
        stack.callback(process.kill)

        def port() -> str:
            if process.poll() is not None:
                raise RuntimeError("Firefox did not start. It printed the reason.")
            file = profile / "MarionetteActivePort"
            return file.read_text() if file.exists() else ""

        marionette = Marionette(
            port=int(_until(port, "Firefox to start")), socket_timeout=_SILENCE_S
        )
        stack.callback(marionette.cleanup)
        marionette.start_session({"timeouts": {"script": _PATIENCE_S * 1000}})
        yield Firefox(marionette, base_url)


def _write_preferences(profile: Path, proxy_port: int) -> None:
    ports = {f"network.proxy.{scheme}_port": proxy_port for scheme in ("http", "ssl")}
    lines = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in (_PREFERENCES | ports).items()
    )
    (profile / "user.js").write_text("".join(lines))


def _until(condition: Callable[[], object], awaited: str) -> Any:
    wait = Wait(None, timeout=_PATIENCE_S, interval=0.05, ignored_exceptions=_NOT_YET)
    return wait.until(lambda _: condition(), message=f"Waiting for {awaited}")
