"""Dry runs of pip for other systems and Pythons than this one."""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from bootstrap.commands import ROOT
from bootstrap.environment import PINS
from bootstrap.support import OLDEST, Target

# --platform chooses wheels, but pip would still evaluate markers for the machine that it runs on.
_PIP_ELSEWHERE = """
import json, sys
from pip._vendor.packaging import markers
there = markers.default_environment() | json.loads(sys.argv.pop(1))
markers.default_environment = there.copy
from pip._internal.cli.main import main
sys.exit(main())
"""
_NO_WHEEL = ["docopt"]
"""Packages of pure Python that come only as source. pip takes only wheels for another system."""


def main() -> None:
    targets = [target for target in OLDEST if set(sys.argv[1:]) <= set(_row(target))]
    if not targets:
        sys.exit("Give words from one of these:\n" + "\n".join(" ".join(_row(t)) for t in OLDEST))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    to_run = project["project"]["dependencies"] + project["build-system"]["requires"]
    to_test = to_run + project["project"]["optional-dependencies"]["test"]
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip", "--quiet"]
        # A recent pip reads each wheel's metadata without downloading the wheel.
        subprocess.check_call([*pip, "install", "--target", scratch, "pip>=25.3"])
        subprocess.check_call([*pip, "wheel", "--no-deps", "-c", PINS, "-w", scratch, *_NO_WHEEL])
        for target in targets:
            row = _row(target)
            for purpose, wanted in (("run", to_run), ("test", to_test)):
                resolves = _dry_run(target, wanted, Path(scratch))
                row.append(f"{purpose}: {'ok' if resolves else 'FAILED'}")
                failed |= not resolves
            print(*row, sep="\t", flush=True)
    sys.exit(failed)


def _dry_run(target: Target, wanted: list[str], scratch: Path) -> bool:
    python = _dotted(target.python)
    markers = {
        "sys_platform": target.system,
        "platform_system": {"win32": "Windows"}.get(target.system, target.system.title()),
        "os_name": "nt" if target.system == "win32" else "posix",
        "platform_machine": target.machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
        "implementation_version": f"{python}.0",
    }
    command = [sys.executable, "-c", _PIP_ELSEWHERE, json.dumps(markers), "install", "--quiet"]
    command += ["--dry-run", "--ignore-installed", "--only-binary=:all:", "--target=unused"]
    command += [f"--constraint={PINS}", "--find-links=.", f"--python-version={python}"]
    command += [f"--platform={tag}" for tag in _platform_tags(target)]
    return subprocess.call([*command, *wanted], cwd=scratch, stdout=sys.stderr) == 0


def _platform_tags(target: Target) -> list[str]:
    if target.system == "win32":
        return [f"win_{target.machine.lower()}"]
    if target.system == "darwin":
        return [f"macosx_{target.release[0]}_0_{target.machine}"]
    glibcs = [f"manylinux_2_{minor}" for minor in range(target.release[1], 4, -1)]
    return [f"{glibc}_{target.machine}" for glibc in (*glibcs, "manylinux2014")]


def _row(target: Target) -> list[str]:
    return [target.system, target.machine, _dotted(target.release), _dotted(target.python)]


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


if __name__ == "__main__":
    main()
