import json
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


@pytest.mark.parametrize("script", ["run", "test", "lint", "pin"])
def test_an_old_python_is_told_so(script):
    done = run_after("sys.version_info = (3, 10, 0)", ROOT, script)
    assert done.returncode == 1
    assert done.stderr.startswith("Hostless needs Python 3.11 or later")


def test_a_python_without_ensurepip_is_told_what_to_install(checkout):
    done = run_after("sys.modules['ensurepip'] = None", checkout.root, "run")
    assert done.returncode == 1
    assert "apt install python3-venv" in done.stderr
    assert "Traceback" not in done.stderr
