"""A file's comment on a category, kept only if it is fit to be read out with the title."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hostless.library.importing import cells
from hostless.library.packs.pack import MAX_NOTE

_TRANSCRIBED = re.compile(r"\((?:[A-Z][\w.]*(?: [A-Z][\w.]*)?:|Alex|Ken) (.*)\)")
# Of what a presenter said, the rules are wanted, and the banter and the advertising are not.
_RULE = re.compile(
    r"\b(?:responses?|each|every|these are|all (?:of )?these|letters?|words?|spell\w*|rhym\w+"
    r"|you(?:'ll| will)?(?: \w+ to| must)? (?:name|identify|give|tell|pick|supply|provide|locate)"
    r"|(?:we|I)(?:'ll| will)? (?:give|name|need|want))\b",
    re.I,
)
_STUDIO = re.compile(
    r"\b(?:I'm|my|clue crew|presented by|video|pictures?|photos?|show you|sponsor\w*)\b"
    r"|\) ?\(|[\[\]]",
    re.I,
)


@lru_cache(maxsize=256)
def spoken(comment: str) -> str:
    note = cells.clean(comment)
    if said := _TRANSCRIBED.fullmatch(note):
        note = said[1] if _RULE.search(said[1]) and not _STUDIO.search(said[1]) else ""
    elif note.startswith("(") or "://" in note:
        return ""
    return note if len(note) <= MAX_NOTE and any(map(str.isalpha, note)) else ""


def gives_away(note: str, responses: Iterable[str]) -> bool:
    words = _words(note)
    return any(len(response) > 3 and _words(response) in words for response in responses)


def _words(text: str) -> str:
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join(word for word in words if word not in ('a', 'an', 'the'))} "
