"""A private PulseAudio server, which needs no sound card and touches nobody else's sound."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

PATIENCE_S = 60

_SERVER = (
    "pulseaudio",
    "-n",
    "--daemonize=no",
    "--use-pid-file=no",
    "--disable-shm",
    "--realtime=no",
    "--log-target=stderr",
    # If its owner is killed outright, the server ends once its clients have gone.
    f"--exit-idle-time={PATIENCE_S}",
)


class SoundFailed(Exception):
    """PulseAudio or one of its clients did not do its job."""


@contextmanager
def server(script: Sequence[str]) -> Iterator[dict[str, str]]:
    """Runs a server set up by these commands, and gives the whole environment for a client."""
    with tempfile.TemporaryDirectory(prefix="pulse-") as name:
        folder = Path(name)
        socket, commands, log = folder / "socket", folder / "script.pa", folder / "log"
        # The socket comes last, so that a server which answers is ready.
        listen = f'module-native-protocol-unix socket="{socket}" auth-anonymous=1'
        commands.write_text("\n".join([*script, f"load-module {listen}", ""]))
        inherited = {key: value for key, value in os.environ.items() if "PULSE_" not in key}
        client = inherited | {
            "PULSE_SERVER": f"unix:{socket}",
            "PULSE_COOKIE": str(folder / "cookie"),
        }
        homes = ("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH")
        own = inherited | dict.fromkeys(homes, name)
        with (
            log.open("wb") as errors,
            subprocess.Popen([*_SERVER, "-F", commands], env=own, stderr=errors) as process,
        ):
            try:
                if not _answers(process, client):
                    raise SoundFailed(f"PulseAudio did not start:\n{log.read_text()}")
                yield client
            finally:
                process.kill()


def _answers(process: subprocess.Popen[bytes], client: dict[str, str]) -> bool:
    deadline = time.monotonic() + PATIENCE_S
    while process.poll() is None and time.monotonic() < deadline:
        asked = subprocess.run(
            ["pactl", "info"], env=client, capture_output=True, timeout=PATIENCE_S
        )
        if asked.returncode == 0:
            return True
        time.sleep(0.02)
    return False
