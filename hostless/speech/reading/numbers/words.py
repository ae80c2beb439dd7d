"""The ways of saying one number."""

from functools import lru_cache

from num2words import num2words

_MOST_DIGITS = 15


@lru_cache(maxsize=4096)
def cardinal(number: int) -> str:
    return _american(num2words(number))


def ordinal(number: int) -> str:
    return _american(num2words(number, to="ordinal"))


def _american(words: str) -> str:
    return words.replace(",", "").replace(" and ", " ")


def digits(written: str, zero: str = "zero") -> str:
    return " ".join(cardinal(int(digit)) if digit != "0" else zero for digit in written)


def amount(written: str) -> str:
    """A count or a measure, such as "1,250" or "3.14"."""
    whole, _, decimals = written.replace(",", "").partition(".")
    if len(whole) > _MOST_DIGITS:
        return digits(whole + decimals)
    words = [cardinal(int(whole))] if whole else []
    return " ".join([*words, "point", digits(decimals)] if decimals else words)


def in_pairs(number: int) -> str:
    """Say a number in pairs of digits, as for a year, a room or a model: 1905, 747."""
    hundreds, rest = divmod(number, 100)
    if not hundreds or (hundreds % 10 == 0 and rest < 10):
        return cardinal(number)
    return f"{cardinal(hundreds)} {two_digits(rest) if rest else 'hundred'}"


def two_digits(number: int) -> str:
    return cardinal(number) if number >= 10 else digits(f"{number:02}", "oh")


def plural(words: str) -> str:
    if words.endswith("y"):
        return f"{words[:-1]}ies"
    return words + ("es" if words.endswith("x") else "s")


def fraction(top: int, bottom: int) -> str:
    if bottom == 2:
        return "one half" if top == 1 else f"{cardinal(top)} halves"
    part = "quarter" if bottom == 4 else ordinal(bottom).removeprefix("one ")
    return f"{cardinal(top)} {part}{'' if top == 1 else 's'}"
