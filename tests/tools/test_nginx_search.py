"""Getting an nginx, from an apt-get that is a script and gives out packages made here."""

import os
import shutil
import subprocess

import pytest

from tools.bootstrap import nginx

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def offer(tmp_path, monkeypatch):
    """Makes a package. What apt-get is asked goes to `asked`."""
    copy, whole_path = shutil.which("cp"), os.environ["PATH"]
    script = f'echo "$1" >> {tmp_path}/asked; [ "$1" = download ] && {copy} {tmp_path}/$3.deb .'
    write_script(tmp_path / "bin/apt-get", script)
    for program in ("dpkg-deb", "tar"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(nginx, "_SYSTEM", str(tmp_path / "system"))
    monkeypatch.setattr(nginx, "UNPACKED", tmp_path / "unpacked")

    def offer(package, program, body="exit 0"):
        tree = tmp_path / package
        write_script(tree / program, body)
        (tree / "DEBIAN").mkdir(mode=0o755)
        control = f"Package: {package}\nVersion: 1\nArchitecture: all\n"
        (tree / "DEBIAN/control").write_text(control)
        subprocess.run(["dpkg-deb", "--build", tree], env={"PATH": whole_path}, check=True)

    return offer


@pytest.mark.parametrize("package", ["nginx", "nginx-light"])
def test_the_program_is_unpacked_once_and_nothing_is_installed(offer, tmp_path, package):
    offer(package, "usr/sbin/nginx")
    nginx.fetch_unless_found()
    assert nginx.find() == str(tmp_path / "unpacked")
    asked = (tmp_path / "asked").read_text()
    nginx.fetch_unless_found()
    assert (tmp_path / "asked").read_text() == asked
    assert set(asked.split()) <= {"update", "download"}


def test_one_that_does_not_start_is_no_reason_to_stop_the_other_tests(offer, capfd):
    offer("nginx", "usr/sbin/nginx", "exit 127")
    nginx.fetch_unless_found()
    assert nginx.find() is None
    assert "will be skipped" in capfd.readouterr().err
