"""Anki's notes in plain text: its opening `#` lines, and cloze cards."""

import re
from collections.abc import Iterator
from itertools import islice

from hostless.library.importing.formats import delimited
from hostless.library.importing.formats.text import Text
from hostless.library.importing.headers import is_header, named_columns
from hostless.library.importing.reading import Row, Sheet

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|notetype|deck|guid) column)"
    r":(.*)",
    re.I,
)
_HEAD = re.compile(rf"{_SETTING.pattern}|# [^\t,;]*$", re.I)
"""A setting, or a comment among them."""
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!\{\{c).){0,1000}?)(?:::([^{}]{0,200}))?\}\}", re.S)
_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":", "tab": "\t"}
_HEADER = ["Category", "Front", "Back"]
_MOST_CLOZES = 50


def is_anki(opening: str) -> bool:
    lines = delimited.sample_lines(opening)
    # Older exports have no settings.
    return any(map(_SETTING.match, lines[:5])) or (
        "{{c1::" in opening and not any(is_header(re.split("[\t,;]", n)) for n in lines[:1])
    )


def sheet(source: Text) -> Sheet:
    opening = source.opening.split("\n")
    count = max((n for n, line in enumerate(opening[:20], 1) if _HEAD.match(line)), default=0)
    found = filter(None, map(_SETTING.match, opening[:count]))
    settings = {each[1].lower(): each[2].rstrip("\t,; ").strip() or each[2][:1] for each in found}
    named = settings.get("separator", "").lower()
    separator = _SEPARATORS.get(named, named if named in _SEPARATORS.values() else "")
    notes = "\n".join(opening[count:])
    if not separator or (separator not in notes and "{{c1::" not in notes):
        separator = "\t" if "\t" in notes or not settings else delimited.separator_of(notes)
    return Sheet("", _rows(source, count, separator, settings), keyed=True)


def _rows(source: Text, skipped: int, separator: str, settings: dict[str, str]) -> Iterator[Row]:
    places = {
        name.removesuffix(" column"): int(place) - 1
        for name, place in settings.items()
        if name.endswith(" column") and re.fullmatch("[1-9][0-9]?", place)
    }
    names = named_columns(settings.get("columns", "").split(separator))
    sides = [names.get("clue", names.get("question")), names.get("response", names.get("answer"))]
    yield Row("", _HEADER)
    for number, cells, _ in delimited.split(islice(source.lines(), skipped, None), separator):
        note = dict(enumerate(cells))
        deck = note.get(places.get("deck", names.get("category", -1))) or settings.get("deck", "")
        title = "" if deck == "Default" else deck.rpartition("::")[2]
        fields = [cell for n, cell in note.items() if n not in places.values()]
        if None not in sides:
            fields = [note.get(side or 0, "") for side in sides]
        front, back, *_ = *fields, "", ""
        if front.strip() or back.strip():
            for card in _clozes(front) or [(front, back)]:
                yield Row(f"line {number + skipped}", [title, *card])


def _clozes(text: str) -> list[tuple[str, str]]:
    """A card for each number that the text's deletions have, as Anki makes them."""
    hidden: dict[str, list[str]] = {}
    for number, words, _ in _CLOZE.findall(text):
        hidden.setdefault(number, []).append(words)

    def blanked(asked: str) -> str:
        def show(cloze: re.Match[str]) -> str:
            return cloze[2] if cloze[1] != asked else f"____ ({cloze[3]})" if cloze[3] else "____"

        return _CLOZE.sub(show, text)

    if len(hidden) > _MOST_CLOZES:
        return []
    return [(blanked(n), " and ".join(dict.fromkeys(words))) for n, words in hidden.items()]
