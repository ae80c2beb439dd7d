"""How words sound, and how near two sounds are to a recogniser."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from types import ModuleType

from rapidfuzz.distance import Levenshtein

from hostless.espeak import data_folder, piper_folder
from hostless.judge.english.words import data_file

_LONGEST_TEXT = 120
_LONGEST_WORD = 30
"""The most characters in a word. Nobody says more, and espeak's buffers are of fixed size."""
_ESPEAK_IN_USE = threading.Lock()
PHONEMES = data_file("phonemes.toml")
_SAID_ALIKE = str.maketrans(*PHONEMES["said_alike"])
_COARSER = [str.maketrans(*ear) for ear in PHONEMES["coarser"]]


@lru_cache(maxsize=4096)
def phonemes(text: str) -> str:
    """One letter for each sound, without stress or word breaks, which recognisers do not keep."""
    # Only letters and digits reach espeak, which reads [[this]] as phonemes.
    plain = unicodedata.normalize("NFKD", text[:_LONGEST_TEXT].lower())
    words = re.findall(r"[a-z]+|[0-9]+", re.sub("['\u2019\u0300-\u036f]", "", plain))
    return re.sub(r"(.)\1+", r"\1", "".join(_say(word[:_LONGEST_WORD]) for word in words))


def distance(a: str, b: str) -> float:
    """Count the sounds that differ. A pair that is easily confused counts as a fraction of one."""
    edits = Levenshtein.distance(a, b)
    edits += sum(Levenshtein.distance(a.translate(ear), b.translate(ear)) for ear in _COARSER)
    return edits / (1 + len(_COARSER))


@lru_cache(maxsize=8192)
def _say(word: str) -> str:
    with _ESPEAK_IN_USE:
        espeak = _espeak()
        said = "".join(clause for clause, *_ in espeak.get_phonemes(word))
    said = re.sub(r"\(.*?\)|[\u02c8\u02cc\u02d0\u02b2\u0303\s]", "", said)
    for sounds, letter in PHONEMES["one_letter_each"]:
        said = said.replace(sounds, letter)
    return said.translate(_SAID_ALIKE)


@cache
def _espeak() -> ModuleType:
    """Load only Piper's espeak extension: importing `piper` would load onnxruntime and numpy."""
    bridge = PathFinder.find_spec("piper.espeakbridge", [str(piper_folder())])
    if bridge is None or bridge.loader is None:
        raise ModuleNotFoundError("The judge needs the phonemiser that comes with piper-tts.")
    espeak = module_from_spec(bridge)
    bridge.loader.exec_module(espeak)
    espeak.initialize(str(data_folder()))
    espeak.set_voice("en-us")
    return espeak
