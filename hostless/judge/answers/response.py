"""A written response, read as its author meant it."""

import re
from functools import lru_cache

from msgspec import Struct

from hostless.judge.english import knowledge
from hostless.judge.english.notation import NOTATION, as_said, rewritten
from hostless.judge.english.quantities import with_quantities
from hostless.judge.english.words import ARTICLES, LONGEST_TEXT, Words, bare, phrase_list

_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*)[)\]]")
_SOME_OF = re.compile(r"\((?:any )?([1-9]|one|two|three|four|five) of[^()]*\)(.+)", re.IGNORECASE)
# A slash between short parts belongs to the name: AC/DC, 9/11.
_EITHER = re.compile(r"(?<=[^\W\d]{3})/(?=[^\W\d]{3})| / |,? (?:and/)?or (?!not\b)")
_SEPARATOR = re.compile(r",(?!\d{3}| Jr)|[;&]|\b(?:and(?! a half)|or)\b", re.IGNORECASE)
_SET_PHRASES = {bare(phrase) for phrase in phrase_list("set_phrases")}
_LONGEST_LIST = 12


class Form(Struct, frozen=True, cache_hash=True):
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
    is_person: bool = False
    """Whether the form is somebody's name, which only the clue can settle."""

    @property
    def name(self) -> Words:
        return bare(self.words)

    @property
    def is_name(self) -> bool:
        return self.written.removeprefix("the ").lstrip('"\u201c')[:1].isupper()


def read(text: str) -> Words:
    """The words in which both sides are compared."""
    return with_quantities(as_said(text))


@lru_cache(maxsize=512)
def forms(response: str) -> tuple[Form, ...]:
    """Read a response's forms: "(Lewis) Carroll (or Dodgson)" has two, and "Lewis" is optional."""
    found = []
    for text in spellings(response):
        if some := _SOME_OF.match(text):
            found.append(_list(some[2], needed=int(read(some[1])[0])))
        else:
            found += map(_list, (text, *_shortened(text)))
    return tuple(dict.fromkeys(form for form in found if form.words))


@lru_cache(maxsize=512)
def spellings(response: str) -> tuple[str, ...]:
    """The response without its author's notes, and then each choice that it offers."""
    text = rewritten(response[:LONGEST_TEXT].strip(), "wrappings")
    offered = noted(text, "accept")
    text = _BRACKETS.sub(lambda bracket: "" if _note(bracket[1]) else bracket[0], text).strip()
    if (ending := re.fullmatch(r"([^()]+) \(([^()]+)\)", text)) and _restates(*ending.groups()):
        offered.append(ending[2])
    return (text, *offered) if _SOME_OF.match(text) else (*_choices(text), *offered)


def noted(response: str, name: str) -> list[str]:
    """What a response's brackets add to the `accept`, `prompt` or `reject` list."""
    notes = filter(None, map(_note, _BRACKETS.findall(response)))
    return [choice for kind, text in notes if kind == name for choice in _choices(text)]


def without_brackets(text: str) -> str:
    return " ".join(_BRACKETS.sub("", text).split())


def _note(text: str) -> tuple[str, str] | None:
    for name, pattern in NOTATION["notes"].items():
        if found := re.fullmatch(pattern, text.strip(), re.IGNORECASE):
            return name, found[found.lastindex or 0]
    return None


def _restates(first: str, second: str) -> bool:
    """Whether a closing bracket names the thing again, as "cattle (cows)" does."""
    a, b = read(first), read(second)
    return bool(a and b) and ({a[0], b[0]} <= ARTICLES or knowledge.could_replace(bare(a), bare(b)))


def _choices(text: str) -> list[str]:
    """The text, and each side of an "A or B" that is not a set phrase or in a quoted title."""
    sides = _EITHER.split(without_brackets(text))
    is_quoted = len(re.findall('["\u201c\u201d]', sides[0])) % 2
    is_one = len(sides) == 1 or is_quoted or bare(as_said(text)) in _SET_PHRASES
    return [text] if is_one else [text, *sides[:_LONGEST_LIST]]


def _shortened(text: str) -> list[str]:
    matches = ((re.fullmatch(shape, text), ways) for shape, ways in NOTATION["shortenings"].items())
    return [found.expand(way) for found, ways in matches if found for way in ways]


def _form(text: str) -> Form:
    written, full = without_brackets(text), read(re.sub(r"[()\[\]]", "", text))
    return Form(written, read(written) or full, full)


def _list(text: str, needed: int = 0) -> Form:
    """Read a form that may be a list. An "and" inside brackets parts nothing."""
    whole = _form(text)
    if not (needed or "and" in whole.words):
        return whole
    shielded = _BRACKETS.sub(lambda bracket: _SEPARATOR.sub(" ", bracket[0]), text)
    items = [item for part in _SEPARATOR.split(shielded) if (item := _form(part)).words]
    if not 1 < len(items) <= _LONGEST_LIST:
        return whole
    return Form(whole.written, whole.words, whole.full, tuple(items), needed or len(items))
