"""A copy of tools/ in a tiny project that pip can install offline, and in a few seconds."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tools.bootstrap.commands import ROOT

PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling"

[project]
name = "hostless"

[tool.hatch]
"""

# Prints what it was given, and with --wait reports the signal that ends it.
SERVER = """
import json, os, signal, sys
import dependency

def main():
    signal.signal(signal.SIGINT, lambda number, _: sys.exit(100 + number))
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(100 + number))
    told = dict(args=sys.argv[1:], cwd=os.getcwd(), code=__file__, version=dependency.VERSION)
    print(json.dumps(told), flush=True)
    if "--wait" in sys.argv:
        sys.stdin.read()
"""

BACKEND = """
import os, zipfile

def build_editable(folder, *_, **__):
    name, info = "hostless-1-py3-none-any.whl", "hostless-1.dist-info/"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("hostless.pth", os.getcwd())
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: hostless\\nVersion: 1\\n"
                                          "Requires-Dist: dependency\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(info + "entry_points.txt", "[console_scripts]\\nhostless = hostless:main")
        wheel.writestr(info + "RECORD", "")
    return name
"""


def write_wheel(folder, name, version, code):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


class Checkout:
    def __init__(self, folder: Path):
        self.outside = folder
        self.root = folder / "quiz night"
        shutil.copytree(ROOT / "tools", self.root / "tools")
        (self.root / "pyproject.toml").write_text(PROJECT)
        (self.root / "hostless.py").write_text(SERVER)
        self.pin(1)
        wheels = folder / "wheels"
        wheels.mkdir()
        write_wheel(wheels, "hatchling", 1, BACKEND)
        for version in (1, 2):
            write_wheel(wheels, "dependency", version, f"VERSION = {version}")
        self.env = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}

    def pin(self, version):
        (self.root / "tools/pins.txt").write_text(f"dependency=={version}\n")

    def start(self, *args):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, self.root / "tools/run", *args]
        return subprocess.Popen(command, cwd=self.outside, env=self.env, text=True, **pipes)

    def run(self, *args):
        process = self.start(*args)
        out, err = process.communicate(timeout=300)
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path.resolve())
