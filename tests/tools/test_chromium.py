"""The search for a browser, on a PATH that holds only scripts made here."""

import os
import shutil
import sys

import pytest

from tools.bootstrap import chromium

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's places and shell")

COPY = shutil.which("cp")


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DEBIAN_FRONTEND", "noninteractive")
    monkeypatch.delenv(chromium.SETTING, raising=False)

    def write(name, body="echo Chromium 1"):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return str(path)

    return write


def test_the_setting_comes_before_the_path(script, monkeypatch):
    script("chromium")
    chosen = script("my browser")
    monkeypatch.setenv(chromium.SETTING, chosen)
    assert chromium.find("python") == chosen


def test_a_wrong_setting_is_an_error_rather_than_ignored(script, monkeypatch):
    script("chromium")
    monkeypatch.setenv(chromium.SETTING, "typo")
    with pytest.raises(chromium.NoChromium, match="HOSTLESS_CHROMIUM is 'typo'"):
        chromium.find("python")


def test_a_browser_that_does_not_start_is_passed_over(script):
    script("chromium", "exit 1")
    edge = script("microsoft-edge")
    assert chromium.find("python") == edge


def test_root_installs_with_apt(script, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    installed = tmp_path / "chromium"
    script("apt-get", f'[ "$1" = install ] && {COPY} {script("package")} {installed}')
    assert chromium.find_or_install(script("python", "exit 1")) == str(installed)


def test_anyone_else_gets_playwrights(script, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    package, download = script("package"), tmp_path / "download"
    script("apt-get", f"{COPY} {package} {tmp_path / 'chromium'}")
    python = script("python", f'[ "$3" = install ] && {COPY} {package} {download}; echo {download}')
    assert chromium.find_or_install(python) == str(download)


def test_when_nothing_installs_it_says_what_to_do(script):
    with pytest.raises(chromium.NoChromium, match="Install Chromium, Chrome or Edge"):
        chromium.find_or_install(script("python", "exit 1"))
