import subprocess
import sys

import pytest

from hostless.judge.answers.hearing import are_homophones, could_be_meant, misheard
from hostless.judge.english.words import split
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes, sound_likeness


def test_spelling_and_word_breaks_are_unheard():
    assert phonemes("Knight Rider") == phonemes("nightrider") != phonemes("night owl")


def test_text_is_never_read_as_phonemes_or_commands():
    assert phonemes("[[h@loU]]") == phonemes("h lou")
    assert phonemes("\x01tin\x00 can") == phonemes("tin can")


@pytest.mark.parametrize("text", ["", "?!", "олово", "\ud800"])
def test_what_cannot_be_said_is_like_nothing(text):
    assert sound_likeness(text, text) == 0


def test_the_judge_loads_no_speech_model():
    code = "import sys, hostless.judge as j; j.warm_up(); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert {"numpy", "onnxruntime"}.isdisjoint(run.stdout.split())


def test_likely_mistakes_cost_less():
    same, voiced, moved, unlike = (
        confusability(phonemes(word), phonemes("pat")) for word in ("pat", "bat", "cat", "sat")
    )
    assert 1 == same > voiced > moved > unlike


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [("thyme", "time", True), ("ladder", "latter", True), ("goat", "coat", False)],
)
def test_homophones(a, b, expected):
    assert are_homophones(split(a), split(b)) is expected


@pytest.mark.parametrize(
    ("heard", "wanted", "expected"),
    [("Gambia", "Zambia", True), ("Harry", "Larry", True), ("Zampia", "Zambia", False)],
)
def test_only_real_things_could_be_meant(heard, wanted, expected):
    assert could_be_meant(split(heard), split(wanted)) is expected


@pytest.mark.parametrize(
    ("heard", "wanted", "expected"),
    [
        ("Kilimon charo", "Kilimanjaro", True),
        ("Amelia air heart", "Amelia Earhart", True),
        ("Amelia Bloomer", "Amelia Earhart", False),
        ("woodcutter", "stonecutter", False),
    ],
)
def test_only_what_differs_is_weighed(heard, wanted, expected):
    assert misheard(split(heard), split(wanted), frozenset()) is expected
