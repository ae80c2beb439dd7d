"""Signs that mean the same wherever they stand. Most are said by their names in Unicode."""

import re
import unicodedata

from hostless.speech.reading.patterns import any_of, before, table

_TYPED = {
    **{"<=": "≤", "=<": "≤", ">=": "≥", "!=": "≠", "=/=": "≠", "<>": "≠", "~=": "≈", "==": "="},
    **{"+/-": "±", "::": "∷", "->": "→", "=>": "⇒", "<=>": "⇔"},
    **{
        "\u2217": "*",
        "\u22c5": "·",
        "\u2219": "·",
        "\u2215": "/",
        "⩽": "≤",
        "⩾": "≥",
        "✕": "\u00d7",
    },
}
# Unicode lacks these from its block of operators, or names their shape and not their meaning.
_SAID = {
    "+": "plus",
    "\u2212": "minus",
    "\u00d7": "times",
    "÷": "divided by",
    "±": "plus or minus",
    "=": "equals",
    "<": "is less than",
    ">": "is greater than",
    "≈": "is approximately equal to",
    "≅": "is congruent to",
    "\u223c": "is similar to",
    "⊥": "is perpendicular to",
    "⟂": "is perpendicular to",
    "∈": "is an element of",
    "⊂": "is a subset of",
    "\u2223": "divides",
    "\u2236": "to",
    "∷": "as",
    "√": "the square root of",
    "∛": "the cube root of",
    "∜": "the fourth root of",
    "∑": "the sum of",
    "∏": "the product of",
    "∫": "the integral of",
    "∆": "delta",
    "△": "triangle",
    "π": "pi",
    "‰": "per thousand",
    "¬": "not",
    "→": "to",
    "⇒": "implies",
    "⇔": "if and only if",
}
_FUNCTIONS = table(
    "sin=sine, cos=cosine, tan=tangent, log=log, ln=the natural log, sqrt=the square root"
)
_FUNCTION = re.compile(rf"\b({any_of(_FUNCTIONS)})\((?!s\))(?:([\w°]{{1,9}})\))?")
_KEYS = re.compile(rf"(?<![<>=-]){any_of(_TYPED)}(?![<>=])")
_SIGN = re.compile(rf"(?<![<>])[<>](?![<>])|{any_of(_SAID.keys() - {'<', '>'})}|[\u2200-\u22ff]")
# No verb is wanted in "Is 2 < 9?", "towns of <500 people" or "the ≠ sign".
_HAS_ITS_VERB = re.compile(
    r"(?:^|\bIs [^.?!,]*|[(,:]|\b(?:the|is|are|was|were|has|have|had|of|in|for|with|at|to))\W*$"
)


def from_keyboard(text: str) -> str:
    """Read what is typed with several keys: >= becomes ≥, and sqrt(2) and |x| become words."""
    text = _FUNCTION.sub(lambda found: f"{_FUNCTIONS[found[1]]} of {found[2] or '('}", text)
    text = re.sub(r"(?<![\w|])\|(?! )([^|]{1,12})(?<! )\|(?!\w)", r"the absolute value of \1", text)
    text = re.sub(r"(?<=\d)\*\*(?=\d)", "^", text)
    text = re.sub(r"(?<=\+) ?… ?(?=\+)", " and so on ", text)
    text = re.sub(r"(?<![\w-])(AB|[A-DO])-(?![\w\"(-]| (?:and|or|to)\b|,)", "\\1\u2212", text)
    return _KEYS.sub(lambda found: _TYPED[found[0]], text)


def in_words(text: str) -> str:
    text = re.sub(r"(?<!\w)<(/?\w[^<>]{0,40})(?<! )>(?!\w)", r" \1 ", text)  # Angle brackets.
    return _SIGN.sub(_said, text)


def _said(found: re.Match[str]) -> str:
    words = _SAID.get(found[0]) or _named(found[0])
    if words.startswith("is ") and _HAS_ITS_VERB.search(before(found)):
        words = words.removeprefix("is ")
    return f" {words} "


def _named(sign: str) -> str:
    name = re.sub(r"^n-ary | (?:sign|operator)$", "", unicodedata.name(sign).lower())
    name = name.replace("-", " ")
    return f"is {name}" if name.endswith((" to", " of", " than")) else name
