"""Which clues cannot be played by ear alone."""

import re

from hostless.library.packs.pack import MAX_CLUE

NEEDS_MEDIA = "it needs a picture, a sound or a video"
NEEDS_CHOICES = "it needs its multiple choices"
TRUE_OR_FALSE = "it is a true-or-false question"

_EMBEDDED = re.compile(
    r"<(?:img|audio|video|iframe|embed)\b|!\[[^\]]{0,200}\]\("
    r"|(?:href=|https?://)\S{0,300}\.(?:jpe?g|png|gif|webp|svg|mp[34]|wav|ogg|wmv|mov)\b"
    r"|youtu\.be/|youtube\.com/watch",
    re.I,
)
# Few clues have any of these, and the rest need not be searched.
_SHOWING = (
    *(" here", "—here", "seen", "shown", "pictur", "photo", "image", "clip", "recording"),
    *("hear", "listen", "following", "is this", "name this", "identify this"),
)
_CHOOSING = ("which", "of these", "of those", "among th", "following", "odd one")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_SHOWN = re.compile(
    r"""
      \b(?:seen|shown|pictured|heard|depicted|highlighted|featured|illustrated|displayed|outlined
          |demonstrated|circled|indicated|modeled)\ (?:right\ )?here\b
    | \b(?:seen|shown|pictured)\ (?:above|below|(?:on|at)\ (?:the\ )?(?:left|right))
        (?:\s*[,.;?]|$|\ is\b)
    | ^(?:seen|shown|pictured)(?:,|\ is\b|\ are\b) | ,\ (?:shown|pictured), | \ is\ pictured\?
    | \b(?:the\ ones?|you\ see|you\ hear|this\ (?:man|woman|guy|one))\ here\b
    | \bhere\ (?:he|she|it|they)\ (?:is|are)\b
    | \bhere(?:'s|\ is|\ are)\ (?:this|these|one\ of\ these)\b
    | ^here(?:'s|\ is|\ are)\ [^:;—…!-]*\b(?:this|these)\b
    | \bhere(?:'s|\ is)\ an?\ (?:[\w-]+\ ){0,2}(?:self-)?
        (?:pic|picture|photo|portrait|map|view|look|peek|sample|clip|shot|image|detail)\b
    | \b(?:in|on)\ (?:this|the\ following)\ (?:photo|photograph|image|clip|recording)(?:[,?]|$)
    | \bin\ (?:the|this)\ (?:picture|photo|image)(?:\ above|\ below|\?)
    | \b(?:listen\ to|watch)\ (?:this\ clip|the\ (?:clip|following))\b
    | \byou(?:'re\ hearing|'re\ listening\ to|\ just\ heard|\ are\ hearing)\b
    | \bthe\ following\s*:\s*$
    | ^(?:(?:name|identify)\ this\ \w+|(?:who|what|where)\ is\ this(?:\ \w+)?)[.?!]?$
    | \b(?:is|are)\ shown\?$ | \b(?:seen|shown)\ on\ your\ screen\b
    | ^see\ (?:picture|photo|image)\b
    | ^listen\ to\ this\s*: | ^the\ \w+\ in\ this\ (?:photo|photograph|image)\b
    """,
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
_NO_ANSWER = re.compile(r"(?:all|none|both|neither) of (?:the above|these|them|the options)", re.I)
_TRUE_OR_FALSE = re.compile(r"\W*(?:true or false|t/f|true/false)\b", re.I)


def flaw(raw: str, text: str, response: str, kind: str = "") -> str:
    """Why the clue is no use, or nothing. `raw` is its text before cleaning."""
    if ("<" in raw or "/" in raw or "![" in raw) and _EMBEDDED.search(raw[:5000]):
        return NEEDS_MEDIA
    if not text or not response:
        return f"it has no {'response' if text else 'clue'}"
    if text == response:
        return "its clue and its response are the same"
    if kind.casefold() == "boolean" or _TRUE_OR_FALSE.match(text) or _is_a_verdict(text, response):
        return TRUE_OR_FALSE
    if ("[" in text or "(" in text or text[:5].lower() in ("audio", "video")) and _DIRECTION.search(
        text
    ):
        return NEEDS_MEDIA
    if _NO_ANSWER.fullmatch(response):
        return NEEDS_CHOICES
    has = f" {text.lower()}".__contains__
    if any(map(has, _SHOWING)) and _SHOWN.search(_own_words(text).lower()):
        return NEEDS_MEDIA
    if any(map(has, _CHOOSING)) and _CHOICES.search(words := _own_words(text)):
        return "" if _LISTS_THEM.search(words) else NEEDS_CHOICES
    return ""


def _own_words(text: str) -> str:
    """A clue's text without what it quotes."""
    return _QUOTED.sub("…", text[:MAX_CLUE]).replace("\u2019", "'")


def _is_a_verdict(text: str, response: str) -> bool:
    """Whether the response is true or false as a verdict, and not as a word that is asked for."""
    return response.casefold() in ("true", "false") and not re.search(
        r"\b(?:this|word|opposite|what|which)\b|__", text, re.I
    )
