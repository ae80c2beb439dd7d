"""The largest clues and answers that the limits allow, in shapes that make a judge work hard."""

import random
import re
import string
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

import msgspec

from hostless.cli.trying.cases import AnswerCase
from hostless.games import GAMES
from hostless.games.settings import MOST_SEATS_IN_TEAMS
from hostless.library.packs.pack import MAX_CLUE, MAX_FORMS, MAX_RESPONSE, MAX_TITLE
from hostless.protocol import messages
from hostless.show.seats.names import LONGEST_NAME

from . import shipped

_Piece = Callable[[random.Random], str]
"""Draws the next few words of a text."""

_LONGEST_ANSWER: int = msgspec.json.schema(messages.Words)["maxLength"]
_MOST_ALTERNATIVES: int = msgspec.json.schema(messages.Alternatives)["maxItems"]
_MOST_PLAYERS = max(MOST_SEATS_IN_TEAMS, *(g.settings_type.most_players for g in GAMES.values()))
_ANSWER_LENGTHS = (40, MAX_RESPONSE, _LONGEST_ANSWER)
"""A judge may dismiss the longest answer unread, so shorter ones can cost it more."""
_NUMBER_WORDS = ("two", "nineteen", "forty", "hundred", "thousand", "and a half", "third", "XIV")
_TALK = ("um", "what is", "I think it's", "come on", "no wait", "or", "hang on", "is it", "sorry")


def cases() -> dict[str, list[AnswerCase]]:
    """For each shape, answers of each length: spoken, spoken after a prompt, and typed."""
    chance = random.Random(0)
    return {name: list(_cases(piece, chance)) for name, piece in _SHAPES.items()}


def _cases(piece: _Piece, chance: random.Random) -> Iterator[AnswerCase]:
    for length, way in product(_ANSWER_LENGTHS, ("spoken", "prompted", "typed")):
        forms = [_text(piece, chance, MAX_RESPONSE) for _ in range(1 + 3 * MAX_FORMS)]
        said, earlier, *alternatives = (
            _near_miss(chance.choice(forms), _text(piece, chance, length))
            for _ in range(2 + _MOST_ALTERNATIVES)
        )
        yield AnswerCase(
            answer=forms[0],
            accept=tuple(forms[1::3]),
            prompt=tuple(forms[2::3]),
            reject=tuple(forms[3::3]),
            category=_text(piece, chance, MAX_TITLE),
            clue=_text(piece, chance, MAX_CLUE),
            said=said,
            alternatives=() if way == "typed" else tuple(alternatives),
            earlier=earlier if way == "prompted" else None,
            via="typed" if way == "typed" else "voice",
            after=_text(piece, chance, MAX_CLUE),
            names=tuple(_text(_name, chance, LONGEST_NAME) for _ in range(_MOST_PLAYERS)),
        )


def _text(piece: _Piece, chance: random.Random, length: int) -> str:
    """Pieces up to the length. None is cut, since an open bracket could end the reading early."""
    text = piece(chance)[:length]
    while len(longer := f"{text} {piece(chance)}") <= length:
        text = longer
    return text


def _near_miss(form: str, other: str) -> str:
    """The other text with every second word from the form: too like it to dismiss at a glance."""
    words = other.split()
    borrowed = form.split()[: len(words)]
    words[1 : len(borrowed) : 2] = borrowed[1::2]
    return " ".join(words)[: len(other)]


@cache
def _vocabulary(pattern: str) -> list[str]:
    text = " ".join(f"{clue.text} {clue.response}" for _, clue in shipped.clues())
    return sorted(set(re.findall(pattern, text)))


def _word(chance: random.Random) -> str:
    return chance.choice(_vocabulary(r"\b[a-z]{3,}\b"))


def _name(chance: random.Random) -> str:
    return chance.choice(_vocabulary(r"\b[A-Z][a-z]{2,}\b"))


def _letters(chance: random.Random, count: int) -> str:
    return "".join(chance.choices(string.ascii_lowercase, k=count))


_SHAPES: dict[str, _Piece] = {
    "words": _word,
    "names": _name,
    "one_word_repeated": lambda chance: chance.choice(("banana", "bananas", "bandana")),
    "letters": lambda chance: _letters(chance, 1),
    "nonsense": lambda chance: _letters(chance, 7),
    "long_nonsense": lambda chance: _letters(chance, 29),
    "digits": lambda chance: str(chance.randrange(10 ** chance.randint(1, 9))),
    "number_words": lambda chance: chance.choice(_NUMBER_WORDS),
    "sums": lambda chance: f"{chance.randrange(99)}{chance.choice('x²/.:')}{chance.choice('+-=')}",
    "lists": lambda chance: _name(chance) + chance.choice((",", ",", " and", " &")),
    "choices": lambda chance: _word(chance) + chance.choice((" or", " /")),
    "brackets": lambda chance: f"{_word(chance)} ({chance.choice(('', 'or '))}{_word(chance)})",
    "talk": lambda chance: f"{chance.choice(_TALK)} {_word(chance)}",
}
