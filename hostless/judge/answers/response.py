"""A written response, read as its author meant it."""

import re
from functools import lru_cache

from msgspec import Struct

from hostless.judge.english.numbers import in_digits
from hostless.judge.english.words import LONGEST_TEXT, Words, split

_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_OUTER_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*)[)\]]")
_ALTERNATIVE = re.compile(
    r"(?:or|also(?: accept(?:ed|able)?)?|accept(?:ed|able)?|a\.?k\.?a\.?)[:,]? (.+)"
    r"|(.+?),? (?:also |is |was )?(?:accept(?:ed|able)|ok)",
    re.IGNORECASE,
)
_RESTATED = re.compile(r"(?:the|an?) [^()]+ \(((?:the|an?) [^()]+)\)")
_SOME_OF = re.compile(r"\((?:any )?([1-9]|one|two|three|four|five) of[^()]*\)(.+)", re.IGNORECASE)
# A slash between short parts belongs to the name: AC/DC, 9/11.
_EITHER = re.compile(r"(?<=[^\W\d]{3})/(?=[^\W\d]{3})| / |,? or (?!not\b)")
_AND = re.compile(r"&|\band\b", re.IGNORECASE)
_SEPARATOR = re.compile(r",(?!\d{3}| Jr)|[;&]|\b(?:and|or)\b", re.IGNORECASE)
_COMMENT = re.compile(r"(?<=[a-z]{3})\. | by (?=[A-Z])")
_CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros", "¥": "yen"}
_MONEY = re.compile(r"([$£€¥])(\d[\d,.]*(?: [a-z]+illion)?)$")
_LONGEST_LIST = 12


class Form(Struct, frozen=True):
    """One way to give the response."""

    written: str
    """The form without its brackets, and with its capitals, which tell names from other words."""
    words: Words
    full: Words
    """The form's words, with the optional ones too."""
    items: tuple["Form", ...] = ()
    """The form's members, if it is a list."""
    needed: int = 0
    """How many of the members must be named."""

    @property
    def is_name(self) -> bool:
        return self.written.removeprefix("the ").lstrip('"\u201c')[:1].isupper()

    @property
    def head(self) -> Words:
        """What stands before a comment: "Lyon, France" and "Emma by Jane Austen" have one."""
        head = _COMMENT.split(self.written)[0]
        return in_digits(split(head if self.items else head.partition(", ")[0]))


@lru_cache(maxsize=512)
def forms(response: str) -> tuple[Form, ...]:
    """Read a response's forms: "(Lewis) Carroll (or Dodgson)" has two, and "Lewis" is optional."""
    return tuple(form for form in _read(response) if form.words)


def symbol_forms(response: str) -> set[str]:
    """The forms of a response that have no words, and so can only be typed: "@"."""
    texts = (response, *(form.written for form in _read(response)))
    return {"".join(text.split()) for text in texts if not split(text)}


def _read(response: str) -> list[Form]:
    response = re.sub(r"\\|</?[a-z]{1,6}>", "", response[:LONGEST_TEXT]).strip()
    response = re.sub(r"^(\d of) \((.+)\)$", r"(\1) \2", response)
    found = []
    if some := _SOME_OF.match(response):
        response, needed = some[2].strip(), int(in_digits(split(some[1]))[0])
        found.append(_list(response, needed))
        if needed > 1:
            return found
        found += found[0].items
    texts = [restated[1]] if (restated := _RESTATED.fullmatch(response)) else []
    for bracket in _OUTER_BRACKETS.finditer(response):
        if alternative := _ALTERNATIVE.fullmatch(bracket[1].strip()):
            texts += _choices(alternative[1] or alternative[2])
            response = response.replace(bracket[0], "")
    for text in (*_choices(response), *texts):
        found.append(_list(text) if _AND.search(_BRACKETS.sub("", text)) else _form(text))
    return found


def _form(text: str) -> Form:
    text = _MONEY.sub(lambda money: f"{money[2]} ({_CURRENCIES[money[1]]})", text)
    written = " ".join(_OUTER_BRACKETS.sub("", text).split())
    full = in_digits(split(re.sub(r"[()\[\]]", "", text)))
    return Form(written, in_digits(split(written)) or full, full)


def _list(text: str, needed: int | None = None) -> Form:
    whole = _form(text)
    # An "and" inside brackets parts nothing: "(Will & Ariel) Durant".
    shielded = _BRACKETS.sub(lambda bracket: _SEPARATOR.sub(" ", bracket[0]), text)
    items = [item for part in _SEPARATOR.split(shielded) if (item := _form(part)).words]
    if not 1 < len(items) <= _LONGEST_LIST:
        return whole
    return Form(whole.written, whole.words, whole.full, tuple(items), needed or len(items))


def _choices(text: str) -> list[str]:
    """The text, and each side of an "A or B" that is not inside a quoted title."""
    bare = _OUTER_BRACKETS.sub("", text)
    sides = _EITHER.split(bare)
    if (
        len(sides) == 1
        or sides[0].count('"') % 2
        or sides[0].count("\u201c") > sides[0].count("\u201d")
    ):
        return [text]
    return [text, *sides]
