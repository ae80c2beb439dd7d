"""Money, fractions and measures."""

import re

from hostless.speech.reading.numbers.words import amount, cardinal, fraction
from hostless.speech.reading.patterns import (
    DOT,
    NUMBER,
    SET_PAIRS,
    SMALL_WORDS,
    after,
    any_of,
    before,
    last_word,
    next_word,
    table,
    vocabulary,
)

_CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "sen", "sen"),
    "₹": ("rupee", "rupees", "paisa", "paise"),
}
_SCALES = table("k=thousand, m=million, mil=million, b=billion, bn=billion, bil=billion")
_MONEY = re.compile(
    rf"""(?P<sign>[$£€¥₹])\ ?(?P<sum>{NUMBER})(?:-(?P=sign)?(?P<upto>{NUMBER}))?
        (?:[ -]?(?P<scale>(?a:thousand|[mb]illion|trillion|[mb]il|(?<=\d)(?:k|m|bn?)))\b
            (?:(?<=il){DOT})?)?
        (?:\ (?:dollars|pounds|euros)\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
_PRICED = vocabulary(
    "bet bill bills budget clue clues coin coins deal fine home note notes prize question ticket"
)
_FRACTION = re.compile(
    r"(?<![\d/])(?<!\d[.,])(?:(\d{1,3})[ -](?=\d\d?/\d))?(\d{1,3})/(\d{1,3}(?:,000){0,2}|1000)"
    r"(?:(?:st|nd|rd|th)s?\b)?(?![\d/])"
)
_UNITS = table(
    """ft=foot, yd=yard, yds=yard, mi=mile, lb=pound, lbs=pound, oz=ounce, fl oz=fluid ounce,
    fl. oz=fluid ounce, gal=gallon, qt=quart, tsp=teaspoon, tbsp=tablespoon, km=kilometer,
    cm=centimeter, mm=millimeter, nm=nanometer, kg=kilogram, mg=milligram, ml=milliliter, hr=hour,
    hrs=hour, min=minute, mins=minute, sec=second, secs=second, yr=year, yrs=year, pts=point,
    mph=mile per hour, m.p.h=mile per hour, km/h=kilometer per hour, kph=kilometer per hour,
    m/s=meter per second, km/s=kilometer per second, mpg=mile per gallon, hz=hertz, khz=kilohertz,
    mhz=megahertz, ghz=gigahertz, kw=kilowatt, kwh=kilowatt-hour, kb=kilobyte, mb=megabyte,
    gb=gigabyte, tb=terabyte, db=decibel, hp=horsepower, m=meter, g=gram, in=inch, ¢=cent"""
)
UNIT = any_of(_UNITS.keys() - {"in"})
_PLURALS = table("foot=feet, inch=inches, horsepower=horsepower")
_MEASURE = re.compile(
    rf"(?<![A-Za-z])({NUMBER}|half|quarters?|[mb]illion)([ -]?)((?:[Ss]quare|sq|cubic|cu\.?) )?"
    rf"((?ai:{any_of(_UNITS.keys() - {'m', 'g', 'in'})})|[mg](?!\.[a-z])|in(?=\.[ ,;][^A-Z]))"
    rf"(?![\w']){DOT}?( squared)?"
)
_HEIGHT = re.compile(r"(?<![\d'])(\d\d?)' ?(\d\d?)(?:\"|''|(?![\w']))")
_DEGREES = re.compile(r" ?(?:°|(?<=\d )degrees(?= [CF]\b)) ?(?:([CFKNSEW])\b" + DOT + "?)?")
_SCALE_OR_POINT = table("C=Celsius, F=Fahrenheit, K=Kelvin, N=north, S=south, E=east, W=west")


def money(text: str) -> str:
    text = re.sub(r"(?<![^\s(])-(?=[$£€]?\.?\d)(?<![\d%] -)", "minus ", text)
    return _MONEY.sub(_money, text)


def _money(found: re.Match[str]) -> str:
    unit, units, coin, coins = _CURRENCIES[found["sign"]]
    if _describes(found) or next_word(found).lower() in _PRICED:
        units, coins = unit, coin
    whole, _, decimals = found["sum"].replace(",", "").partition(".")
    scale = (found["scale"] or "").lower()
    if scale or found["upto"] or len(decimals) not in (0, 2):
        sums = " to ".join(amount(each) for each in found.group("sum", "upto") if each)
        return f" {sums} {_SCALES.get(scale, scale)} {units}"
    large, small = int(whole or 0), int(decimals or 0)
    parts = [f"{cardinal(large)} {unit if large == 1 else units}"] if large or not small else []
    if small:
        parts.append(f"{cardinal(small)} {coin if small == 1 else coins}")
    return " " + " and ".join(parts)


def _describes(found: re.Match[str]) -> bool:
    """Whether an amount describes a noun, and so is singular: "a $5 hat", "a 10 ft. pole"."""
    noun = next_word(found).lower()
    if re.match(r"-[a-z]", after(found)):
        return True
    return last_word(found).lower() in ("a", "an", "this") and noun not in {"", *SMALL_WORDS}


def fractions(text: str) -> str:
    return _FRACTION.sub(_fraction, text)


def _fraction(found: re.Match[str]) -> str:
    whole, top, bottom = found[1], int(found[2]), int(found[3].replace(",", ""))
    is_metre = next_word(found).lower() == "time"
    is_a_split = top == bottom or (top + bottom == 100 and top % 5 == 0)
    if is_metre or is_a_split or found[0] in SET_PAIRS:
        return found[0].replace("/", " ")
    if not 0 < top < bottom:
        return found[0].replace("/", " over ")
    words = fraction(top, bottom)
    if not whole:
        return words
    return f"{cardinal(int(whole))} and {re.sub('^one (?![e])', 'a ', words)}"


def feet_and_inches(text: str) -> str:
    text = _HEIGHT.sub(lambda found: f"{found[1]} ft {found[2]} {_inches(found[2])}", text)
    return re.sub(r"(?<=\d)['\"](?!\w)", _foot_or_inch, text)


def measures(text: str) -> str:
    text = _DEGREES.sub(_degrees, text)
    return _MEASURE.sub(_measure, text)


def _inches(number: str) -> str:
    return "inch" if number == "1" else "inches"


def _foot_or_inch(found: re.Match[str]) -> str:
    """Read a mark as feet or inches, unless it closes a quotation or is part of a latitude."""
    earlier = found.string[max(0, found.start() - 200) : found.start()]
    opening = re.search(rf"(?<![\w.,!?]){found[0]}[^{found[0]}]*$", earlier)
    if opening:
        return found[0]
    if "°" in earlier[-10:]:
        return " minutes" if found[0] == "'" else " seconds"
    if found[0] == "'":
        return " ft"
    return " inch" if re.search(r"\b(?:1|(?:an?|this) \S+)$", before(found)) else " inches"


def _degrees(found: re.Match[str]) -> str:
    is_one = last_word(found) == "1" or re.search(r"\b[Aa]n? \d+$", before(found))
    return f" degree{'' if is_one else 's'} {_SCALE_OR_POINT.get(found[1], '')} "


def _measure(found: re.Match[str]) -> str:
    number, link, power, short, squared = found.groups()
    unit, per, rate = _UNITS[short.lower()].partition(" per ")
    is_part = number.startswith(("half", "quarter")) and "and " not in before(found)[-12:]
    is_a_size = link == "-" or (not link and next_word(found) not in {"", *SMALL_WORDS})
    if not (number == "1" or is_a_size or is_part or _describes(found) or unit.endswith("hertz")):
        unit = _PLURALS.get(unit, f"{unit}s")
    shape = "cubic " if power and power.startswith("cu") else "square " if power else ""
    if squared and not per:
        shape, squared = "square ", ""
    count = number if number.isalpha() else amount(number)
    return f"{count} {shape}{unit}{per}{rate}{squared or ''}"
