"""Written text to the words that a host would say."""

import re
import unicodedata

from num2words import num2words

from hostless.speech.reading.pronunciations import Pronunciations, shipped

_CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
}
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
_MONEY = re.compile(
    r"""(?P<minus>(?<!\S)[-\u2212])?
        (?P<sign>[$£€])
        (?P<whole>[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?![0-9])
        (?:\.(?P<decimals>[0-9]+))?
        (?:[ -]?(?P<scale>thousand|[mb]illion|trillion|(?<=[0-9])(?:k|m|bn?))\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
_BLANK = re.compile(r"_{2,}|(?<!\w)_(?!\w)")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_NUMERAL = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})")
_SHOUTED_LETTERS = 5  # Fewer capitals in a row than this are more likely initials, like UCLA.


def spoken(text: str, pronunciations: Pronunciations | None = None) -> str:
    """What to hand the voice, or "" if there is nothing to say.

    >>> spoken("SALT & PEPPER for $200")
    'salt and pepper for two hundred dollars'
    """
    for step in (_plain, _unshouted, _money, _symbols):
        text = step(text)
    text = (pronunciations or shipped()).apply(text)
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""


def _plain(text: str) -> str:
    """Piper reads [[ ]] as raw phonemes, and espeak takes commands from control characters."""
    if not text.isprintable():
        text = "".join(map(_printable, text))
    return re.sub(r"[][]", " ", unicodedata.normalize("NFC", text)).replace("\u2019", "'")


def _printable(character: str) -> str:
    if character.isprintable():
        return character
    # A soft hyphen or a joiner sits inside a word; anything else parts two.
    return "" if unicodedata.category(character) == "Cf" else " "


def _unshouted(text: str) -> str:
    """The voice spells out IT and US, which is right for initials and wrong in a title."""
    runs: list[list[re.Match[str]]] = [[]]
    for word in _WORD.finditer(text):
        if word[0].isupper():
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
    shouted = {
        word.start()
        for run in runs
        if sum(len(word[0]) for word in run) >= _SHOUTED_LETTERS
        for word in run
        if not _needs_capitals(word[0])
    }
    return _WORD.sub(lambda word: word[0].lower() if word.start() in shouted else word[0], text)


def _needs_capitals(word: str) -> bool:
    no_vowel = word.isascii() and not re.search("[AEIOUY]", word)
    return len(word) == 1 or no_vowel or bool(_NUMERAL.fullmatch(word))


def _money(text: str) -> str:
    return _MONEY.sub(lambda found: ("minus " if found["minus"] else "") + _amount(found), text)


def _amount(found: re.Match[str]) -> str:
    unit, units, coin, coins = _CURRENCIES[found["sign"]]
    whole, decimals = int(found["whole"].replace(",", "")), found["decimals"] or ""
    scale = (found["scale"] or "").lower()
    if scale or len(decimals) not in (0, 2):
        point = ["point", *(_number(int(digit)) for digit in decimals)] if decimals else []
        return " ".join([_number(whole), *point, _SCALES.get(scale, scale), units])
    cents = int(decimals or 0)
    parts = [_count(whole, unit, units)] if whole or not cents else []
    if cents:
        parts.append(_count(cents, coin, coins))
    return " and ".join(parts)


def _count(number: int, one: str, many: str) -> str:
    return f"{_number(number)} {one if number == 1 else many}"


def _number(number: int) -> str:
    return str(num2words(number)).replace(",", "").replace(" and ", " ")


def _symbols(text: str) -> str:
    text = _BLANK.sub(" blank ", text).replace("_", " ").replace("&", " and ")
    return re.sub(r"(?<=blank) +(?=[.,;:!?])", "", text)
