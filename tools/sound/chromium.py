"""Starting a Chromium that listens to a Microphone and can reach nothing but 127.0.0.1."""

from collections.abc import Sequence

from playwright.sync_api import Browser, Playwright

from .microphone import Microphone
from .service import HOST, SpeechService


def launch_chromium(
    playwright: Playwright,
    path: str,
    microphone: Microphone,
    service: SpeechService | None = None,
    flags: Sequence[str] = (),
) -> Browser:
    """Without a `service`, its SpeechRecognition fails as it does with no internet."""
    rules = ["MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1"]
    args = ["--use-fake-ui-for-media-stream", "--no-proxy-server", "--disable-quic", *flags]
    if service:
        rules.insert(0, f"MAP {HOST} 127.0.0.1:{service.port}")
        args.append("--ignore-certificate-errors")
    return playwright.chromium.launch(
        executable_path=path,
        args=[*args, f"--host-resolver-rules={', '.join(rules)}"],
        ignore_default_args=["--mute-audio"],
        env={**microphone.environment},
    )
