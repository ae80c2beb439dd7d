"""Output that is redirected, to which Windows gives a narrow code page."""

import os
import subprocess
import sys

import pytest


def run(*arguments):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "hostless", *arguments]
    return subprocess.run(command, env=env, capture_output=True)


def test_standard_output_is_utf8(tmp_path):
    file = tmp_path / "cities.csv"
    rows = "".join(f"Łódź,{n}00,City number {n} of Poland,Łódź {n}\n" for n in range(1, 6))
    file.write_text("category,value,clue,response\n" + rows, encoding="utf-8")
    done = run("clues", "check", file)
    assert (done.returncode, "Łódź".encode() in done.stdout) == (0, True), done.stderr


@pytest.mark.slow
def test_standard_error_is_utf8(tmp_path):
    assert "Łódź".encode() in run("clues", "check", tmp_path / "Łódź.csv").stderr
