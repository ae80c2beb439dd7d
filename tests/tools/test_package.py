"""What is built, and what it is pinned to."""

import os
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from contextlib import chdir

import pytest
from hatchling import build
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.bootstrap.commands import ROOT
from tools.bootstrap.environment import PINS

pytestmark = pytest.mark.slow

SHIPPED = ("clues", "voices", "web")


def files(folder):
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and path.name != ".DS_Store"
    }


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The wheel, built from the sdist so that a file missing from either is noticed."""
    folder = tmp_path_factory.mktemp("dist").resolve()
    with chdir(ROOT), tarfile.open(folder / build.build_sdist(str(folder))) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder / "source")
    (source,) = (folder / "source").iterdir()
    with chdir(source), zipfile.ZipFile(folder / build.build_wheel(str(folder))) as wheel:
        wheel.extractall(folder / "wheel")
    return folder / "wheel"


def test_the_wheel_holds_the_code_the_shipped_folders_and_nothing_else(unpacked):
    bundle = {f"_bundle/{name}/{file}" for name in SHIPPED for file in files(ROOT / name)}
    assert files(unpacked / "hostless") == files(ROOT / "hostless") | bundle
    assert [path.name for path in unpacked.iterdir() if path.suffix != ".dist-info"] == ["hostless"]


def test_the_wheel_gives_the_command(unpacked):
    (entry_points,) = unpacked.glob("*.dist-info/entry_points.txt")
    assert "hostless = hostless.cli:main" in entry_points.read_text()


def test_away_from_the_checkout_the_package_finds_its_own_folders(unpacked):
    code = "from hostless.folders import *; print(CLUES, VOICES, WEB, sep='\\n')"
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    found = subprocess.check_output([sys.executable, "-c", code], cwd=unpacked, env=env)
    expected = [unpacked / "hostless/_bundle" / name for name in SHIPPED]
    assert found.decode().splitlines() == list(map(str, expected))
    assert all(folder.is_dir() for folder in expected)


def test_an_editable_install_copies_nothing_that_could_go_stale(tmp_path):
    with chdir(ROOT), zipfile.ZipFile(tmp_path / build.build_editable(str(tmp_path))) as wheel:
        (only,) = [name for name in wheel.namelist() if ".dist-info/" not in name]
    assert only.endswith(".pth")


def test_every_dependency_has_a_pin_that_fits():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    pins = [Requirement(line) for line in PINS.read_text().splitlines() if line[0] != "#"]
    for wanted in (Requirement(line) for group in groups for line in group):
        name = canonicalize_name(wanted.name)
        versions = [exact.version for pin in pins if pin.name == name for exact in pin.specifier]
        assert versions, f"{name} has no pin: run ./tools/pin"
        assert all(version in wanted.specifier for version in versions), "run ./tools/pin"
