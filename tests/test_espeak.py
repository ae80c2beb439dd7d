"""Piper installed where espeak cannot open its data."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tools.sound import speech

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses links and Linux's folders")

# Windows hands espeak's UTF-8 path to the system in the ANSI code page. This does so on Linux.
AS_ON_WINDOWS = """
import importlib.machinery as machinery
run = machinery.ExtensionFileLoader.exec_module
def exec_module(self, module):
    run(self, module)
    if module.__name__ == "piper.espeakbridge":
        real = getattr(module.initialize, "real", module.initialize)
        module.initialize = lambda path: real(path.encode().decode("cp1252", "replace"))
        module.initialize.real = real
machinery.ExtensionFileLoader.exec_module = exec_module
"""
JUDGE = "from hostless.judge.sound.sounds import *; print(phonemes('knight') == 'nYt')"


def run_with_piper_in(folder, code, home):
    if not folder.exists():
        folder.mkdir(parents=True)
        (folder / "piper").symlink_to(Path(find_spec("piper").origin).parent)
    # As on Windows, the user's cache is in the same awkward folder, and PROGRAMDATA is not.
    places = {"PYTHONPATH": folder, "XDG_CACHE_HOME": folder, "PROGRAMDATA": home}
    env = os.environ | {name: str(place) for name, place in places.items()}
    done = subprocess.run(
        [sys.executable, "-c", AS_ON_WINDOWS + code], env=env, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().strip()


def test_the_judge_still_hears_homophones(tmp_path):
    assert run_with_piper_in(tmp_path / "José", JUDGE, tmp_path) == "True"


@pytest.mark.slow
def test_a_copy_that_a_cleaner_has_thinned_is_made_whole(tmp_path):
    run_with_piper_in(tmp_path / "José", JUDGE, tmp_path)
    next(tmp_path.glob("hostless-*/*/phontab")).unlink()
    assert run_with_piper_in(tmp_path / "José", JUDGE, tmp_path) == "True"


@pytest.mark.slow
def test_a_voice_still_speaks(tmp_path):
    voice = speech.files()[0]
    code = "from hostless.speech.synthesis import Speaker\n"
    code += f"speaker = Speaker({str(voice)!r})\n"
    code += "print(bool(speaker.say(*speaker.cut('Hello.', 1), 1)))"
    assert run_with_piper_in(tmp_path / "Łódź", code, tmp_path) == "True"
