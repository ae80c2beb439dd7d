"""Sums and formulas, told apart from the ranges, scores, dates and sizes that share their marks.

A dash, a slash or an x that is not claimed here is left for the steps that read those.
"""

import re

from hostless.speech.reading.numbers.amounts import UNIT
from hostless.speech.reading.numbers.words import cardinal
from hostless.speech.reading.patterns import (
    NUMBER,
    SET_PAIRS,
    SMALL_WORDS,
    after,
    before,
    last_word,
    next_word,
    vocabulary,
)

_PLAIN_SIGNS = "+=<>^÷±≠≤≥≈\u2212"
_LETTERS = r"(?:[a-dkmn]?[xyz]{1,2}|[A-Za-zπθ])"
_TWO_FACTORS = rf"(?!{UNIT}|st|nd|rd|th|[ap]m|in|er)[a-z]{{2}}"
_AMOUNT = rf"[$£€]?{NUMBER}(?: \d\d?/\d\d?)?(?: ?{UNIT}|{_LETTERS}|{_TWO_FACTORS})?"
_VALUE = rf"(?:{_AMOUNT}|{_LETTERS}|__++)(?![\w']|\.\w)"
_TIMES = r"(?:(?<=[\d)_]) ?[xX] ?|(?<=\w) [xX] )(?=[$£€]?[\d(_])"
_ENDING = r"(?:[)%°]|!(?= ?[-+*/=)?])){0,4}"
_TERM = rf"[-\u2212√(]{{0,4}}(?:{NUMBER}(?=[xX]\d)|{_VALUE}){_ENDING}"
_LINK = rf"(?:{_TIMES}| {{0,2}}[-*/·\u00d7{_PLAIN_SIGNS}] {{0,2}}|(?=\()|(?<=\))(?=\w))"
_START = rf"(?<![\w'.$£€/])(?<!\w-)(?<!\d[,:])(?!(?<=\d ){UNIT}\b)"
_EXPRESSION = re.compile(rf"{_START}{_TERM}(?:{_LINK}{_TERM}){{1,30}}+(?!:\d)")
_UNIT_OR_TIMES = re.compile(rf"(?<=\d) ?{UNIT}\b|{_TIMES}")

_SURELY = re.compile(rf"[{_PLAIN_SIGNS}√]|[\d)] ?[*·]| [*·] |[\d)]\(.*[-/]|\b[fg]\([a-z\d]\)")
_UNKNOWN = re.compile(r"(?<![A-Za-z])(?:[yn]|x(?! ?\d))\b.*\d|\d.*[-/] ?\d*[xyn]\b|\b[b-z] [-/] \w")
_ASKED = re.compile(
    r"""\b(?:what(?:\ is|'s|\ does)|how\ (?:much|many)\ is|solve(?:\ for\ \w)?|simplify|evaluate
    |calculate|compute|work\ out|find|expand|factor(?:i[sz]e)?|subtract|take\ away|multiply|divide
    |(?:answer|solution)\ to|(?:value|result|product|quotient)\ of|difference|expression|sum)
    [:,]?\ $""",
    re.VERBOSE | re.IGNORECASE,
)
_ANSWERED = re.compile(r" ?=| (?:equals?|makes|gives|comes to|is (?:equal|this|what|\d))")
_SCORED = re.compile(
    r"""\b(?:w[io]n(?:s|ning)?|los[et]s?|loss|beat(?:s|en|ing)?|defeat\w*|victor\w+|scor\w+|le[a]?d
    |trail\w+|tied?|dr[ae]w|vot\w+|rul(?:ed|ing)|decision|verdict|record|finals?|match|game|sets?
    |series|went|ended|finished|half-?time|odds|majority|margin|upset|passed)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_RANGE_OPENS = re.compile(r"(?i)\b(?:from|between|in|open|aged?s?|pages|pp\.|an?) $")
_RANGE_CLOSES = re.compile(r"(?i) ?(?:B\.?C|[ap]\.?m\b|o'clock)")
_MEASURED = re.compile(
    r"""\b(?:an?|this|(?:measur\w+|sized?|dimensions|resolution|board|grid|room|screen|photo)\b
    [^.?!:]{0,12})\ $""",
    re.VERBOSE | re.IGNORECASE,
)
_YEARS = re.compile(r"\(?(1\d{3}|20\d\d)( ?[-/\u2212] ?)(\d{4}|\d\d)\)?")
_DATE = re.compile(r"\d\d?([-/])\d\d?\1(?:\d{4}|\d\d)|\d{4}-\d\d-\d\d")
_FRACTION = re.compile(r"(?<![\w./^])(\d\d?)/(\d\d?)(?![\w/^]|\.\d)")
_IN_WORDS = (
    (r"\b([fgh])\(([a-z\d])\)", r"\1 of \2"),
    (rf"{_TIMES}|[*·\u00d7]|(?<=[\w)])(?=\()|(?<=\))(?=\w)", " times "),
    (r"[-\u2212]", " minus "),
    (r"!", " factorial "),
    (r"\(( minus [\w.]+)\)", r"\1"),
    (r"\)(?=\^)", ", all"),
    (r"[()]", ", "),
    (rf"(?<=\d)(?={_TWO_FACTORS}\b)(.)", r" \1 "),
    (r"(?<![A-Za-z])([a-dkmnxy])(?=[xyz]{1,2}\b)", r"\1 "),
    (r"(?<![A-Za-z])[aA](?![\w^])(?=.)", " A- "),  # Or the voice takes it for the article.
)
_AFTER_A_SUM = {"", *SMALL_WORDS, *vocabulary("plus minus times divided equal equals squared")}
_BETWEEN_WORDS = {"-": "minus", "—": "minus", "/": "divided by", "*": "times", "x": "times"}
# In these two, a line break stands for the mark. An x further from the equals sign is an unknown.
_EQUATION_OF_WORDS = re.compile(r'\w\w = [^.,;:?!]*\n|\n[^.,;:?!]*(?:\w\w|[\d)"]|of \w) =')
_PRODUCT_OF_WORDS = re.compile(r"= (?:[a-z]+ x )?[a-z]+\n|\n (?!squared|cubed)[a-z]+ =")
_NUMBER_WORDS = frozenset(map(cardinal, range(100))) | {"hundred", "thousand", "million"}
_POWERS = {"2": " squared ", "3": " cubed "}


def expressions(text: str) -> str:
    text = _EXPRESSION.sub(lambda found: _said(found[0]) if _is_a_sum(found) else found[0], text)
    text = re.sub(r"(?<=[\w)\"]) ([-—/*x])(?= [\w(\"])", _between_words, text)
    text = re.sub(r"(\b(?:\d\d?|n))!(?= ?\?| (?:is|equals|means)\b)", r"\1 factorial", text)
    return re.sub(r"(?<=\d{4}) ?\u2212 ?(?=\d\d)|\u2212(?=[$£€]?\.?\d)(?<!\w.)", "-", text)


def powers(text: str) -> str:
    text = re.sub(r"(?<=[\w)])\^([23])(?!\d|\.\d)", lambda found: _POWERS[found[1]], text)
    return " ".join(re.sub(r"(?<=[\w)])\^(?= ?[-\w,(])", " to the power of ", text).split())


def _between_words(found: re.Match[str]) -> str:
    """Read a mark in an equation of words, such as "area = length x width"."""
    around = before(found) + "\n" + after(found)
    equation = _PRODUCT_OF_WORDS if found[1] == "x" else _EQUATION_OF_WORDS
    neighbours = {last_word(found).lower(), next_word(found).lower()}
    is_a_sum = equation.search(around) or neighbours <= _NUMBER_WORDS
    return f" {_BETWEEN_WORDS[found[1]]}" if is_a_sum else found[0]


def _is_a_sum(found: re.Match[str]) -> bool:
    written = found[0]
    is_answered = _ANSWERED.match(after(found))
    is_asked = found.string == f"{written}?" or bool(
        _ASKED.search(before(found)) and next_word(found) in _AFTER_A_SUM
    )
    if written in SET_PAIRS or _DATE.fullmatch(written) or _is_a_span(written, is_asked):
        return after(found).startswith((" =", " equals"))
    if _SURELY.search(written) or _UNKNOWN.search(written):
        return True
    if re.search(r"[A-Za-z]", _UNIT_OR_TIMES.sub("", written)):  # B-52, 3-D, w/o.
        return is_asked and written.islower() and not next_word(found)
    if not re.search(r"\d", written):  # Gaps alone.
        return False
    if is_asked or (is_answered and not _SCORED.search(before(found) + after(found))):
        return True
    if re.search(r"[xX\u00d7]", written):
        return not _is_a_size(found)
    if " - " in written:
        return not _is_a_range_or_score(found)
    return " / " in written or ("/" in written and "." in written)


def _is_a_span(written: str, is_asked: bool) -> bool:
    years = _YEARS.fullmatch(written)
    if not years or (is_asked and len(years[3]) == 2 and years[2] != "-"):
        return False
    return years[3] > years[1][-len(years[3]) :]


def _is_a_size(found: re.Match[str]) -> bool:
    describes = next_word(found) not in _AFTER_A_SUM or re.match(r"-\w|['\"]", after(found))
    looks_it = re.fullmatch(rf"\d+[xX]\d+[a-z]?|.*\d ?{UNIT}", found[0])
    return bool(describes or looks_it or _MEASURED.search(before(found)))


def _is_a_range_or_score(found: re.Match[str]) -> bool:
    """Whether a spaced dash that nothing marks as a sum means "to"."""
    if found[0] == found.string.rstrip(" .?"):
        return False
    numbers = [float(each.replace(",", "")) for each in re.findall(NUMBER, found[0])]
    is_named = last_word(found)[:1].isupper() and last_word(found).isalpha()
    return bool(
        (len(numbers) == 2 and numbers[0] < numbers[1])
        or re.fullmatch(r"\d{4} +- +_+|_+ +- +\d{4}", found[0])
        or (is_named and last_word(found).lower() not in SMALL_WORDS)
        or _SCORED.search(before(found) + after(found))
        or _RANGE_OPENS.search(before(found))
        or _RANGE_CLOSES.match(after(found))
    )


def _said(written: str) -> str:
    for mark, words in _IN_WORDS:
        written = re.sub(mark, words, written)
    proper = {each.end(1) for each in _FRACTION.finditer(written) if int(each[1]) < int(each[2])}
    rates = {each.end() for each in re.finditer(r"\d ?k?m(?=/[sh]\b)", written)}
    kept = proper | rates
    return re.sub("/", lambda slash: "/" if slash.start() in kept else " divided by ", written)
