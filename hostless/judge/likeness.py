"""How close two spellings are, allowing for what recognisers and hurried typists do."""

import re
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from hostless.judge.numbers import in_letters
from hostless.judge.words import Words

_RESPELLINGS = tuple(
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"^[kgp](?=n)|^w(?=r)|^p(?=s)|(?<=m)[bn]$", ""),
        (r"ph", "f"),
        (r"ight", "ite"),
        (r"c(?=[eiy])|z", "s"),
        (r"ch(?=r)|c(?!h)|q", "k"),
        (r"x", "ks"),
        (r"(?<=[gkrw])h", ""),
        (r"e[ae]|ie|e?y", "i"),
        (r"oo|ou|ew", "u"),
        (r"([a-z])\1+", r"\1"),
    )
)
# Short words that differ at all are usually different things: Iran and Iraq, Monet and Manet.
_LETTERS_FOR_A_SLIP = 6
_LETTERS_FOR_MISHEARING = 8


@lru_cache(maxsize=4096)
def respell(words: Words) -> str:
    """One spelling for letters that are said alike, run together since word breaks are unheard."""
    text = "".join(in_letters(words))
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    return text


def likeness(heard: Words, wanted: Words) -> float:
    """From 0 to 100."""
    return fuzz.ratio(respell(heard), respell(wanted))


def same(heard: Words, wanted: Words) -> bool:
    """The same but for word breaks or a plural."""
    short, long = sorted(("".join(heard), "".join(wanted)), key=len)
    if short == long:
        return bool(short)
    plurals = [f"{short}s"]
    if short.endswith(("s", "x", "z", "ch", "sh", "o")):
        plurals.append(f"{short}es")
    if short.endswith("y"):
        plurals.append(f"{short[:-1]}ies")
    return len(short) > 2 and long in plurals


def alike(heard: Words, wanted: Words) -> bool:
    """Near enough to be the same words, misheard or mistyped."""
    if same(heard, wanted):
        return True
    a, b = respell(heard), respell(wanted)
    letters = max(len(a), len(b))
    if a == b:
        return letters > 1
    if letters < _LETTERS_FOR_A_SLIP:
        return False
    edits = OSA.distance(a, b)
    if letters >= _LETTERS_FOR_MISHEARING and edits <= letters / 5:
        return True
    if _consonants(a) == _consonants(b):
        return edits <= letters / 3 and abs(len(a) - len(b)) <= 1
    dropped_or_swapped = len(a) != len(b) or sorted(a) == sorted(b)
    return edits == 1 and a[0] == b[0] and dropped_or_swapped


def _consonants(text: str) -> str:
    """Recognisers miss vowels most, and confuse consonants made in the same way."""
    return re.sub("[aeiou]", "", text).translate(str.maketrans("bdgvm", "ptkfn"))
