"""Quantities: a whole number phrase as one word, and the values that it may have.

"Three and a half", "3 1/2" and "3.5" each become one word, and those words share a value.
"""

import re
from fractions import Fraction
from functools import lru_cache

from hostless.judge.english.notation import rewritten
from hostless.judge.english.numbers import ORDINALS, in_digits
from hostless.judge.english.words import Words

_PARTS = {name: n for name, n in ORDINALS.items() if n > 2}
_PARTS |= {"half": 2, "halve": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000}
_COUNT = r"\b(?:an?|one|two|three|four|five|six|seven|eight|nine|\d)"
_FRACTION = re.compile(
    rf"(?<!ty )(?<!hundred )(?<!hundred and )(?<!thousand and )"
    rf"(?:({_COUNT}) ({'|'.join(_PARTS)})s?|(?<!\w )half(?= an? (?:dozen|\w+illion)|$))\b"
)
_AMOUNT = (
    r"(?:(?P<whole>\d+) (?:and )?)?(?P<top>\d+) over (?P<bottom>\d+)"
    r"|(?P<units>\d+)? ?point (?P<decimals>\d+(?: \d)*\b)"
    r"|(?P<digits>(?:\d\d? \d\d|\d\d 0 \d|\d(?: \d)+)\b(?! \d\d\b| 0 | over)|\d+)"
)
_QUANTITY = re.compile(rf"(?P<minus>minus )?(?:{_AMOUNT})(?: (?P<scale>dozen|100+))?(?![^ ])")
_WORD = re.compile(rf"(?:^|(?<= ))(?:{_QUANTITY.pattern}|[^ ]+)")
_LONGEST = 40


@lru_cache(maxsize=1024)
def with_quantities(words: Words) -> Words:
    """Put each number in digits, and make one word of a quantity: ("minus 3 over 4",)."""
    text = _FRACTION.sub(_as_ratio, " ".join(words))
    text = rewritten(" ".join(in_digits(tuple(text.split()))), "amounts")
    return tuple(found[0].strip() for found in _WORD.finditer(text))


@lru_cache(maxsize=1024)
def values(word: str) -> frozenset[str]:
    """What a quantity may mean, or nothing for another word. "19 84" is 1984, or 19 and 84."""
    found = _QUANTITY.fullmatch(word)
    if not found or len(word) > _LONGEST:
        return frozenset((word,) if found else ())
    groups = re.findall(r"\d+", word)
    amounts = []
    if found["top"] and int(found["bottom"]):
        amounts = [int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))]
        # Without its "one", "a fifth" is as likely the 5th.
        amounts += [Fraction(found["bottom"])] * (found["top"] == "01" and found["bottom"] != "02")
    elif found["decimals"]:
        amounts = [Fraction(f"{found['units'] or 0}.{found['decimals'].replace(' ', '')}")]
    elif found["digits"]:
        first, *rest = found["digits"].split()
        amounts = [Fraction(first + "".join(rest))]
        amounts += [Fraction(first)] * (rest == ["00"])  # A recogniser writes "2:00" for two.
    scale = int((found["scale"] or "1").replace("dozen", "12")) * (-1 if found["minus"] else 1)
    one_by_one = [" ".join(groups)] * (len(groups) > 1 and scale == 1 and not found["decimals"])
    return frozenset((word, *one_by_one, *(str(amount * scale) for amount in amounts)))


def is_year(word: str) -> bool:
    return any(re.fullmatch(r"[12]?\d{3}", value) for value in values(word))


def _as_ratio(fraction: re.Match[str]) -> str:
    """A leading 0 keeps a number from being read with the next: "half million" is no 2 million."""
    top = "01" if fraction[1] in (None, "a", "an") else fraction[1]
    return f"{top} over 0{_PARTS[fraction[2] or 'half']}"
