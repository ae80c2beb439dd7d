"""What a clue needs besides its words, and whether it can be played."""

import re

from hostless.library.importing import markup
from hostless.library.importing.layouts import options
from hostless.library.importing.reading import Entry
from hostless.library.packs.pack import MAX_CHOICES, MAX_CLUE, MAX_RESPONSE

NEEDS_CHOICES = "it needs its multiple choices"
WORDLESS = "Name this."
"""The text of a clue that is only a picture or a sound."""

# Few clues have any of these, and the rest need not be searched.
_SHOWING = (
    *("seen", "shown", "pictur", "photo", "image", "clip", "recording"),
    *("hear", "listen", "following", "is this", "name this", "identify this"),
)
_CHOOSING = ("which", "of these", "of those", "among th", "following", "odd one")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_BEFORE_HERE = re.compile(
    r"\b(?:(?:seen|shown|pictured|heard|depicted|highlighted|featured|illustrated|displayed"
    r"|outlined|demonstrated|circled|indicated|modeled)(?: right)?"
    r"|the ones?|you see|you hear|this (?:man|woman|guy|one)) $"
)
_HERE = re.compile(r"here\b")
_FROM_HERE = re.compile(
    r"""
      \bhere\ (?:he|she|it|they)\ (?:is|are)\b
    | \bhere(?:'s|\ is|\ are)\ (?:this|these|one\ of\ these)\b
    | ^here(?:'s|\ is|\ are)\ [^:;—…!-]*\b(?:this|these)\b
    | \bhere(?:'s|\ is)\ an?\ (?:[\w-]+\ ){0,2}(?:self-)?
        (?:pic|picture|photo|portrait|map|view|look|peek|sample|clip|shot|image|detail)\b
    """,
    re.X,
)
_SHOWN = re.compile(
    r"""
    \b(?=[a-z])(?:  # Trying only at the start of a word is several times quicker.
      \b(?:seen|shown|pictured)\ (?:above|below|(?:on|at)\ (?:the\ )?(?:left|right))
        (?:\s*[,.;?]|$|\ is\b)
    | ^(?:seen|shown|pictured)(?:,|\ is\b|\ are\b) | (?<=,\ )(?:shown|pictured), | is\ pictured\?
    | \b(?:in|on)\ (?:this|the\ following)\ (?:photo|photograph|image|clip|recording)(?:[,?]|$)
    | \bin\ (?:the|this)\ (?:picture|photo|image)(?:\ above|\ below|\?)
    | \b(?:listen\ to|watch)\ (?:this\ clip|the\ (?:clip|following))\b
    | \byou(?:'re\ hearing|'re\ listening\ to|\ just\ heard|\ are\ hearing)\b
    | \bthe\ following\s*:\s*$
    | ^(?:(?:name|identify)\ this\ \w+|(?:who|what|where)\ is\ this(?:\ \w+)?)[.?!]?$
    | \b(?:is|are)\ shown\?$ | \b(?:seen|shown)\ on\ your\ screen\b
    | ^see\ (?:picture|photo|image)\b
    | ^listen\ to\ this\s*: | ^the\ \w+\ in\ this\ (?:photo|photograph|image)\b
    )""",
    re.X,
)
_DIRECTION = re.compile(
    r"\[[^\[\]]*\b(?:audio|video|image|picture|photo|music|instrumental|singing|plays|clip)\b"
    r"|\([^()]*\b(?:on the monitor|(?:audio|video) (?:clue|daily))\b"
    r"|^\([^()]*\b(?:shows|demonstrates|holds|points)\b"
    r"|^\W*(?:audio|video) (?:clue|daily double)|\((?:audio|video|image|picture|photo)\)",
    re.I,
)
_CHOICES = re.compile(
    r"\b(?:which|who|what)(?: (?!is )[\w-]+){0,2} (?:of|among)"
    r" (?:these|the following|those)\b.*\?"
    r"|^(?:\w+ )?which(?: one)? of (?:these|the following)\b"
    r"|\bwhich (?:[\w-]+ ){0,3}(?:listed below|below (?:is|was|are))\b"
    r"|\bthe odd one out\?$|^all of (?:these|the following)\b.*\bexcept\W*$"
    r"|\bwhich of the (?:below|options|choices)\b"
    r"|\bthe following .{0,80}\bexcept\b|^of (?:these|the following)\b[^:]*\?$"
    r"|^which (?:one )?(?:is|was) not an?\b|^which .*(?-i:\bNOT\b).*\?",
    re.I,
)
_LISTS_THEM = re.compile(r"[:?,;—] ?\S.*\bor\b|: \S.*,")
_TRUE_OR_FALSE = re.compile(
    r"^\W*(?:true or false|t/f|true/false)\b|\b(?:true or false|t/f|true/false)\W*$", re.I
)
_DOUBLE = re.compile(
    r"^(?:[(\[*]daily double!*[)\]*]:?|daily double(?:!+|:| [-\u2013\u2014])) (?=.)"
    r"| ?[(\[*]daily double!*[)\]*]$",
    re.I,
)
_VERDICT = re.compile(r"(true|false|t|f)(?:$|[.!,:;]| [-\u2013\u2014(])", re.I)


def complete(entry: Entry, raw: str, kind: str = "") -> None:
    """Fill in an entry's media, choices and faults from its words. `raw` is its uncleaned clue."""
    if ("<" in raw or "/" in raw or "[" in raw) and (media := markup.media_in(raw[:5000])):
        entry.media = media
        entry.text = " ".join(markup.ADDRESS.sub("", entry.text).split())
    lower = f" {entry.text.lower()}"
    if "daily double" in lower and _DOUBLE.search(entry.text):
        entry.text, entry.daily_double = _DOUBLE.sub("", entry.text), True
    if entry.media and entry.response:
        entry.text = entry.text or WORDLESS
    entry.lacks_media = entry.lacks_media or bool(entry.media) or _shows(entry.text, lower)
    if not entry.choices and _VERDICT.match(entry.response) and _asks_for_a_verdict(entry, kind):
        entry.choices = options.TRUE_OR_FALSE
        entry.response = entry.choices[entry.response[0] in "Ff"]
    if not entry.choices and ("b) " in lower or " b. " in lower):
        options.take_from_text(entry)
    entry.flaw = entry.flaw or _flaw(entry.text, entry.response, entry.choices)
    if not (entry.choices or entry.aired) and _needs_choices(entry.text, entry.response, lower):
        entry.doubt = NEEDS_CHOICES


def _flaw(text: str, response: str, choices: tuple[str, ...]) -> str:
    if choices and (len(choices) > MAX_CHOICES or max(map(len, choices)) > MAX_RESPONSE):
        return f"it is over the limit of {MAX_CHOICES} choices of {MAX_RESPONSE} characters"
    if not text or not response:
        return f"it has no {'response' if text else 'clue'}"
    return "its clue and its response are the same" if text == response else ""


def _needs_choices(text: str, response: str, lower: str) -> bool:
    if any(map(lower.__contains__, _CHOOSING)) and _CHOICES.search(words := _own_words(text)):
        return not _LISTS_THEM.search(words)
    return options.is_of_the_rest(response)


def _shows(text: str, lower: str) -> bool:
    """Whether a clue speaks of a picture or a sound."""
    may_direct = "[" in text or "(" in text or lower.startswith((" audio", " video"))
    if may_direct and _DIRECTION.search(text):
        return True
    if (" here" in lower or "—here" in lower) and _points_here(_own_words(text).lower()):
        return True
    return any(map(lower.__contains__, _SHOWING)) and bool(_SHOWN.search(_own_words(text).lower()))


def _points_here(words: str) -> bool:
    """Whether a "here" means the screen. Only the words next to it are searched."""
    for here in _HERE.finditer(words):
        at = here.start()
        if _FROM_HERE.match(words, at) or _BEFORE_HERE.search(words, at - 20, at):
            return True
    return False


def _own_words(text: str) -> str:
    """A clue's text without what it quotes."""
    return _QUOTED.sub("…", text[:MAX_CLUE]).replace("\u2019", "'")


def _asks_for_a_verdict(entry: Entry, kind: str) -> bool:
    """Whether true or false is wanted as a verdict, and not as a word."""
    if kind.casefold().startswith(("boolean", "true", "tf")) or _TRUE_OR_FALSE.search(entry.text):
        return True
    return entry.response.capitalize() in options.TRUE_OR_FALSE and not re.search(
        r"\b(?:this|word|opposite)\b|^(?:what|which)\b|\b(?:what|which)\b.*\?|__", entry.text, re.I
    )
