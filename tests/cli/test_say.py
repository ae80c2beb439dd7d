import subprocess
import sys

import pytest
import soundfile

from hostless.speech.models import gather
from tests.speech.helpers import MIKE


def say(folder, *arguments):
    command = [sys.executable, "-m", "hostless", "say", "--data", folder, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=folder, check=False)


def own(folder, name, text):
    (folder / "voices").mkdir(exist_ok=True)
    (folder / "voices" / name).write_text(text, encoding="utf-8")


@pytest.mark.slow
def test_a_line_is_read_as_in_a_match_and_saved(tmp_path):
    assert "Mike: Rivers, for four hundred dollars." in say(tmp_path, "Rivers, for $400.").stdout
    sound = soundfile.info(tmp_path / "line.mp3")
    assert sound.format == "MP3"
    assert 1 < sound.duration < 4


@pytest.mark.slow
async def test_an_owners_model_name_and_pronunciations_are_used(tmp_path):
    model = (await gather([MIKE.model], lambda: None))[MIKE.model]
    own(tmp_path, "gene.toml", f"name = 'Jo'\nmodel = '{model}'")
    own(tmp_path, "pronunciations.toml", "[respellings]\nZorb = 'zorbee'")
    result = say(tmp_path, "Here comes Zorb!", "--voice", "Gene", "--out", "jo.WAV")
    assert "Jo: Here comes zorbee!" in result.stdout
    assert soundfile.info(tmp_path / "jo.WAV").format == "WAV"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([" "], "no words"),
        (["la " * 999], "more than 2,000 characters"),
        (["Hello.", "--out", "line.ogg"], ".mp3 or .wav"),
        (["Hello.", "--out", "absent/line.mp3"], "no folder"),
        (["Hello.", "--voice", "gene"], "broken.onnx could not be loaded"),
    ],
)
def test_a_failure_names_its_cause(tmp_path, arguments, cause):
    own(tmp_path, "gene.toml", "model = 'broken.onnx'")
    own(tmp_path, "broken.onnx", "not a model")
    own(tmp_path, "broken.onnx.json", "{}")
    result = say(tmp_path, *arguments)
    assert result.returncode == 1
    assert cause in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.glob("line.*"))
