"""The resident memory that the judge's data adds to a process."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from hostless.judge.english import dictionary, knowledge
from hostless.judge.sound import sounds

from ..figures import Figures
from . import shipped


def added_in_fresh_process() -> Figures:
    """Measure each part once it is loaded and given the shipped words, so its caches count."""
    words = {word for _, clue in shipped.clues() for word in f"{clue.text} {clue.response}".split()}
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_added, sorted(words)).result()


def _added(words: list[str]) -> Figures:
    return {
        "lexicon": _growth(lambda word: knowledge.is_kind_of((word,), ("thing",)), words),
        "dictionary": _growth(dictionary.has, words),
        "phonemiser": _growth(sounds.phonemes, words),
    }


def _growth(look_up: Callable[[str], object], words: list[str]) -> float:
    process = psutil.Process()
    before = process.memory_info().rss
    for word in words:
        look_up(word)
    return round((process.memory_info().rss - before) / 1e6, 1)
