"""Text as files hold it, to plain characters."""

import html
import re
import unicodedata

_TAG = re.compile(
    r"</?(?:(a|b|i|u|em|strong|span|font|sub|sup|small|big|cite)|br|p|div|li|ul|ol|img|hr)"
    r"(?: [\w -]{1,40}=[^<>]{0,500})? ?/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:amp;){0,2}(#?\w{1,10};)")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_RAISED = "[⁰¹²³⁴-⁹ⁿˣʸ]"
# After a longer word it marks a footnote, and before a sign it is an ion's charge.
_EXPONENT = re.compile(
    rf"(?:(?<=[\d)])|(?<=[^\W\d])(?<![^\W\d]{{3}})|(?<=\w)(?=[²³]))(?<!{_RAISED})"
    rf"⁻?{_RAISED}++(?![⁺⁻])"
)
# Unicode's own normal form would lose what these mean, or leave them as they are.
_CHARACTERS = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u02bc\u2032`\u00b4", "'"),
        **dict.fromkeys("“”„«»\u2033", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013", "-"),
        **dict.fromkeys("™®©", ""),
        "\u2015": "—",
        "º": "°",
        "№": "No. ",
    }
)


def without_markup(text: str) -> str:
    text = _ENTITY.sub(lambda found: html.unescape(f"&{found[1]}"), text)
    text = _TAG.sub(lambda found: "" if found[1] else " ", text)
    return re.sub(r"\\(?=[\\\"'])", "", text)


def plain_characters(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = _EXPONENT.sub(r"^\g<0>", text)
        text = _VULGAR_FRACTION.sub(r" \g<0>", text.translate(_CHARACTERS))
        # One at a time, since normalising a long run of accents takes quadratic time.
        text = re.sub(r"(?s).[\u0300-\u036f]{0,3}", _normal, "".join(map(_visible, text)))
    return " ".join(text.split())


def _normal(found: re.Match[str]) -> str:
    text = unicodedata.normalize("NFKC", found[0]).replace("\u2044", "/")
    return "".join(str(int(each)) if each.isdecimal() else each for each in text)


def _visible(character: str) -> str:
    if character.isprintable():
        return character
    # A soft hyphen or a joiner sits inside a word; anything else parts two.
    return "" if unicodedata.category(character) == "Cf" else " "
