"""Signs become words, and punctuation becomes the few marks that the voice pauses at."""

import re
import unicodedata

from hostless.speech.reading.patterns import RESPONSE_LETTERS

_MARKS = frozenset(" \n.,;:!?'-")
_SIGNS = {
    r"_{2,}+|(?<!\w)_(?: _){0,20}(?!\w)": " blank ",
    r"(?<=\w)/(?=or\b)": " ",
    r"(?<=[A-Z.][A-Z])/(?=[A-Z]\.?[A-Z]\b)": " ",
    r"(?<=\w)/(?=(?:hour|day|week|month|year|second|minute|gallon)\b)": " per ",
    r"(?<=singer)/|(?<=actor)/|(?<=writer)/": " ",
    r"(?<=[\w.])/(?=\w)": " or ",
    r"/": ", ",
    r"(?<=\b[A-G])[#♯]": " sharp ",
    r"♭": " flat ",
    r"#(?=[A-Za-z])": " hashtag ",
    r"(?<=\w)\.(?=(?:com|org|net|edu|gov)\b)": " dot ",
    r"&": " and ",
    r"%": " percent ",
    r"@": " at ",
    r"§": " section ",
    r"(?<!\S)\$(?!\w)": " dollars ",
}
_SIGN = re.compile("|".join(f"({each})" for each in _SIGNS))
_SAID = tuple(_SIGNS.values())


def ornaments(text: str) -> str:
    """Remove or replace marks that would hide a word or a number from the steps that follow."""
    text = re.sub(r"(?<=\b[A-Z])\*(?=[A-Z]\b)", "", text)
    text = re.sub(r"\.(?: ?\.){2,}+", "…", text)
    text = re.sub(r"(?<=[A-Za-z])\$(?=[A-Za-z])", _dollar_as_s, text)
    text = re.sub(r"(?<=\d)\(([A-Za-z])\)", r"\1", text)
    text = re.sub(r"-{2,}+", "—", text)
    text = re.sub(r"(?<![A-Za-z])# ?(?=\d)", "number ", text)
    text = re.sub(r"~ ?(?=[\d$])", "about ", text)
    text = re.sub(r"(= ?mc)2\b", r"\1 squared", text, flags=re.IGNORECASE)
    # Quotes that point out some letters of a word: "B"EARS.
    return re.sub(r'"([^\W\d_]{1,12})"(?=[^\W\d_])|(?<=[^\W\d_])"([^\W\d_]{1,12})"', r"\1\2", text)


def _dollar_as_s(found: re.Match[str]) -> str:
    return "S" if found.string[found.end()].isupper() else "s"


def sentences(text: str) -> str:
    """Mark where a number starts a sentence, since the voice only stops before a capital."""
    return re.sub(r"(?<=[a-z]{4}\.) (?=[\d$£€])", "\n", text)


def signs(text: str) -> str:
    if len(text) < RESPONSE_LETTERS:  # In anything longer, a spaced slash parts lines of verse.
        text = text.replace(" / ", "/")
    return _SIGN.sub(lambda found: _SAID[(found.lastindex or 1) - 1], text)


def punctuation(text: str) -> str:
    """Keep only letters and pauses. Piper would take [[ ]] for phonemes."""
    text = re.sub(r"—|…|•|\|| -(?= )", ", ", text)
    text = re.sub(r"[\" ](?='s\b)", "", text)
    text = "".join(each if _is_speakable(each) else " " for each in text)
    text = re.sub(r"\n ?(\w)", lambda found: f" {found[1].upper()}", text)
    text = re.sub(r"(?<=\bA-) +", "", text)
    text = re.sub(r"(?<![\w'-])['-]++(?!\w)|(?<!\w)-|-(?!\w)", " ", text)
    text = re.sub(r" ?([.,;:!?](?: ?[.,;:!?])*+)", _one_pause, " ".join(text.split()))
    return text.lstrip(" .,;:!?").rstrip(" ,;:")


def _is_speakable(character: str) -> bool:
    if character.isalpha() or character in _MARKS:
        return True
    return unicodedata.category(character)[0] == "M" and not "\ufe00" <= character <= "\ufe0f"


def _one_pause(found: re.Match[str]) -> str:
    mark = next(mark for mark in "?!.;:," if mark in found[1])
    if found[1].startswith(".,"):
        mark = ","
    is_cramped = mark != "." and found.string[found.end() : found.end() + 1].isalpha()
    return f"{mark} " if is_cramped else mark
