"""Capitals: a shouted title becomes words, and initials become letters."""

import re

from hostless.speech.reading.numbers.roman import is_numeral
from hostless.speech.reading.patterns import (
    DOT,
    START,
    after,
    before,
    last_word,
    next_word,
    vocabulary,
)

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_INITIALISMS = vocabulary(
    """AAA AARP ABC AC ACLU ADHD AFC AFI AFL AI AKA AMA AMC AOL AP ASAP ASPCA ATM BYU CEO CIA CIO
    CPA CPU CSI DEA DIY DNA DOA EMT EPA ESP ESPN EU FAA FBI FDA FYI GE GI GOP GPA HBO HIV IBM ICU
    IMF IOU IPA IPO IQ IRS LAPD MBA MIA MRI NAACP NBA NCAA NCIS NRA NSA NY NYC NYPD NYU OED OK PGA
    POW PTA RAF RCA RNA ROTC SAT SOS SUV TSA UAE UCLA UFO UK UN UNLV URL USA USAF USB USC USDA USMC
    USO USPS USS USSR USTA VIP WNBA YMCA YWCA"""
)
# Among ordinary words, any other two or three capitals are taken for initials.
_SHORT_WORDS = vocabulary(
    """ACE AGE AIR AL ALL AMY AN AND ANN ANT ANY ARE ARM ART AS AT AVA BAD BAT BE BED BIG BOX BOY
    BUT BY CAN CAP CAR CAT CON COW CUP DAY DID DO DOG EAR EAT ED EGG END EVA EVE EYE FAN FAR FLY FOR
    FOX FUN GAS GET GIF GO HAS HAT HE HER HIM HIS HIT HOT HOW HUT IAN ICE IF IN INK IS ITS JAY JO
    JOE KEY LAW LEE LEO LET LIT LIZ MAD MAN MAP MAY ME MEN MOB MY NET NEW NO NOT NOW OF OFF OH OIL
    OLD ON ONE OR OUR OUT PAN PEN PET PIG PIN POP PRO RAM RAT RAY RED RIG ROM ROY RUN SAG SAY SEA
    SEE SET SHE SIM SIX SKY SO SUE SUN TAG TAN TEA TED TEN THE TO TOO TOP TOY TWO UP VAT WAR WAS WAY
    WE WHY WIN WOW YES YOU ZIP ZOE ZOO"""
)
_UNSAYABLE = re.compile(
    r"[^AEIOUY]+$|(?!S[^AEIOUY]|[BCFGKPV][LR]|[BCDGKPRTWZ]H|[DT][RW]|[GK][NW]|P[FNST]|WR|MC|T[CSZ]"
    r"|CZ|DJ|FJ|MN)[^AEIOUY]{2}"
)
_ONE_SYLLABLE = re.compile("[^AEIOU][AEIOU][BDGMNPTX]")
_CAPITALS = re.compile(r"(?<![^\W\d])([A-Z]{2,})(s\b)?(?![^\W\d])")
_DOTTED = re.compile(rf"{START}([A-Za-z](?:\.[A-Za-z]|\. [A-Z](?=\.)){{1,8}})(?:{DOT}|(?![\w.]))")
_INITIAL = re.compile(rf"{START}([A-Z]){DOT}(?![A-Z]\b)")
_LETTERED = vocabulary("vitamin plan type grade class series exhibit letter hepatitis model an")
_IN_SPEECH = {"NAACP": "N double A.C.P", "NCAA": "N.C double A", "AAA": "triple A", "OK": "okay"}
_SHOUTED_LETTERS = 5


def unshouted(text: str) -> str:
    """Lower the case of a title in capitals, or the voice would spell out IT and US."""
    runs: list[list[re.Match[str]]] = [[]]
    for word in _WORD.finditer(text):
        if word[0].isupper():
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
    shouted = {word.start() for run in runs if _is_shouted(run) for word in run if _is_word(word)}
    text = _WORD.sub(
        lambda word: word[0].capitalize() if word.start() in shouted else word[0], text
    )
    return re.sub(
        r"(?<=\d)(?:ST|ND|RD|TH|(?<=0)S)\b|(?<=\w)'S\b", lambda ending: ending[0].lower(), text
    )


def _is_shouted(run: list[re.Match[str]]) -> bool:
    """Whether a run of capitals is words, and not all initials like "AFL-CIO" or "ABA MVP"."""
    words = [word[0] for word in run if _is_word(word)]
    if len(run) > 1 and any(word in _SHORT_WORDS or word in ("WHO", "AM") for word in words):
        return True
    return sum(map(len, words)) >= _SHOUTED_LETTERS and max(map(len, words)) > 3


def _is_word(found: re.Match[str]) -> bool:
    word = found[0].removesuffix("'S")
    if word == "US":
        return last_word(found).upper() not in ("THE", "A", "")
    if (len(word) > 1 and after(found).startswith(". ")) or word in ("MR", "MRS", "VS"):
        return not is_numeral(word) and word not in _INITIALISMS and word not in ("TV", "BC", "AD")
    if word in ("AD", "AM", "PM"):
        return not last_word(found)[-1:].isdigit()
    in_a_code = before(found)[-1:].isdigit() or _is_linked(found)
    return not (len(found[0]) == 1 or in_a_code or _is_spelled(word) or is_numeral(word))


def _is_linked(found: re.Match[str]) -> bool:
    """Whether letters are joined to others by an ampersand, as in AT&T."""
    return len(found[0]) <= 2 and "&" in (before(found)[-1:], after(found)[:1])


def _is_spelled(word: str) -> bool:
    if len(word) > _SHOUTED_LETTERS and re.search("[AEIOU]", word):
        return False
    return word in _INITIALISMS or bool(_UNSAYABLE.match(word.replace("'", "A")))


def initials(text: str) -> str:
    """Join initials with stops, leaving none at the end, where it would close the sentence."""
    text = _DOTTED.sub(lambda found: found[1].replace(" ", "").upper() + _gap(found), text)
    text = _INITIAL.sub(_initial, text)
    text = re.sub(rf"{START}A (?=\w)", _letter_a, text)
    return _CAPITALS.sub(_acronym, text)


def _gap(found: re.Match[str]) -> str:
    return " " if after(found)[:1].isalnum() else ""


def _initial(found: re.Match[str]) -> str:
    if found[1] == "A" and next_word(found):
        return "A-"
    ends_sentence = found[1] == "I" and last_word(found).islower()
    return found[0] if ends_sentence else found[1] + _gap(found)


def _letter_a(found: re.Match[str]) -> str:
    """Add a hyphen to the letter A, or the voice takes it for the article."""
    return "A-" if last_word(found).lower() in _LETTERED else found[0]


def _acronym(found: re.Match[str]) -> str:
    letters, plural = found[1], "'s" if found[2] else ""
    if letters in _IN_SPEECH:
        return _IN_SPEECH[letters] + plural
    if not re.search("[AEIOUY]", letters):
        return found[0]
    is_word = letters in _SHORT_WORDS or _ONE_SYLLABLE.fullmatch(letters)
    is_short = len(letters) <= 3 and not is_word
    if _is_spelled(letters) or _is_linked(found) or is_short:
        return ".".join(letters) + plural
    return found[0]
