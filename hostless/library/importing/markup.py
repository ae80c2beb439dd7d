"""The HTML and Markdown in a cell: what is only styling, and what names a picture or a sound."""

import html
import re
from collections import Counter

_BREAKS = "p|br|hr|div|li|ul|ol|h[1-6]|tr|td|table|blockquote"
_STYLES = (
    "a|b|i|u|s|em|strong|span|font|su[bp]|small|big|del|strike|center|code|img|audio|video"
    "|source|iframe|mark|cite|abbr|ins|tt|pre|o:p"
)
# Only real tags, since "x < y" and "<Enter>" belong to their clues.
_TAG = re.compile(
    rf"</?(?:({_BREAKS})(?:[\s/][^<>]*)?|({_STYLES})(?:\s+[\w-]+\s*=[^<>]*|\s*/)?)>|<!--[^<>]*-->",
    re.I,
)
_ABOUT_TAGS = re.compile(r"\b(?:tags?|html)\b(?![^<>]*>)|> element|\b(?:does|the|a) <br>", re.I)
_SHIFTED = re.compile(r"<(su[bp])(?:\s[^<>]*)?>(.{0,80}?)</\1>", re.I)
_SMALL = {
    "sup": dict(zip("0123456789+-\u2212=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True)),
    "sub": dict(zip("0123456789+-\u2212=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ", strict=True)),
}
_ON_THE_LINE = re.compile(r"st|nd|rd|th|e|er|re|[oa]|tm|\W*|\[.*\]", re.I)
"""What means the same when it is not raised, as in 1st."""

_FILE = r"\.(?:jpe?g|png|gif|webp|svg|bmp|mp[34]|m4a|wav|flac|ogg|wmv|mov)\b"
_SOURCE = re.compile(
    r"""<(?:img|audio|video|source|iframe|embed)\b[^<>]*?\bsrc\s*=\s*\\?"""
    r"""(?:"([^"\\]*)|'([^'\\]*)|([^\s>]*))"""
    rf"""|href\s*=\s*\\?["']?([^\s"'<>]{{0,300}}{_FILE})""",
    re.I,
)
_BRACKETED = re.compile(r"\[sound:([^\[\]]{1,300})\]|!\[[^\[\]]{0,200}\]\(([^()]{1,300})\)")
ADDRESS = re.compile(
    rf"(https?://(?:\S{{0,300}}{_FILE}(?:\?\S+)?|youtu\.be/\S+|(?:www\.)?youtube\.com/watch\S+))",
    re.I,
)


def without_tags(text: str) -> str:
    """Remove the tags that style a text, and keep those that it is about."""
    text = _SHIFTED.sub(_shifted, text)
    is_about_tags = bool(_ABOUT_TAGS.search(text))
    uses = Counter((breaking or style).lower() for breaking, style in _TAG.findall(text))

    def replace(tag: re.Match[str]) -> str:
        name = (tag[1] or tag[2] or "").lower()
        before, after = text[tag.start() - 1 : tag.start()], text[tag.end() : tag.end() + 1]
        is_a_word = before in " \"'(“" and after in " \"')”?.,:;"
        is_lone = uses[name] == 1 and name not in ("br", "")
        if is_a_word and (is_about_tags or (is_lone and "=" not in tag[0])):
            return tag[0]
        return " " if tag[1] else ""

    words = _TAG.sub(replace, text)
    return words if words.strip() or _SOURCE.search(text) else text


def _shifted(match: re.Match[str]) -> str:
    """Write raised or lowered text so that 10 cubed does not become 103."""
    kind, text = match[1].lower(), html.unescape(_TAG.sub("", match[2]))
    if all(each in _SMALL[kind] for each in text.strip()):
        return text.translate(str.maketrans(_SMALL[kind]))
    if kind == "sub" or _ON_THE_LINE.fullmatch(text):
        return text
    return f"^{text}" if text.isalnum() else f"^({text})"


def without_files(text: str) -> str:
    """Remove Anki's sound tags and Markdown's pictures."""
    return _BRACKETED.sub(" ", text)


def media_in(cell: str) -> str:
    """The name or the address of the first picture or sound in a cell, if it has one."""
    found = _SOURCE.search(cell) or _BRACKETED.search(cell) or ADDRESS.search(cell)
    if not found or (found[0][0] == "<" and found[0] in without_tags(cell)):
        return ""
    return html.unescape(next(filter(None, found.groups()), "")).strip()
