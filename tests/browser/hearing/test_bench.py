"""A short run of the hearing benchmark."""

import json

import numpy
import pytest
import soundfile

from tests.tools.test_benches import bench
from tools.sound.samples import RATE
from tools.sound.speech import speech


@pytest.mark.slow
def test_it_gives_each_recordings_words_and_times_a_ruling(sound_requirements, tmp_path):
    soundfile.write(tmp_path / "answer.ogg", speech(0.3, "What is Jupiter?", 0.5), RATE)
    soundfile.write(tmp_path / "silence.wav", numpy.zeros(RATE), RATE)
    cases = [{"audio": "answer.ogg", "answer": "Jupiter"}, {"audio": "silence.wav"}]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    figures = bench("hearing", "--cases", str(tmp_path / "cases.jsonl"), "--live", "1", "--small")
    answer, silence = figures["heard"]
    assert "jupiter" in answer["words"].lower()
    assert silence == {"words": "", "alternatives": []}
    assert figures["speech_end_to_ruling_ms"]["p50"] > 0
