"""What Mike says to read a clue and its choices."""

from collections.abc import Mapping

from hostless.clues import Clue
from hostless.judge import is_true_or_false, letters
from hostless.show.speaking.script import Respelled

_WITHOUT_TEXT = {"picture": "Take a look at this.", "sound": "Listen to this."}


def lines(clue: Clue, respellings: Mapping[str, str]) -> list[tuple[str, dict[str, Respelled]]]:
    """Each line's event and fields. Players buzz on the last word, so a remark comes first."""
    asked = clue.text or (_WITHOUT_TEXT[clue.media.kind] if clue.media else "")
    texts = [("clue", asked), *(("choice", text) for text in _choices_as_read(clue))]
    read = [(event, {"text": Respelled.of(text, respellings)}) for event, text in texts]
    return [("lacks_media", {}), *read] if clue.lacks_media else read


def _choices_as_read(clue: Clue) -> list[str]:
    if is_true_or_false(clue.choices):
        return [] if "true or false" in clue.text.lower() else ["True or false?"]
    lettered = zip(letters(clue.choices), clue.choices, strict=False)
    return [f"{letter}: {choice}" for letter, choice in lettered] or list(clue.choices)
