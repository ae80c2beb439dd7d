"""A written response, read as its author meant it."""

import re
from itertools import combinations

from msgspec import Struct

from hostless.judge.numbers import in_digits
from hostless.judge.words import LONGEST_TEXT, Words, split

_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ALTERNATIVE = re.compile(
    r"(?:or|also(?: accept)?|accept|a\.?k\.?a\.?)[:,]? (.+)|(.+?) (?:also |is )?accept(?:ed|able)",
    re.IGNORECASE,
)
_SOME_OF = re.compile(r"\((?:any )?([1-3]|one|two|three) of\)(.+)", re.IGNORECASE)
# A slash between short parts belongs to the name: AC/DC, 9/11.
_EITHER = re.compile(r"(?<=[^\W\d]{3})/(?=[^\W\d]{3})| / |,? or (?!not\b)")
_LONGEST_LIST = 10


class Form(Struct, frozen=True):
    """One way to give the response."""

    written: str
    """Without its brackets, and with its capitals, which tell names from other words."""
    words: Words
    full: Words
    """With the optional words too."""


def forms(response: str) -> list[Form]:
    """(Lewis) Carroll (or Dodgson) has two, the first with "Lewis" optional."""
    response = response[:LONGEST_TEXT].strip()
    if some := _SOME_OF.match(response):
        return _selections(some[2], int(in_digits(split(some[1]))[0]))
    texts = []
    for bracket in _BRACKETS.finditer(response):
        if alternative := _ALTERNATIVE.fullmatch(bracket[1].strip()):
            texts += _choices(alternative[1] or alternative[2])
            response = response.replace(bracket[0], "")
    return [form for text in (*_choices(response), *texts) if (form := _form(text)).words]


def _form(text: str) -> Form:
    written = " ".join(_BRACKETS.sub("", text).split())
    full = in_digits(split(re.sub(r"[()\[\]]", "", text)))
    return Form(written, in_digits(split(written)) or full, full)


def _choices(text: str) -> list[str]:
    """The text, and each side of an "A or B" that is not inside a quoted title."""
    quoted = text.startswith(('"', "\u201c"))
    sides = _EITHER.split(_BRACKETS.sub("", text))
    return [text] if quoted or len(sides) == 1 else [text, *sides]


def _selections(listed: str, count: int) -> list[Form]:
    items = [item for item in re.split(r",|&|\band\b|\bor\b", listed) if item.strip()]
    chosen = combinations(items[:_LONGEST_LIST], count)
    return [form for some in (*chosen, items) if (form := _form(" and ".join(some))).words]
