"""Which clues cannot be played by ear alone."""

import re

NEEDS_MEDIA = "it needs a picture, a sound or a video"
NEEDS_CHOICES = "it needs its multiple choices"
TRUE_OR_FALSE = "it is a true-or-false question"

_EMBEDDED = re.compile(
    r"<(?:img|audio|video|iframe|embed)\b|!\[[^\]]{0,200}\]\("
    r"|(?:href=|https?://)\S{0,300}\.(?:jpe?g|png|gif|webp|svg|mp[34]|wav|ogg|wmv|mov)\b"
    r"|youtu\.be/|youtube\.com/watch",
    re.I,
)
_WORD = re.compile(r"[a-z]+")
# Few clues have any of these words, and the rest need not be searched.
_SIGNS = frozenset(
    ["here", "seen", "shown", "pictured", "following", "picture", "photo", "photograph", "image", "clip", "video", "audio", "hear", "listen", "monitor", "screen", "these", "below", "above", "which"]
)
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_SHOWN = re.compile(
    r"""
      \b(?:seen|shown|pictured|heard|depicted|highlighted|featured|illustrated|displayed
          |demonstrated|outlined|circled|marked|indicated|modeled|sung|performed)\ (?:right\ )?here\b
    | \b(?:seen|shown|pictured)\ (?:above|below|(?:on|at)\ (?:the\ )?(?:left|right))(?:\s*[,.;?]|$|\ is\b)
    | ^(?:seen|shown|pictured)\ (?:is|are)\b
    | \b(?:the\ ones?|you\ see|you\ hear|this\ (?:man|woman|guy|one))\ here\b
    | \bhere\ (?:he|she|it|they)\ (?:is|are)\b
    | \bhere(?:['\u2019]s|\ is|\ are)\ (?:this|these|one\ of\ these|some\ action)\b
    | \bhere(?:['\u2019]s|\ is)\ an?\ (?:[\w-]+\ ){0,2}(?:self-)?
        (?:pic|picture|photo|portrait|map|view|look|peek|sample|clip|shot|image|detail)\b
    | \b(?:in|on)\ (?:this|the\ following)\ (?:photo|photograph|image|clip|recording)(?:\s*[,?]|$)
    | \bin\ (?:the|this)\ (?:picture|photo|image)(?:\ above|\ below|\?)
    | \b(?:listen\ to|watch)\ (?:this\ clip|the\ (?:clip|following))\b
    | \b(?:you['\u2019]re\ (?:hearing|listening\ to)|you\ (?:just\ heard|are\ hearing))\b
    | \bthe\ following\s*:\s*$
    """,
    re.I | re.X,
)
_DIRECTION = re.compile(
    r"\[[^\[\]]*\b(?:audio|video|image|picture|photo|music|instrumental|singing|plays|clip)\b"
    r"|\([^()]*\b(?:on\ the\ monitor|shows|demonstrates|(?:audio|video)\ (?:clue|daily))\b"
    r"|^\W*(?:audio|video)\ (?:clue|daily\ double)|\((?:audio|video|image|picture|photo)\)",
    re.I,
)
_CHOICES = re.compile(
    r"\b(?:which|who|what)(?: [\w-]+){0,2} (?:of|among) (?:these|the following|those)\b"
    r"|\bwhich (?:[\w-]+ ){0,3}(?:listed )?below\b|\bwhich of the (?:below|options|choices)\b"
    r"|\bthe following .{0,80}\bexcept\b|^of (?:these|the following)\b[^:]*\?$",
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
    if kind.casefold() == "boolean" or _TRUE_OR_FALSE.match(text) or _is_a_verdict(text, response):
        return TRUE_OR_FALSE
    if ("[" in text or "(" in text or text[:5].lower() in ("audio", "video")) and _DIRECTION.search(
        text
    ):
        return NEEDS_MEDIA
    if _NO_ANSWER.fullmatch(response):
        return NEEDS_CHOICES
    if _SIGNS.isdisjoint(_WORD.findall(text.lower())) and "ing" not in text[:20]:
        return ""
    if _SHOWN.search(_QUOTED.sub("…", text)):
        return NEEDS_MEDIA
    asking = _CHOICES.search(_QUOTED.sub("…", text))
    return NEEDS_CHOICES if asking and not _LISTS_THEM.search(text[:400]) else ""


def _is_a_verdict(text: str, response: str) -> bool:
    """ "False" can also be the word that a clue asks for."""
    return response.casefold() in ("true", "false") and not re.search(
        r"\b(?:this|word|opposite|what|which)\b|__", text, re.I
    )
