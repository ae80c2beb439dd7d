"""The checkout's .venv, made from the versions in tools/pins.txt and kept up to date."""

import hashlib
import os
import shutil
import sqlite3
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

from . import apt, support
from .commands import ROOT, ask, call, say

PINS = ROOT / "tools" / "pins.txt"
VENV = ROOT / ".venv"
# An install that was cut off can leave a package that pip takes for whole.
_UNFINISHED = VENV / "install-unfinished"


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if sys.platform == "win32" else VENV / "bin" / name


PYTHON = program("python")


def prepare(extra: str | None = None) -> None:
    """See that .venv runs this checkout's code, with one of pyproject.toml's extras if named."""
    support.check()
    if _is_current(extra):
        return
    with _one_at_a_time():
        if _is_current(extra):
            return
        say(f"Installing pinned packages into {VENV}. The first time takes a minute or two.")
        _create_unless_sound()
        _install("--editable", f".[{extra}]" if extra else ".")
        _make_path_relative()
        # Whatever was installed for other pins may just have been replaced.
        for other in VENV.glob("installed-*"):
            if other.read_text() != _fingerprint():
                other.unlink()
        for name in {"run", extra or "run"}:
            (VENV / f"installed-{name}").write_text(_fingerprint())


def install_venv_unless_found() -> None:
    """Debian's own Python comes without the means to make a virtual environment."""
    support.check()
    if not find_spec("ensurepip") and apt.install("venv module", "python3-venv"):
        invalidate_caches()


def install_alone(name: str) -> Path:
    """One program without the project, for when the pins no longer fit pyproject.toml."""
    with _one_at_a_time():
        _create_unless_sound()
        _install(name)
    return program(name)


def _fingerprint() -> str:
    """Changes with what is to be installed and where, but not with a linter's settings."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = (ROOT, PINS.read_bytes(), settings["project"], settings["tool"]["hatch"])
    return hashlib.sha256(repr(wanted).encode()).hexdigest()


def _is_current(extra: str | None) -> bool:
    stamp = VENV / f"installed-{extra or 'run'}"
    return (
        stamp.is_file()
        and stamp.read_text() == _fingerprint()
        and not _UNFINISHED.exists()
        and program("hostless").is_file()
        and _has_this_python("import hostless")
    )


def _has_this_python(first: str = "pass") -> bool:
    """Whether .venv's Python is the one that is running this, and can run the statement `first`."""
    return ask(PYTHON, "-I", "-c", f"{first}; import sys; print(ascii(sys.version))") == ascii(
        sys.version
    )


def _make_path_relative() -> None:
    """Rewrite the editable install's path to the checkout, so that it is ASCII.

    It is written in UTF-8, which Python before 3.12.4 reads on Windows in another encoding.
    """
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))
    for file in packages.glob("*hostless.pth"):
        file.write_text(os.path.relpath(ROOT, packages))


def _is_sound() -> bool:
    """Whether .venv can be added to.

    Its programs hold the path at which they were made, so in a moved or copied checkout pip
    either does not start or says that it lives somewhere else.
    """
    return (
        not _UNFINISHED.exists()
        and _has_this_python()
        and str(VENV) in (ask(program("pip"), "--version") or "")
    )


def _create_unless_sound() -> None:
    if _is_sound():
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make a virtual environment: it lacks venv or ensurepip.\n"
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    if VENV.exists():
        say(f"{VENV} is half-made, moved, broken or another Python's. Making it again.")
        shutil.rmtree(VENV, ignore_errors=True)
    if call(sys.executable, "-m", "venv", VENV) != 0:
        sys.exit(f"Could not make {VENV}; the reason is above.")


def _install(*wanted: str) -> None:
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--quiet")
    _UNFINISHED.touch()
    status = call(*pip, "--constraint", PINS.relative_to(ROOT), *wanted)
    if status >= 0:  # pip ended by itself, so losing the network does not cost a working .venv.
        _UNFINISHED.unlink()
    if status != 0:
        sys.exit("Could not install the packages; pip's reason is above. It is safe to try again.")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Keep two scripts from installing at once.

    This runs before filelock is installed, and SQLite has the standard library's one file lock
    that works everywhere and dies with its holder.
    """
    try:
        lock = sqlite3.connect(ROOT / ".venv.lock", timeout=3600)
    except sqlite3.OperationalError:
        sys.exit(f"Cannot write in {ROOT}, where .venv has to go.")
    with closing(lock):
        lock.execute("BEGIN EXCLUSIVE")
        yield
