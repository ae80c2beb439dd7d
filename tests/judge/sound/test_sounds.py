import subprocess
import sys

import pytest

from hostless.judge.sound.confusion import confusability, evidence
from hostless.judge.sound.sounds import phonemes


def test_spelling_and_word_breaks_are_unheard():
    assert phonemes("Knight Rider") == phonemes("nightrider") != phonemes("night owl")


def test_text_is_never_read_as_phonemes_or_commands():
    assert phonemes("[[h@loU]]") == phonemes("h lou")
    assert phonemes("\x01tin\x00 can") == phonemes("tin can")


@pytest.mark.parametrize("text", ["", "?!", "олово", "\ud800"])
def test_what_cannot_be_said_has_no_sound(text):
    assert phonemes(text) == ""


def test_the_judge_loads_no_speech_model():
    code = "import sys, hostless.judge as j; j.warm_up(); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert {"numpy", "onnxruntime"}.isdisjoint(run.stdout.split())


def test_likely_mistakes_cost_less():
    same, voiced, moved, unlike = (
        confusability(phonemes(word), phonemes("pat")) for word in ("pat", "bat", "cat", "sat")
    )
    assert 1 == same > voiced > moved > unlike


def test_evidence_grows_with_what_is_heard_and_falls_with_what_is_not():
    wanted = phonemes("Kilimanjaro")
    whole, most, other = (
        evidence(phonemes(words), wanted) for words in ("Kilimanjaro", "kill a man jar", "teapot")
    )
    assert whole > most > 0 > other
