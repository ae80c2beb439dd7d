"""Signs that words were heard just as they were said, and so are an answer of their own.

A recogniser that fails writes scraps, nonsense or everyday words, and mostly keeps the rhythm.
It seldom lands on a name or a rare noun, least of all one with another beat or another start.
"""

from hostless.judge.english import dictionary, knowledge, lexicon
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words
from hostless.judge.sound.confusion import beats, start_alike
from hostless.judge.sound.sounds import phonemes

_EVERYDAY_USES = 3


def signs_of_own_answer(said: Words, meant: Words) -> float:
    """Count the signs that words are an answer of their own. A weak sign is part of one."""
    heard, wanted = phonemes(" ".join(said)), phonemes(" ".join(meant))
    other_rhythm = beats(heard) != beats(wanted)
    other_shape = other_rhythm + (not start_alike(heard, wanted))
    if knowledge.is_known(said):
        is_rare = lexicon.commonness(" ".join(said)) < _EVERYDAY_USES
        return other_shape + is_rare / 2 if knowledge.is_noun(said) else 0
    joined = "".join(said)
    if said[0] not in ARTICLES and dictionary.has(joined):
        return other_shape + (1.5 if dictionary.has_name(joined) else 0.5)
    # No list has every name, so what is in neither may still be one.
    could_be_name = other_rhythm if len(said) == 1 else all(map(_is_whole_word, said))
    return could_be_name / 3


def _is_whole_word(word: str) -> bool:
    is_scrap = len(word) < 3 or word in SMALL_WORDS
    return not is_scrap and (knowledge.is_known((word,)) or dictionary.has(word))
