"""Which systems are told that Hostless cannot be installed, and what the others are pinned to."""

import tomllib
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from tools.bootstrap import support
from tools.bootstrap.commands import ROOT
from tools.bootstrap.environment import PINS


@pytest.mark.parametrize(
    ("system", "machine", "release", "minor", "build", "need"),
    [
        ("linux", "x86_64", "glibc 2.28", 11, "", None),
        ("linux", "aarch64", "glibc 2.41", 14, "", None),
        ("linux", "x86_64", "glibc 2.27", 11, "", "glibc 2.28"),
        ("linux", "x86_64", "musl 3.0", 14, "", "not Alpine"),
        ("linux", "x86_64", " ", 12, "", "not Alpine"),
        ("linux", "riscv64", "glibc 2.41", 13, "", "x86-64 or ARM64"),
        ("linux", "aarch64", "glibc 2.36", 11, "32-bit", "64-bit Python"),
        ("linux", "x86_64", "glibc 2.36", 13, "free-threaded", "ordinary Python"),
        ("linux", "x86_64", "glibc 2.36", 11, "pypy", "ordinary Python"),
        ("darwin", "arm64", "13.0", 13, "", None),
        ("darwin", "arm64", "26.1", 14, "", None),
        ("darwin", "x86_64", "10.16", 11, "", None),
        ("darwin", "arm64", "13.7.1", 14, "", "Python 3.11 to 3.13"),
        ("darwin", "x86_64", "15.2", 14, "", "Python 3.11 to 3.13"),
        ("darwin", "arm64", "12.7", 12, "", "macOS 13"),
        ("win32", "AMD64", "", 14, "win-amd64", None),
        ("win32", "ARM64", "", 13, "win-amd64", None),
        ("win32", "ARM64", "", 13, "win-arm64", "x86-64 Python"),
        ("freebsd14", "amd64", " ", 11, "", "Linux, macOS or Windows"),
    ],
)
def test_a_system_is_told_what_it_lacks(monkeypatch, system, machine, release, minor, build, need):
    fakes = {
        "sys": SimpleNamespace(
            platform=system,
            version_info=(3, minor, 0),
            maxsize=2**31 - 1 if build == "32-bit" else 2**63 - 1,
            implementation=SimpleNamespace(name="pypy" if build == "pypy" else "cpython"),
            argv=["tools/run"],
            exit=support.sys.exit,
        ),
        "platform": SimpleNamespace(
            machine=lambda: machine,
            libc_ver=lambda: release.split(" "),
            mac_ver=lambda: [release],
            release=lambda: "22.6.0",
        ),
        "sysconfig": SimpleNamespace(
            get_platform=lambda: build,
            get_config_var={"Py_GIL_DISABLED": build == "free-threaded"}.get,
        ),
    }
    for name, fake in fakes.items():
        monkeypatch.setattr(support, name, fake)
    if need:
        with pytest.raises(SystemExit, match=f"^Hostless needs .*{need}"):
            support.check()
    else:
        assert support.check() is None


def test_the_package_asks_for_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = SpecifierSet(project["requires-python"])
    assert tuple((3, minor) for minor in range(30) if f"3.{minor}" in allowed) == support.PYTHONS


@pytest.mark.parametrize("target", [t for t in support.OLDEST if t.release == (13,)], ids=str)
def test_macos_13_is_pinned_to_the_last_onnxruntime_that_it_has(target):
    python = "{}.{}".format(*target.python)
    there = {"sys_platform": "darwin", "platform_machine": target.machine}
    there |= {"python_version": python, "python_full_version": f"{python}.0"}
    pins = [Requirement(pin) for pin in PINS.read_text().splitlines() if pin.startswith("onnxr")]
    assert [pin.specifier for pin in pins if pin.marker.evaluate(there)] == ["==1.23.2"]
