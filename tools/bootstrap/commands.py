"""Running other programs. Progress goes to standard error, so that standard output is theirs."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
# Windows gives redirected output a code page that lacks most of the world's letters.
_UTF8 = {"PYTHONIOENCODING": "utf-8:backslashreplace"}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path) -> int:
    """Run a step in the checkout and return its exit status."""
    try:
        return subprocess.call(command, cwd=ROOT, env=os.environ | _UTF8, stdout=sys.stderr)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def ask(*command: str | Path) -> str | None:
    """What a program prints, or None if it is missing, broken or hung."""
    env = os.environ | _UTF8
    try:
        done = subprocess.run(command, env=env, capture_output=True, check=True, timeout=120)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace").strip()


def become(*command: str | Path) -> NoReturn:
    """Give this process over to a program, with its signals and its exit status."""
    os.environ.update(_UTF8)
    if sys.platform == "win32":
        # Windows has no true exec. Its console sends Ctrl-C to the child too, so only wait.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    else:
        os.execv(command[0], command)


def become_module(python: Path, module: str, *arguments: str) -> NoReturn:
    """Run a module in tools/ with that Python, leaving paths in its arguments as the user meant."""
    os.environ["PYTHONPATH"] = str(ROOT / "tools")
    become(python, "-P", "-m", module, *arguments)
