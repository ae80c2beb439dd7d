"""Roman numerals: a ruler's is an ordinal, a sequel's a cardinal, and many are only letters."""

import re

from hostless.speech.reading.numbers.words import cardinal, in_pairs, ordinal
from hostless.speech.reading.patterns import after, before, next_word, vocabulary

_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_WELL_FORMED = re.compile(r"M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_CANDIDATE = re.compile(r"(?<![\w'.-])[IVXLCDM]{1,15}(?!\w|'(?![sS]\b)|\.[A-Z]|&)")
_RULERS = vocabulary(
    """abdullah adrian afonso ahmed albert alexander alexius alfonso amenhotep antiochus artaxerxes
    baldwin bayezid benedict boniface boris carl carlos casimir catherine celestine charles
    christian clement cleopatra conrad constantine cyrus darius david edmund edward elizabeth eric
    faisal felipe ferdinand francis françois franz frederick frederik fuad george gregory gustaf
    gustav gustavus haakon harald harold hassan henri henry hussein innocent isabella ivan james
    joão john joseph juan julius justinian kamehameha khosrow leo leonidas leopold louis ludwig
    malcolm manuel margaret margrethe martin mary maximilian mehmed menelik michael moctezuma
    mohammed montezuma muhammad murad napoleon napoléon nebuchadnezzar nicholas olaf olav osman otto
    paul pedro pepi peter philip philippe pius ptolemy rainier rama rameses ramesses ramses richard
    robert rudolf sargon selassie selim seti sigismund sixtus stephen suleiman theodosius thutmose
    umberto urban valdemar victor emmanuel vladimir wilhelm willem william xerxes"""
)
_FORENAMES = _RULERS | vocabulary(
    """adlai andrew arthur benjamin cornelius daniel davis donald douglas frank hank harry lloyd
    oscar samuel sam thomas thurston walter"""
)
_RANKS = vocabulary(
    "king queen pope emperor empress czar tsar kaiser pharaoh sultan shah prince duke earl count"
)
_COUNTED = vocabulary(
    """war bowl part pt act scene chapter book volume vol episode title article amendment canto
    psalm phase stage type class division level section appendix vatican sputnik apollo gemini
    saturn voyager explorer mark rocky fantasy wrestlemania olympiad numeral"""
)
_AFTER_THE_PRONOUN = vocabulary(
    "am have do don think know love want can say see hope feel need like guess presume thank"
)
_BOOKS = vocabulary("Kings Samuel Chronicles Corinthians Thessalonians Timothy")


def is_numeral(word: str) -> bool:
    """Whether a word is a Roman numeral. A short one with C, D or M is likely not: MIX, DC."""
    return bool(re.fullmatch("[IVXL]+|.{5,}", word) and _WELL_FORMED.fullmatch(word))


def numerals(text: str) -> str:
    text = re.sub(r"\b(?:WW|W\.W\.) ?(II|I|2|1)\b", r"World War \1", text, flags=re.IGNORECASE)
    text = re.sub(r"\b(World Wars?) I (&|and|or) II\b", r"\1 1 \2 2", text)
    return _CANDIDATE.sub(_numeral, text)


def _numeral(found: re.Match[str]) -> str:
    numeral = found[0]
    is_quoted = before(found).endswith('"') and after(found).startswith('"')
    if is_quoted or not _WELL_FORMED.fullmatch(numeral):
        return numeral
    value = _value(numeral)
    *_, first, second, name = ["", "", "", *re.split(r'[ "(—-]', before(found).removesuffix(" "))]
    earlier = {first.lower(), second.lower()}
    if second.lower() == "super" and name.lower() == "bowl":
        return cardinal(value)
    if not is_numeral(numeral) or numeral == "L":
        return numeral
    if value > 1000:
        return in_pairs(value)
    if next_word(found) in _BOOKS and value <= 2:
        return ordinal(value)
    if len(numeral) == 1 and _is_only_a_letter(found, name, earlier):
        return numeral
    if name.lower() in _COUNTED:
        return cardinal(value)
    if name[:1].isupper() and name[-1].isalpha():
        if name.lower() in _RULERS or earlier & _RANKS or _is_an_heir(numeral, earlier):
            return f"the {ordinal(value)}"
        return numeral if len(numeral) == 1 or numeral in ("XL", "XX", "XXX") else cardinal(value)
    if name == "the" and numeral not in ("I", "V", "X", "IV", "XL", "XX", "XXX"):
        return ordinal(value)
    return numeral if numeral in ("I", "V", "X", "IV", "XL", "XXX") else cardinal(value)


def _is_only_a_letter(found: re.Match[str], name: str, earlier: set[str]) -> bool:
    if not name[:1].isupper() and name not in ("war", "act", "type"):
        return True
    if name.lower() == "war":
        return "world" not in earlier
    if found[0] == "I":
        return name == "act" or next_word(found).lower() in _AFTER_THE_PRONOUN
    is_initial = re.match(r"\. (?!The|He|It|This)[A-Z]|-[a-zA-Z]", after(found))
    return bool(is_initial) or (name, found[0]) == ("Malcolm", "X")


def _is_an_heir(numeral: str, earlier: set[str]) -> bool:
    """Whether a numeral follows a person's full name, as in "Robert Griffin III"."""
    return numeral in ("II", "III", "IV") and bool(earlier & _FORENAMES)


def _value(numeral: str) -> int:
    values = [_VALUES[letter] for letter in numeral]
    return sum(-v if v < later else v for v, later in zip(values, [*values[1:], 0], strict=True))
