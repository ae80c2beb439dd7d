"""Pronunciation guides, as in "Camus [kah-MOO]": the guide is said in place of its name."""

import re
import unicodedata
from itertools import combinations

from rapidfuzz.distance import Indel

_GUIDED = re.compile(
    r"""(?<![\w'-]) (?P<words>(?:[^\W\d_][\w'-]{0,40}+\ ){0,3}[^\W\d_][\w'-]{0,40}+) (?P<quote>"?)
    (?:\ ?\[(?P<square>[^][]{1,80})\] | \ ?\((?P<round>[^()]{1,80})\)
      | \ /(?P<slashed>[^/\s][^/]{0,80})/(?!\w))""",
    re.VERBOSE,
)
_RESPELLING = re.compile(
    r"""(?P<label>(?i:pronounced|pronunciation|pronounce|pron\.?|say|said):?\ )?
    ["']?(?P<sounds>[A-Za-z]+(?:['·. -][A-Za-z]+)*)["']?""",
    re.VERBOSE,
)
_PHONETIC_ALPHABET = re.compile("[\u0250-\u02d0]")
_STRESSED = re.compile(r"\b[A-Z]{2,}[·.-][a-z]|\b[a-z]+[·.-][A-Z]{2,}\b")
_RESPELT = re.compile(r"(?i)^(?=.*-).*(?:[aeou]h\b|zh)")
_ONE_SYLLABLE = re.compile(r"(?=.*(?:[AEOU]H|EE|OO|A[WY]|ZH))[A-Z]{3,}")
_COMPOUND = re.compile(
    r"^(?:non|anti|ex|post|pre|pro|mid|sub)-|-(?:\w{3,}ed|like|made|style|type|born|led|run|era)$"
)
# Soundex's groups of consonants. Vowels, H, W and Y are spelt too freely to compare.
_SOUND_GROUPS = {
    letter: group[0] for group in ("bfpv", "cgjkqsxz", "dt", "l", "mn", "r") for letter in group
}
# What a match loses for each word too many or too few, for each word that stands between the name
# and its guide, and for opening with another sound.
_SPARE_WORD, _WORD_PASSED, _OTHER_OPENING = 0.1, 0.2, 0.25
_NEVER = float("inf")


def guides(text: str) -> str:
    return _GUIDED.sub(_guided, text) if re.search(r"[(\[/]", text) else text


def _guided(found: re.Match[str]) -> str:
    inside = found["square"] or found["round"] or found["slashed"]
    if _PHONETIC_ALPHABET.search(inside):  # The voice takes no phonemes from a clue.
        return found["words"] + found["quote"]
    guide = _RESPELLING.fullmatch(inside.strip())
    if not guide:
        return found[0]
    words, sounds = found["words"].split(), guide["sounds"]
    likeness, start, end = max(
        (_likeness(words[start:end], sounds) - _WORD_PASSED * (len(words) - end), start, end)
        for start, end in combinations(range(len(words) + 1), 2)
        if all(word[0].isupper() for word in words[end:])
    )
    if likeness < _likeness_needed(guide, words[start:end], is_an_aside=bool(found["round"])):
        return found[0]
    said = re.sub("[·.]", "-", sounds).lower()
    if words[end - 1].endswith("'s") and not said.endswith(("s", "z")):
        said += "'s"
    said = said.capitalize() if words[start][0].isupper() else said
    return " ".join([*words[:start], said, *words[end:]]) + found["quote"]


def _likeness_needed(guide: re.Match[str], name: list[str], *, is_an_aside: bool) -> float:
    """The less that bracketed words look like a guide, the more they must sound like the name."""
    sounds = guide["sounds"]
    if guide["label"]:
        return 0.3
    if _COMPOUND.search(sounds):  # "pro-NATO" has the shape of "pro-VAHNS".
        return 0.9 if _STRESSED.search(sounds) else _NEVER
    if _STRESSED.search(sounds) or _RESPELT.search(sounds):
        return 0.5 if is_an_aside else 0.3
    if sounds.isupper() and (_ONE_SYLLABLE.fullmatch(sounds) or not is_an_aside):
        return _NEVER if _abbreviates(sounds, name) else 0.65 if is_an_aside else 0.5
    is_plausible = not sounds[0].isupper() and ("-" in sounds or name[0][0].isupper())
    return 0.75 if is_plausible and not is_an_aside else _NEVER


def _abbreviates(letters: str, name: list[str]) -> bool:
    initials = "".join(word[0] for word in name if word[0].isupper())
    is_sayable = len(letters) > 2 and re.search("[AEIOUY]", letters)
    return not is_sayable or letters == initials or "".join(name).upper().startswith(letters)


def _likeness(words: list[str], sounds: str) -> float:
    """How alike a name and a guide sound, up to 1."""
    name, guide = _skeleton("".join(words)), _skeleton(sounds)
    spare = abs(len(words) - len(sounds.split()))
    opens_otherwise = name[:1] != guide[:1] and sounds[0] not in "HWYhwy"  # As for Juan or gyro.
    doubt = _SPARE_WORD * spare + _OTHER_OPENING * opens_otherwise
    return Indel.normalized_similarity(name, guide) - doubt


def _skeleton(spelling: str) -> str:
    letters = unicodedata.normalize("NFD", spelling).lower()
    return re.sub(r"(.)\1+", r"\1", "".join(_SOUND_GROUPS.get(each, "") for each in letters))
