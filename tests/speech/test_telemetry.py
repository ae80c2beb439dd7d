"""No process sends usage reports."""

import os
import subprocess
import sys

import pytest

SWITCHES = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")
# Prints the switches as they stand when a library that reports is first asked for.
SPY = f"""
import importlib, os, sys
class Spy:
    def find_spec(self, name, *_):
        if name in ("onnxruntime", "huggingface_hub"):
            print(*(os.environ.get(switch) for switch in {SWITCHES}), flush=True)
            os._exit(0)
sys.meta_path.insert(0, Spy())
importlib.import_module(sys.argv[1])
import onnxruntime
"""


@pytest.mark.parametrize(
    "module",
    [
        "hostless.cli",
        "hostless.speech.synthesis",
        "hostless.speech.fetcher",
        "hostless.speech.recogniser.fetcher",
    ],
)
def test_reports_are_off_before_a_library_can_send_one_whatever_was_inherited(module):
    environment = os.environ | dict.fromkeys(SWITCHES, "0")
    command = [sys.executable, "-c", SPY, module]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["1", "1"]


def test_onnxruntime_then_makes_no_device_id(tmp_path):
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(tmp_path))
    inherited = {name: value for name, value in os.environ.items() if name not in SWITCHES}
    command = [sys.executable, "-c", "import hostless.speech.synthesis"]
    subprocess.run(command, env=inherited | homes, check=True)
    assert not [file for file in tmp_path.rglob("*") if file.is_file()]
