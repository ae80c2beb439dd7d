"""Things to say to the shipped clues. They are for timing: nobody has labelled them."""

import random
from functools import cache

from msgspec.structs import replace

from hostless import folders
from hostless.cli.trying.cases import AnswerCase
from hostless.clues import Clue
from hostless.judge.english.words import LONGEST_TEXT
from hostless.library.packs.pack import read_pack

from .spoken import ways_to_say

_CONFUSED = ("aeiou", "bp", "dt", "gk", "fv", "sz", "mn", "lr")
_NON_LATIN = ("東京タワー", "Лев Толстой", "القاهرة", "Αθήνα", "नई दिल्ली", "🎉🎉🎉")
_ODD_CASES = 120


@cache
def clues() -> list[tuple[str, Clue]]:
    """The shipped clues, each with its category's title."""
    return [
        (category.title, clue)
        for file in sorted(folders.CLUES.glob("*.toml"))
        for category in read_pack(file).categories
        for clue in category.clues
    ]


def ordinary_cases() -> list[AnswerCase]:
    """Each clue answered rightly, misheard, wrongly, and wrongly with four more guesses."""
    chance = random.Random(0)
    responses = [ways_to_say(clue.response)[0] for _, clue in clues()]
    cases = []
    for at, (title, clue) in enumerate(clues()):
        right, wrong = responses[at], responses[at - 1]
        misheard = f"what is {_mishear(right, chance)}"
        guesses = tuple(f"what is {_mishear(wrong, chance)}" for _ in range(4))
        cases += [
            _case(title, clue, f"what is {right}"),
            _case(title, clue, misheard),
            _case(title, clue, f"what is {wrong}"),
            replace(_case(title, clue, f"what is {wrong}"), alternatives=guesses),
        ]
    return cases


def odd_cases() -> dict[str, list[AnswerCase]]:
    """Odd answers, such as words on both sides of the length at which the judge stops reading."""
    chance = random.Random(0)
    ramble = " ".join(clue.text for _, clue in chance.sample(clues(), 200))
    odd = {
        "empty": ("", " ", "?", "..."),
        "longest_read": [ramble[at : at + LONGEST_TEXT] for at in range(0, 4000, 200)],
        "very_long": (ramble, "a" * 100_000, "9" * 100_000),
        "non_latin": _NON_LATIN,
    }
    asked = chance.sample(clues(), _ODD_CASES)
    return {
        kind: [_case(title, clue, chance.choice(texts)) for title, clue in asked]
        for kind, texts in odd.items()
    }


def _case(title: str, clue: Clue, said: str) -> AnswerCase:
    return AnswerCase(clue.response, said, title, clue.text, clue.accept, clue.prompt, clue.reject)


def _mishear(words: str, chance: random.Random) -> str:
    """Swap one letter for a like one, and put in a stray word break."""
    swaps = [
        words[:at] + other + words[at + 1 :]
        for at, letter in enumerate(words)
        for group in _CONFUSED
        if letter in group
        for other in group.replace(letter, "")
    ]
    swapped = chance.choice(swaps or [words])
    split = chance.randint(0, len(swapped))
    return f"{swapped[:split]} {swapped[split:]}".strip()
