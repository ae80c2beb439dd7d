import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tools.bootstrap.commands import ROOT


def served(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
def test_it_installs_once_and_again_only_when_the_pins_change(checkout):
    first = served(checkout.run("--data", "my clues"))
    assert first["args"] == ["serve", "--data", "my clues"]
    assert first["cwd"] == str(checkout.outside)
    assert first["version"] == 1

    again = checkout.run()
    assert (again.returncode, again.stderr) == (0, "")

    # An install that fails leaves what was there.
    keepsake = checkout.root / ".venv/keepsake"
    keepsake.touch()
    checkout.pin(3)
    failed = checkout.run()
    assert failed.returncode == 1
    assert "Could not install the packages" in failed.stderr

    checkout.pin(2)
    assert served(checkout.run())["version"] == 2
    assert keepsake.exists()


@pytest.mark.slow
def test_a_half_made_copied_or_cut_off_environment_is_made_again(checkout):
    (checkout.root / ".venv/bin").mkdir(parents=True)
    served(checkout.run())

    checkout.root = shutil.copytree(checkout.root, checkout.outside / "copy", symlinks=True)
    assert served(checkout.run())["code"] == str(checkout.root / "hostless.py")

    (checkout.root / ".venv/install-unfinished").touch()
    next((checkout.root / ".venv").rglob("dependency.py")).unlink()
    assert served(checkout.run())["version"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("pin", [1, 3], ids=["installed", "failed"])
def test_another_pythons_environment_is_made_again(checkout, pin):
    checkout.pin(pin)
    checkout.run()
    packages = next((checkout.root / ".venv").rglob("site-packages"))
    (packages / "other.pth").write_text("import sys; sys.version = '3.15.0' + sys.version[6:]")
    checkout.pin(1)
    served(checkout.run())
    assert not (packages / "other.pth").exists()


@pytest.mark.slow
def test_it_starts_in_a_folder_whose_name_the_locale_lacks(checkout):
    checkout.root = checkout.root.rename(checkout.outside / "Łódź")
    # As on Windows, file names are Unicode, while .pth files and output are in a narrow encoding.
    checkout.env |= {"LC_ALL": "C", "PYTHONUTF8": "1", "PYTHONIOENCODING": "cp1252"}
    assert served(checkout.run())["code"] == str(checkout.root / "hostless.py")
    assert checkout.run().stderr == ""


def test_a_tools_redirected_output_is_utf8():
    become = "from bootstrap.commands import *; become(sys.executable, '-c', 'print(chr(321))')"
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    said = subprocess.check_output([sys.executable, "-c", become], cwd=ROOT / "tools", env=env)
    assert said.decode().strip() == "Ł"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.slow
def test_two_started_together_install_once_and_each_server_gets_its_signal(checkout):
    servers = {number: checkout.start("--wait") for number in (signal.SIGINT, signal.SIGTERM)}
    said = ""
    for number, server in servers.items():
        with server:
            assert server.stdout.readline(), server.stderr.read()
            server.send_signal(number)
            assert server.wait(timeout=60) == 100 + number
            said += server.stderr.read()
    assert said.count("Installing pinned packages") == 1


def run_after(setup, root, script):
    tools = root / "tools"
    code = f"import runpy, sys; {setup}; runpy.run_path({script!r})"
    return subprocess.run([sys.executable, "-c", code], cwd=tools, capture_output=True, text=True)


@pytest.mark.parametrize("minor", [10, 15])
@pytest.mark.parametrize("script", ["run", "test", "lint", "pin"])
def test_a_python_too_old_or_too_new_is_told_so(checkout, script, minor):
    done = run_after(f"sys.version_info = (3, {minor}, 0)", checkout.root, script)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Hostless needs Python 3.11 to 3.14 and this is 3.{minor},")


@pytest.mark.parametrize("script", ["run", "test"])
def test_another_system_gets_one_sentence_before_anything_is_installed(checkout, script):
    done = run_after("sys.maxsize = 2**31 - 1", checkout.root, script)
    assert (done.returncode, done.stderr.count("\n"), "32-bit" in done.stderr) == (1, 1, True)
    assert not (checkout.root / ".venv").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="uses a shell script for apt-get")
@pytest.mark.parametrize(("user", "told"), [(0, "apt-get install -o"), (1000, "sudo apt-get")])
def test_the_tests_get_debians_venv_module_or_name_the_command(checkout, tmp_path, user, told):
    (tmp_path / "apt-get").write_text('#!/bin/sh\necho apt-get "$@"')
    (tmp_path / "apt-get").chmod(0o755)
    setup = f"import os; os.environ['PATH'] = {str(tmp_path)!r}; os.geteuid = lambda: {user}"
    done = run_after(f"{setup}; sys.modules['ensurepip'] = None", checkout.root, "test")
    assert any(told in line and line.endswith("python3-venv") for line in done.stderr.splitlines())


def test_a_python_without_ensurepip_is_told_what_to_install(checkout):
    done = run_after("sys.modules['ensurepip'] = None", checkout.root, "run")
    assert done.returncode == 1
    assert "apt install python3-venv" in done.stderr
    assert "Traceback" not in done.stderr
