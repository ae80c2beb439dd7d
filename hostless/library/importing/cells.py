"""Cleaning a cell's text, and reading it as a value, a round, a date, or yes or no."""

import html
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache

from hostless.clues import Level
from hostless.layout import ANY_ROUND, FINAL_ROUND, MOST_ROUNDS
from hostless.library.importing import markup

LIST = "\x1f"
"""What stands between the items of a cell that holds a list."""
LATER_ROUND = -4
"""A round under the heading "Final", which is the Final only if it has one clue."""
ROUND_TITLE = re.compile(r"round ?\d+", re.I)
DIFFICULTIES = {"very easy": 0, "easy": 1, "medium": 2, "normal": 2, "moderate": 2, "hard": 3}
DIFFICULTIES |= {"difficult": 3, "very hard": 4, "expert": 4}
_LEVELS: dict[str, Level] = dict.fromkeys(("children", "child", "kids", "junior"), "children")
_LEVELS["hard"] = "hard"

_YES = "yes y true t 1 x on exact exactly strict required oui vrai sí si verdadero sim ja wahr"
_TICKS = "\u2713 \u2714 \u2611 \u2705 \u00d7"
_NO = "no n false f 0 off none null n/a - \u2013 \u2014 \u2610 non faux falso não nein nee falsch"
_FLAGS = dict.fromkeys(f"{_YES} {_TICKS}".split(), True) | dict.fromkeys(["", *_NO.split()], False)
_APOSTROPHES = "'\u2018\u2019"
_LONGEST = 5000
"""The most of a cell that is read. It is far more than any clue, and bounds the cost."""
# A lone tag that was escaped is what its clue is about, but a pair around words is styling.
_STYLED = re.compile(r"<(i|b|u|em|strong|p)>([^<>]+)</\1>", re.I)
_BOLD = re.compile(r"(?<![\w*)])\*\*(?=[^\s*])([^*]+)(?<=\S)\*\*(?![\w*(])")
# How a spreadsheet is stopped from making a number of a cell. '76 is a year, and stays.
_AS_TEXT = re.compile(r"""="([^"]+)"|'(\d|\d{3,})""")
_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]\w{1,30});", re.I)
_ESCAPED = re.compile(r"""\\{1,3}(["']|(?<=<\\)/)""")
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff]"
)
# Excel opens UTF-8 as if it were Windows-1252, and so makes two or more characters of one, the
# second of which may become a space. ftfy is too slow to be given every cell that has an accent.
_MAYBE_GARBLED = re.compile(r"[^\0-\x7f]{2}|[\x80-\x9fÂÃ]")
_PHRASED = re.compile(
    r"(?:\((?=[^()]{5,13}\)))?(?:who|what|where|when)( is| are| was| were|['\u2019]s)"
    r"(?:(?:…|\.{3})?\))?[ .:…]+(.+)",
    re.I,
)
_NUMBER = re.compile(
    r"(?:dd:? ?)?(?:[$£€]|usd)? ?(\d{1,3}(?:[,. '\u2019]\d{3})+|\d{1,9})(?:[.,](\d\d?))?"
    r" ?(?:[$£€]|p\w*|dollars|euros|usd)?(?: ?\(?dd\)?)?"
)
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,20})?[eE]\+?0?[0-8]")
_ROUND = re.compile(
    r"(?:(single|first|double|second|triple|third|finals?|tie ?breaker)? ?(jeopardy)?"
    r" ?(?:round|clue|question)?|(j|dj|tj|fj|f|tb))"
)
_ROUNDS = {"single": 1, "first": 1, "jeopardy": 1, "j": 1, "double": 2, "second": 2, "dj": 2}
_ROUNDS |= {"triple": 3, "third": 3, "tj": 3}
_YEAR = re.compile(r"(?<!\d)(19\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_SHORT_DATE = re.compile(r"\d\d?[-/. ](?:\d\d?|[a-z]{3})[-/. ](\d\d)(?: .*)?", re.I)
_IN_FIGURES = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(?:\d\d){1,2}\b")
_TIME = re.compile(r"[T ]\d\d?:\d\d.*|^[a-z]+day\b|(?<=\d)(?:st|nd|rd|th)\b", re.I)
_DATES = ("%Y %m %d", "%Y%m%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y", "%d %b %y")


def clean(cell: str) -> str:
    text = cell[:_LONGEST]
    if text.startswith(('="', "'")) and (kept := _AS_TEXT.fullmatch(text)):
        text = kept[1] or kept[2]
    if "\\" in text:
        text = _ESCAPED.sub(r"\1", text)
    if "<" in text:
        text = markup.without_tags(text)
    if "**" in text:
        text = _BOLD.sub(r"\1", text)
    if "[" in text:
        text = markup.without_files(text)
    if "&" in text and ";" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)
        text = _STYLED.sub(r"\2", text)
    if not text.isascii() and _MAYBE_GARBLED.search(text):
        import ftfy  # Late, as it is slow to load and seldom needed.

        text = ftfy.fix_encoding(text)
    if not text.isprintable() or "  " in text:
        text = " ".join(_UNSEEN.sub("", text).split())
    return unicodedata.normalize("NFC", text).strip()


@lru_cache(maxsize=1024)
def of_json(value: object) -> str:
    """Turn a JSON value into a cell's text. pandas writes the year 1912 as 1912.0."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def folded(text: str) -> str:
    """Normalise text, for telling whether two cells say the same."""
    return unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").rstrip(". ")


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0][: limit - 1] + "…"


def is_phrased(response: str) -> bool:
    return bool(_PHRASED.fullmatch(response))


def unphrase(response: str, *, always: bool) -> str:
    """Remove a response's "What is". Unless `always`, "What Is Love" is taken for a title."""
    match = _PHRASED.fullmatch(response)
    if match and (always or (match[1].islower() and match[1][0] == " ")):
        return match[2].removesuffix("?").strip()
    return response


def is_wrapped(text: str) -> bool:
    return len(text) > 1 and text[0] in _APOSTROPHES and text[-1] in _APOSTROPHES


@lru_cache(maxsize=1024)
def number(cell: str) -> float | None:
    if _EXPONENT.fullmatch(cell):
        return float(cell)
    match = _NUMBER.fullmatch(" ".join(folded(cell[:40]).split()))
    return float(f"{re.sub('[^0-9]', '', match[1]) or 0}.{match[2] or 0}") if match else None


@lru_cache(maxsize=1024)
def difficulty(cell: str) -> float | None:
    return DIFFICULTIES.get(folded(cell).strip(), number(cell))


@lru_cache(maxsize=64)
def level(cell: str) -> Level | None:
    """Read a category's level. Any other words are the standard one, and an empty cell is none."""
    word = folded(cell).strip()
    return _LEVELS.get(word, "standard") if word else None


@lru_cache(maxsize=64)
def flag(cell: str) -> bool | None:
    """Read a yes or a no, as an empty cell is. None if it is neither."""
    return _FLAGS.get(folded(clean(cell[:40])).removesuffix(" spelling").rstrip("!\ufe0f"))


@lru_cache(maxsize=256)
def round_named(cell: str) -> int:
    words = " ".join(re.findall(r"[^\W_]+", folded(cell[:60])))
    if numbered := re.fullmatch(r"r(?:ound)? ?([0-9]+)", words):
        return _numbered(int(numbered[1]))
    match = _ROUND.fullmatch(words)
    word = match and (match[1] or match[2] or match[3])
    return _ROUNDS.get(word, FINAL_ROUND) if word else ANY_ROUND


@lru_cache(maxsize=256)
def round_of(cell: str) -> int:
    count = number(cell)
    return round_named(cell) if count is None else _numbered(int(count))


def _numbered(count: int) -> int:
    return min(count, MOST_ROUNDS)


def is_year(cell: str) -> bool:
    """Whether a number is likelier a year, which can be a title, than a clue's value."""
    return bool(re.fullmatch(r"1\d(?!00)\d\d|1900|20\d\d", cell))


def is_date(cell: str) -> bool:
    return len(cell) < 30 and number(cell) is None and year(cell) is not None


@lru_cache(maxsize=16384)
def year(date: str) -> int | None:
    """Find the year in a date, whether the day or the month comes first."""
    if match := _YEAR.search(date):
        return int(match[1])
    if match := _SHORT_DATE.fullmatch(date):
        return int(match[1]) + (1900 if int(match[1]) >= 60 else 2000)
    days = number(date)  # A spreadsheet's date that lost its format.
    return int(1900 + (days - 2) / 365.25) if days and 20_000 < days < 70_000 else None


def is_day_first(dates: Iterable[str]) -> bool | None:
    """Whether dates such as 3/1/2004 begin with the day. None if none of them shows it."""
    for match in filter(None, map(_IN_FIGURES.match, dates)):
        if int(match[1]) > 12 or match[2] == ".":
            return True
        if int(match[3]) > 12:
            return False
    return None


def day(date: str, day_first: bool | None) -> str:
    """Write a date as in 2024-01-16. Empty if it names no day, or could mean either of two."""
    if (days := number(date)) and 20_000 < days < 70_000:
        return f"{datetime(1899, 12, 30) + timedelta(days):%Y-%m-%d}"
    words = " ".join(re.findall(r"\w+", _TIME.sub("", date)))
    styles: Iterable[str] = _DATES if len(words) > 7 else ()
    if match := _IN_FIGURES.match(date):
        if day_first is None:
            day_first = int(match[1]) == int(match[3]) or is_day_first([date])
        order = {True: "%d %m", False: "%m %d", None: ""}[day_first]
        styles = (f"{order} %Y", f"{order} %y") if order else ()
    for style in styles:
        with suppress(ValueError):
            return f"{datetime.strptime(words, style).replace(year=year(date) or 0):%Y-%m-%d}"
    return ""
