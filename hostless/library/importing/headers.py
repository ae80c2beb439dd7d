"""Recognising a column's role from its header."""

import re
from collections.abc import Sequence
from functools import lru_cache

# Each role's likeliest name comes first. "Question" and "answer" can mean either text.
_NAMES = {
    "category": "category categoryname categorytitle cat categories topic subject theme kategorie"
    " catégorie categoría categoria categorie",
    "clue": "clue cluetext clues prompt text",
    "response": "response correctresponse correctanswer rightanswer correctquestion responses"
    " responsetext solution answerkey correct",
    "question": "question questiontext questions q frage pregunta pergunta domanda vraag front",
    "answer": "answer answertext answers a ans antwort réponse respuesta resposta risposta"
    " antwoord back",
    "value": "value cluevalue val points point pointvalue pts dollars dollarvalue amount score"
    " price worth money punkte wert valeur valor puntos",
    "difficulty": "difficulty level row",
    "round": "round roundname roundnumber rnd runde",
    "date": "date airdate aired dateaired year",
    "show": "show shownumber showno game gameid gamenumber episode",
    "note": "note comments comment categorycomments categorycomment categorynote",
    "accept": "accept accepted alsoaccept acceptedanswers alternatives alternateanswers aliases",
    "exact": "exact exactspelling exactmatch exactspellingrequired spellingcounts strictspelling"
    " isexact spelling strict",
    "media": "media image imageurl img picture photo audio sound video mediaurl",
    "wager": "wager dailydouble dd isdailydouble",
    "type": "type questiontype",
}
ROLES = tuple(_NAMES)
TEXT_ROLES = ("clue", "question", "answer", "response")

_KNOWN = {
    name: (rank, role) for role, names in _NAMES.items() for rank, name in enumerate(names.split())
}


@lru_cache(maxsize=1024)
def plain(header: str) -> str:
    """A header without case, spaces, marks or brackets. "Question #" is not "Question"."""
    return re.sub(r"\(.*\)|[\W_]", "", header[:100].casefold().replace("#", "number"))


def role_of(header: str) -> str:
    return _KNOWN.get(plain(header), (0, ""))[1]


def named_columns(headers: Sequence[str]) -> dict[str, int]:
    known = [(*_KNOWN[plain(h)], column) for column, h in enumerate(headers) if plain(h) in _KNOWN]
    if "b" in map(plain, headers):  # Then "A" is a choice, and not short for the answer.
        known = [each for each in known if plain(headers[each[2]]) != "a"]
    return {role: column for _, role, column in sorted(known, reverse=True)}


@lru_cache(maxsize=64)
def text_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    """The keys that hold a clue or a response, with the likelier clue first."""
    named = named_columns(keys)
    return tuple(keys[named[role]] for role in TEXT_ROLES if role in named)


def is_header(cells: Sequence[str]) -> bool:
    roles = named_columns(cells).keys()
    return (
        len(roles) >= 2
        and bool(roles & {"category", *TEXT_ROLES})
        and (len(roles & {"category", "value", *TEXT_ROLES}) >= 2)
    )
