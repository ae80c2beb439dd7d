"""The ways of writing a gap for players to fill. Each becomes underscores, said as "blank"."""

import re

from hostless.speech.reading.patterns import SMALL_WORDS, after, before, last_word

_GAP = " __ "
_FILLER = r"(?:[ ._*?—-]{1,40}|(?i:blank|gap|missing\ word))"
_DRAWN = re.compile(
    rf"""(?<!\[)\[{_FILLER}?\] | \((?!\?\)){_FILLER}\) | \{{{_FILLER}\}} | <(?!-){_FILLER}>
    | [□☐▢◻⬜▭]++
    | (?<![^\s"(]) (?:-{{3,}}+|—{{2,}}+|\*{{3,}}+|\.{{4,}}+|•{{3,}}+) (?![\w>])
    | (?<=,)\ ?(?:\.\.\.|[*—]|--?)(?=\ ?[,?])""",
    re.VERBOSE,
)
_QUERY = re.compile(r"\(\?\)|(?<![^\s,:=+*/\u00d7÷\u2212<>-])\?++(?!\w)")
_AFTER_A_SIGN = re.compile(r"(?:[,:=<>→]|[\d ][+*/x\u00d7÷\u2212-]) ?$")
_BEFORE_MORE = re.compile(r",| ?[=+*\u00d7÷\u2212]| [a-z\d]| ?[/-] ?\d")
_IN_A_QUESTION = re.compile(r"(?i)\b(?:wh(?:at|o|om|ose|ich|ere|en|y)|how|this)\b[^.?!:]*$")


def gaps(text: str) -> str:
    if not any(map(str.isalnum, text)):
        return text
    text = _DRAWN.sub(_GAP, text)
    return _QUERY.sub(lambda found: _GAP if _stands_for_a_word(found) else found[0], text)


def _stands_for_a_word(found: re.Match[str]) -> bool:
    """Whether question marks are a gap, and neither close a question nor cast doubt on a word."""
    if _AFTER_A_SIGN.search(before(found)):
        return True
    needs_a_word = last_word(found).lower() in {"", *SMALL_WORDS}
    if found[0] == "(?)":
        return needs_a_word
    if _BEFORE_MORE.match(after(found)):
        return True
    return (needs_a_word or len(found[0]) > 1) and not _IN_A_QUESTION.search(before(found))
