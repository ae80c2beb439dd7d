"""The digits that are left once dates and amounts have been read."""

import re

from hostless.speech.reading.numbers.amounts import UNIT
from hostless.speech.reading.numbers.words import amount, digits, in_pairs, ordinal, plural
from hostless.speech.reading.patterns import (
    NUMBER,
    SET_PAIRS,
    after,
    any_of,
    before,
    last_word,
    next_word,
    vocabulary,
)

_TELEPHONE = re.compile(r"(?<![\d-])(?:1-)?(?:\d{3}-){1,2}\d{3}[1-9](?![\d-])")
_CHAIN = re.compile(r"(?<![\d-])\d{1,4}(?:-\d{1,4}){2,9}(?!\d)")
_SET_PAIR = re.compile(rf"\b{any_of(SET_PAIRS)}\b")
_ORDINAL = re.compile(r"(?<!\d)(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:st|nd|rd|th)(?=s?\b)")
_DIGITS = re.compile(rf"({NUMBER}|\d+)(s\b|ers?\b)?")
_NAMES = {"911": "nine one one", "007": "double oh seven", "411": "four one one"}
_NUMBERED = vocabulary("boeing room flight route highway interstate fahrenheit area porsche")
_COUNTED = vocabulary(
    """acres bytes days degrees feet islands men meters miles pages people percent points pounds
    steps times tons votes words yards years"""
)


def ranges(text: str) -> str:
    """Put the marks in ranges, scores and ratios into words. Digits stay, as a unit may follow."""
    text = _TELEPHONE.sub(lambda found: ", ".join(map(_dialled, found[0].split("-"))), text)
    text = _CHAIN.sub(lambda found: found[0].replace("-", ", "), text)
    text = _SET_PAIR.sub(lambda found: found[0].replace("-", " "), text)
    text = re.sub(rf"(\d(?: ?{UNIT})?) ?[xX\u00d7] ?(?=\d)", r"\1 by ", text)
    text = re.sub(r"(?<=\d)(?::| : +)(?=[\d_])", _verse_or_ratio, text)
    return re.sub(r"(?:(?<=[\d%])|(?<=\d(?:st|nd|rd|th)))(?:-(?=\d)| +- +(?=[\d_]))", " to ", text)


def _dialled(group: str) -> str:
    return "eight hundred" if group == "800" else digits(group, "oh")


def _verse_or_ratio(found: re.Match[str]) -> str:
    return ", " if re.search(r"\b[A-Z][a-z]{2,}\.?\s\d+$", before(found)) else " to "


def numbers(text: str) -> str:
    text = _ORDINAL.sub(lambda found: _apart(found, ordinal(int(found[1].replace(",", "")))), text)
    text = re.sub(r"(?<=\d)\.(?=\d{1,9}\.\d)|(?<=\.\d)\.(?=\d)", " point ", text)
    return _DIGITS.sub(_number, text)


def _number(found: re.Match[str]) -> str:
    words = _words(found)
    if found[2]:
        words = plural(words) if found[2] == "s" else words.removesuffix("e") + found[2]
    return _apart(found, words)


def _words(found: re.Match[str]) -> str:
    written = found[1]
    if re.fullmatch(r"\.[1-9]\d\d?", written) and _is_a_calibre_or_average(found):
        return in_pairs(int(written[1:]))
    if not written.isdigit() or next_word(found) in _COUNTED:
        return amount(written)
    if written in _NAMES:
        return _NAMES[written]
    if re.fullmatch(r"0\d+|\d{5,}(?<!00)", written):
        return digits(written, "oh")
    is_label = (
        last_word(found).lower() in _NUMBERED
        or re.search(r"[A-Z]$|[A-Za-z](?<!over)(?<!under)-$", before(found))
        or re.match(r"[A-Z]\b| ?k\b", after(found))
        or re.fullmatch(r"7\d7", written)
    )
    is_paired = len(written) == 4 or (len(written) == 3 and is_label)
    return in_pairs(int(written)) if is_paired else amount(written)


def _is_a_calibre_or_average(found: re.Match[str]) -> bool:
    nearby = before(found) + after(found)
    return bool(re.search(r"(?i)\b(?:bat|hit|average|calib|magnum|colt|special|pistol)", nearby))


def _apart(found: re.Match[str], words: str) -> str:
    """Add spaces so that the words do not run into letters beside the digits, as in H2O."""
    left = " " if before(found)[-1:].isalnum() else ""
    right = " " if re.match(r"(?!s\b)\w", after(found)) else ""
    return left + words + right
