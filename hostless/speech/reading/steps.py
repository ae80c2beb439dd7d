"""The order in which a text is turned into speech."""

from functools import lru_cache

from hostless.speech.reading import brackets, capitals, plain, symbols
from hostless.speech.reading.abbreviations import abbreviations
from hostless.speech.reading.gaps import gaps
from hostless.speech.reading.guides import guides
from hostless.speech.reading.numbers import amounts, arithmetic, dates, digits, mathematical_signs
from hostless.speech.reading.numbers.roman import numerals
from hostless.speech.reading.pronunciations import Pronunciations, shipped

# Each step needs what a later one removes: stops, capitals, then digits, then signs.
_STEPS = (
    plain.without_markup,
    plain.plain_characters,
    gaps,
    brackets.without_directions,
    guides,
    symbols.ornaments,
    capitals.unshouted,
    mathematical_signs.from_keyboard,
    arithmetic.expressions,
    arithmetic.powers,
    abbreviations,
    brackets.asides,
    numerals,
    capitals.initials,
    symbols.sentences,
    dates.dates,
    dates.times,
    amounts.money,
    dates.years,
    amounts.feet_and_inches,
    amounts.fractions,
    digits.ranges,
    amounts.measures,
    digits.numbers,
    mathematical_signs.in_words,
    symbols.signs,
    symbols.punctuation,
)
_LINES_REMEMBERED = 4096
_LONGEST_REMEMBERED = 1000


def spoken(text: str, pronunciations: Pronunciations | None = None) -> str:
    """What to hand the voice, or "" if there is nothing to say.

    >>> spoken("SALT & PEPPER for $200")
    'Salt and Pepper for two hundred dollars'
    """
    read = _remembered if len(text) <= _LONGEST_REMEMBERED else _read
    return read(text, pronunciations or shipped())


def _read(text: str, pronunciations: Pronunciations) -> str:
    for step in _STEPS:
        text = step(text)
    return pronunciations.apply(text) if any(map(str.isalpha, text)) else ""


_remembered = lru_cache(_LINES_REMEMBERED)(_read)
