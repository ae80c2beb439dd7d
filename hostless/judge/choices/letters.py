"""The letters that label a clue's choices, and the words that name them."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

_HOMOPHONES = {
    "A": ("ay", "aye", "eh"),
    "B": ("be", "bee", "bea"),
    "C": ("see", "sea", "cee", "si"),
    "D": ("dee", "de", "di"),
    "E": ("ee", "he"),
    "F": ("ef", "eff"),
    "G": ("gee", "jee"),
    "H": ("aitch", "haitch"),
    "I": ("eye",),
    "J": ("jay",),
    "K": ("kay",),
    "O": ("oh", "owe"),
}
_LONE_CAPITAL = re.compile(r"(?<![\w.'\u2019])[A-Z](?![^\W\d]|[.'\u2019])")
"""The letter in "Vitamin C" or "B12", but not an initial."""


def letters(choices: Sequence[str]) -> str:
    """The choices' letters, or none if "C" could as well mean one of the choices themselves."""
    given = ascii_uppercase[: len(choices)]
    clash = any(_letter_in(choice) in set(given) for choice in choices)
    return "" if clash or len(given) < len(choices) else given


def by_letter(choices: Sequence[str]) -> dict[str, str]:
    """The choice that each letter means: the one that it labels, or else the one that holds it."""
    if given := letters(choices):
        return dict(zip(given, choices, strict=True))
    held = {choice: _letter_in(choice) for choice in choices}
    counts = Counter(held.values())
    return {
        letter: choice
        for choice, letter in held.items()
        if letter and (counts[letter] == 1 or choice == letter)
    }


def letter_named(word: str) -> str | None:
    """The letter that a word is, or that a recogniser writes as this word."""
    word = word.lower()
    named = (one for one in ascii_uppercase if word in (one.lower(), *_HOMOPHONES.get(one, ())))
    return next(named, None)


def is_true_or_false(choices: Sequence[str]) -> bool:
    return sorted(choice.lower() for choice in choices) == ["false", "true"]


def _letter_in(choice: str) -> str | None:
    """The letter that a player might say for a choice. "Both A and B" only refers to others."""
    whole = letter_named(re.sub(r"(?i)^(?:the|an?) |\W", "", choice))
    capitals = _LONE_CAPITAL.findall(choice)
    is_article = choice.startswith("A ")
    return whole or (capitals[0] if len(capitals) == 1 and not is_article else None)
