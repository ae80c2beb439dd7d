"""What stands in brackets: a stage direction, an aside, or an optional part of a response."""

import re

from hostless.speech.reading.patterns import RESPONSE_LETTERS, before

_BRACKETED = re.compile(r"\(([^()]{1,400})\)|\[([^][]{1,400})\]")
_DIRECTION = re.compile(
    r"""\bclue\ crew\b
    | \b(?:presents?|reads?|delivers?|gives?)\ (?:the|this)\ (?:\w+\ )?clue\b
    | ^(?-i:[A-Z])[\w .'-]{1,40}\ (?:reports|reporting|presents|demonstrates)\b
    | ^(?:alex|ken|mayim|host|announcer):
    | ^(?:video|audio|picture|photo|image|music)\ (?:clue|clip|daily\ double|plays|shown|of)\b
    | ^(?:the\ )?(?:audience\ )?(?:laugh(?:ter|s|ing)|applau(?:se|ds)|cheer(?:ing|s\ and\ \w+)
        |chuckles|sighs|groans|gasps|sings|sung|singing|instrumental)(?:\ in\ \w+)?\.?$""",
    re.VERBOSE | re.IGNORECASE,
)
# These could be part of a response, so they are directions only in square brackets.
_NOISE = re.compile(
    r"\b(?:laugh\w*|applause|cheers|music|plays|playing|sound|beep|buzzer|pause|audio|video|image"
    r"|photo|picture|inaudible|crosstalk|sic|singing|speaking|humming|theme|silence|clip)\b",
    re.IGNORECASE,
)
_ALSO_RIGHT = re.compile(
    r"^(?:also )?accept(?:ed|able)?:? (.+)|(.+?) (?:is )?(?:also )?accept(?:ed|able)$", re.I
)
_ASIDE = re.compile(r"(?:or|not|and|but|also|aka)\b|.*[\d+]|(?:\S+ ){3}", re.IGNORECASE)
_SENTENCE_LETTERS = 20


def without_directions(text: str) -> str:
    kept = _BRACKETED.sub(lambda found: " " if _is_direction(found) else found[0], text)
    return " ".join(kept.split())


def _is_direction(found: re.Match[str]) -> bool:
    inside = found[0][1:-1].strip()
    if _DIRECTION.search(inside) or (found[2] and _NOISE.search(inside)):
        return True
    opens_a_clue = found.start() == 0 and len(found.string) - found.end() > _SENTENCE_LETTERS
    return opens_a_clue and inside.count(" ") > 1 and bool(re.search(r'\w{3}[.!]"?$', inside))


def asides(text: str) -> str:
    """Turn brackets into pauses, except around an optional part, as in "(Marie) Curie"."""
    return " ".join(_BRACKETED.sub(_aside, text).split())


def _aside(found: re.Match[str]) -> str:
    inside, text = found[0][1:-1], found.string
    if found.start() and text[found.start() - 1].isalpha() and inside.isalpha():
        return inside if text[found.start() - 2 : found.start()].isalpha() else f" {inside}"
    if also := _ALSO_RIGHT.match(inside):
        return f", or {also[1] or also[2]},"
    spells_out = re.search(r"[A-Z]{2}s? $", before(found))
    is_optional = len(text) < RESPONSE_LETTERS and not (spells_out or _ASIDE.match(inside))
    if found.start() == 0 or found[2] or is_optional:
        return inside if text[found.end() : found.end() + 1].isalpha() else f" {inside}"
    return f", {inside}, "
