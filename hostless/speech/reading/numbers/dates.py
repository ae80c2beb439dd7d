"""Dates, times of day, decades and spans of years."""

import re

from hostless.speech.reading.numbers.words import cardinal, in_pairs, ordinal, plural, two_digits
from hostless.speech.reading.patterns import after, any_of, last_word

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_MONTH = any_of(_MONTHS)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_ALONE = r"(?<![\w$£€/])(?<!\d[,.:-])"
_END = r"(?![\w%]|[,.:/]\d)"
_ERA = r"(?:B\.C(?:\.E)?|A\.D|C\.E|BC)\b"
_MONTH_DAY = re.compile(rf"\b({_MONTH}) ({_DAY})(?:(-| & | and | to | or )({_DAY}))?{_END}")
_DAY_MONTH = re.compile(rf"{_ALONE}(?:(?:[Tt]he )?({_DAY})) ({_MONTH})\b(?! \d\d?\b)")
_SLASHED = re.compile(rf"{_ALONE}(1[0-2]|0?[1-9])/({_DAY})/(\d{{4}}|\d\d){_END}")
_YEARLESS = re.compile(
    rf"(?<=\b[Oo]n )(?!9/11)(1[0-2]|0?[1-9])/({_DAY}){_END}(?! (?:of|an?|acres?|time)\b|-)"
)
_ISO = re.compile(rf"{_ALONE}(\d{{4}})-(1[0-2]|0[1-9])-({_DAY}){_END}")
_TIME = re.compile(r"(?<!\d)(\d{1,3}):(\d\d)(?::(\d\d))?(?!\d|,\d{3})")
_SPAN = re.compile(rf"{_ALONE}(1\d{{3}}|20\d\d)(?: ?[-—] ?(?=\d{{4}})|[-/]'?)(\d{{4}}|\d\d){_END}")
_OF_AN_ERA = re.compile(
    rf"{_ALONE}(\d{{1,4}})(?:(?:-| - | to )(\d{{1,4}}))? ?(?={_ERA})|(?<=A\.D )(\d{{3}}){_END}"
)
_DECADE = re.compile(rf"{_ALONE}'?(\d{{1,3}}0)'?s\b")
_SHORT_YEAR = re.compile(r"(?<![\w'])'(\d\d)(?![\d'])")


def dates(text: str) -> str:
    text = re.sub(r"(?<=\b\d{4}) (?=\d)", ", ", text)
    text = _SLASHED.sub(lambda found: _date(found[1], found[2], found[3]), text)
    text = _YEARLESS.sub(lambda found: f"{_MONTHS[int(found[1]) - 1]} {found[2]}", text)
    text = _ISO.sub(lambda found: _date(found[2], found[3], found[1]), text)
    text = _MONTH_DAY.sub(_month_and_day, text)
    return _DAY_MONTH.sub(lambda found: f"the {ordinal(int(found[1]))} of {found[2]}", text)


def _date(month: str, day: str, year: str) -> str:
    return f"{_MONTHS[int(month) - 1]} {ordinal(int(day))}, {_year(year)}"


def _month_and_day(found: re.Match[str]) -> str:
    month, first, link, last = found.groups()
    until = f"{link.replace('-', ' to ')}{ordinal(int(last))}" if last else ""
    return f"{month} {ordinal(int(first))}{until}"


def times(text: str) -> str:
    """Put times of day into words, with Bible verses and race times, which are said alike."""
    text = re.sub(r"(?<=\d) ?([ap])m\b", lambda found: f" {found[1].upper()}.M", text)
    text = re.sub(r"(?<=:\d\d)-(?=\d)", " to ", text)
    return _TIME.sub(_time, text)


def _time(found: re.Match[str]) -> str:
    hour, rest = int(found[1]), [int(part) for part in found.groups()[1:] if part]
    if rest != [0]:
        return " ".join([cardinal(hour), *map(two_digits, rest)]) + " "
    if re.match(r" ?(?:[AP]\.?M\b|o'clock|noon|midnight)", after(found)):
        return f"{cardinal(hour)} "
    return cardinal(hour) + (" o'clock" if 0 < hour <= 12 else " hundred")


def years(text: str) -> str:
    """Put eras, spans and decades into words. A lone year is left, as it may be an amount."""
    text = re.sub(r"(?<=\d0s)-(?='?\d)", " to ", text)
    text = _OF_AN_ERA.sub(_of_an_era, text)
    text = _SPAN.sub(_span, text)
    text = _DECADE.sub(_decade, text)
    return _SHORT_YEAR.sub(lambda found: _year(found[1]), text)


def _of_an_era(found: re.Match[str]) -> str:
    return " to ".join(in_pairs(int(year)) for year in found.groups() if year) + " "


def _span(found: re.Match[str]) -> str:
    link = "and" if last_word(found).lower() == "between" else "to"
    return f"{_year(found[1])} {link} {_year(found[2])}"


def _decade(found: re.Match[str]) -> str:
    words = in_pairs(int(found[1])) if int(found[1]) else "aught"
    return plural(words.removeprefix("one ") if found[1] in ("100", "1000") else words)


def _year(written: str) -> str:
    return two_digits(int(written)) if len(written) == 2 else in_pairs(int(written))
