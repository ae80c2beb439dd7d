"""Whether other words are the response misheard or mistyped.

How near is near enough depends on what was heard. Nonsense needs only to be close, since nobody
meant it. A real word must be closer. A rival, which a player could have meant, gets no allowance.
"""

from functools import lru_cache

from rapidfuzz.distance import OSA, Hamming, Postfix, Prefix

from hostless.judge.answers.intent import signs_of_own_answer
from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.numbers import digits
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes, sound_likeness

# Bars for `closeness`, and what moves them.
_NONSENSE = 0.62
_ON_ITS_OWN = 0.82
"""The bar for words taken as the response's without regard to those around them."""
_SIGN_OF_INTENT = 0.08
_WARINESS = 0.07
_SUPPORT = 0.17
"""How far the bar drops when the response's other words were heard around the doubtful ones."""
_PER_SOUND, _LONG_SOUND = 0.008, 8
"""How the bar rises for a long phrase, of which a recogniser rarely mangles every part."""
_OTHER_PART, _SHORTEST_PART = 0.7, 5

_WORTH_WEIGHING = 0.25
_CHANCE = 0.2
"""Sounds that any two phrases are likely to share, which matters most to short ones."""
_BLUR, _SHORTEST_BLURRED = 0.3, 3
_LETTERS_FOR_A_TYPO = 5
_LONG_WORD = 8
_SWALLOWED = {"a": "uh", "an": "un", "and": "un"}


def same(heard: Words, wanted: Words) -> bool:
    """Whether two phrases are the same but for word breaks or a plural."""
    short, long = sorted(("".join(heard), "".join(wanted)), key=len)
    if short == long:
        return bool(short) and digits(heard) == digits(wanted)
    plurals = [f"{short}s"]
    if short.endswith(("s", "x", "z", "ch", "sh", "o")):
        plurals.append(f"{short}es")
    if short.endswith("y"):
        plurals.append(f"{short[:-1]}ies")
    return len(short) > 2 and long in plurals


def are_homophones(heard: Words, wanted: Words) -> bool:
    """Whether two phrases sound so alike that no recogniser could tell: ladder and latter."""
    a, b = _sound(heard), _sound(wanted)
    if a == b:
        return bool(a)
    if len(a) != len(b) or len(a) < _SHORTEST_BLURRED or a[0] != b[0] or digits(heard + wanted):
        return False
    return Hamming.distance(a, b) == 1 and (1 - confusability(a, b)) * len(a) <= _BLUR


@lru_cache(maxsize=4096)
def alike(heard: Words, wanted: Words) -> bool:
    """Whether two phrases are near enough to be the same words, whatever is around them."""
    if same(heard, wanted) or are_homophones(heard, wanted):
        return True
    if digits(heard) or digits(wanted):
        return False
    if _is_typo(heard, wanted) or closeness(heard, wanted) >= _ON_ITS_OWN:
        return not knowledge.is_known(heard) and not could_be_meant(heard, wanted)
    return False


def misheard(heard: Words, wanted: Words, given: frozenset[str], *, wary: bool = False) -> bool:
    """Whether the words are the response misheard. Only those that differ are weighed.

    Words that were `given` away are half the support, since a wrong answer has them too.
    Be `wary` when either side is only a piece of the whole: pieces match by chance more often.
    """
    said, meant = _differences(heard, wanted)
    if not (said and meant):
        return said == meant
    if alike(said, meant):
        return True
    if digits(said) and (digits(meant) or len(said) == 1):
        return False
    score, shared = closeness(said, meant), {*wanted} - {*meant} - SMALL_WORDS
    supported = not given.issuperset(shared)
    bar = _NONSENSE + _WARINESS * wary - _SUPPORT * (supported or bool(shared) / 2)
    bar += _PER_SOUND * min(max(len(_sound(meant)) - _LONG_SOUND, 0), _LONG_SOUND)
    if len(meant) < len(wanted) and _are_given_names(said, meant):
        return _consonants(said) == _consonants(meant)
    if score < bar or _other_compound(said, meant):
        return False
    if could_be_meant(said, meant):
        return supported and score >= _ON_ITS_OWN
    is_word = _is_word(said)
    signs_of_intent = (
        is_word or bool(digits(meant)),
        is_word and supported,
        # A recogniser knows a plain word, and so would probably have heard it.
        is_word and knowledge.is_plain(meant),
        _is_full_name(heard),
    )
    # A wrong answer often has the right one's ending, and recognisers split more than they join.
    hints = (said[-1][-3:] == meant[-1][-3:], len(said) < len(meant))
    signs = sum(signs_of_intent) + sum(hints) / 2
    if meant == wanted:
        signs += signs_of_own_answer(said, meant)
    return score >= bar + _SIGN_OF_INTENT * signs


def could_be_meant(heard: Words, wanted: Words) -> bool:
    """Whether these words are a rival answer, or too rare a word to be heard by accident."""
    is_rare = len(heard) == 1 and len(heard[0]) >= _LONG_WORD + lexicon.commonness(heard[0])
    return (
        _are_given_names(heard, wanted)
        or (is_rare and knowledge.are_different(heard, wanted))
        or knowledge.are_rivals(heard, wanted)
    )


def closeness(heard: Words, wanted: Words) -> float:
    """How close two phrases sound, up to 1. A recogniser's spelling says little."""
    if sound_likeness(" ".join(heard), " ".join(wanted)) < _WORTH_WEIGHING:
        return 0
    a, b = _sound(heard), _sound(wanted)
    return confusability(a, b) - _CHANCE / max(len(a), len(b))


def _sound(words: Words) -> str:
    """A phrase's phonemes, with small words swallowed: "rock and roll" is "rock un roll"."""
    if len(words) > 1 and max(map(len, words)) > 1:
        words = tuple(_SWALLOWED.get(word, word) for word in words)
    return phonemes(" ".join(words))


def _is_typo(heard: Words, wanted: Words) -> bool:
    a, b = "".join(heard), "".join(wanted)
    allowed = (len(b) + 1) // (_LETTERS_FOR_A_TYPO + 1) or sorted(a) == sorted(b)
    return OSA.distance(a, b) <= allowed


def _is_word(heard: Words) -> bool:
    """Whether text is a real word. Almost any two or three letters are some abbreviation."""
    return heard[0] not in ARTICLES and len(heard[0]) > 2 and knowledge.is_known(heard)


def _is_full_name(heard: Words) -> bool:
    return len(heard) == 2 and lexicon.is_given_name(heard[0]) and knowledge.is_known(heard[1:])


def _are_given_names(heard: Words, wanted: Words) -> bool:
    return len(heard) == len(wanted) == 1 and all(map(lexicon.is_given_name, heard + wanted))


def _consonants(name: Words) -> list[str]:
    """A name's consonants, which its spellings share: Brian and Bryan."""
    return [letter for letter in name[0] if letter not in "aeiouyhw"]


def _other_compound(heard: Words, wanted: Words) -> bool:
    """Whether two words are different compounds: nutcracker is not firecracker misheard."""
    a, b = "".join(heard), "".join(wanted)
    start, end = Prefix.similarity(a, b), Postfix.similarity(a, b)
    for shared in range(max(start, end), _SHORTEST_PART - 1, -1):
        cut, rest = (
            (slice(shared), slice(shared, None))
            if start > end
            else (slice(-shared, None), slice(-shared))
        )
        if len(a[rest]) > 2 and len(b[rest]) > 2 and knowledge.is_known((a[cut],)):
            return closeness((a[rest],), (b[rest],)) < _OTHER_PART
    return False


def _differences(heard: Words, wanted: Words) -> tuple[Words, Words]:
    while heard and wanted and alike(heard[:1], wanted[:1]):
        heard, wanted = heard[1:], wanted[1:]
    while heard and wanted and alike(heard[-1:], wanted[-1:]):
        heard, wanted = heard[:-1], wanted[:-1]
    return heard, wanted
