"""Recognising a column's role from its header."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

# Each role's likeliest name comes first. "Question" and "answer" can mean either text.
_NAMES = {
    "category": "category categoryname categorytitle cat categories topic topics subject theme"
    " kategorie catégorie categoría categoria categorie kategoria kategori thema thème tema"
    " категория тема",
    "clue": "clue cluetext clues prompt text definition definitions meaning",
    "response": "response correctresponse correctanswer correctanswers rightanswer correctquestion"
    " responses responsetext solution answerkey correct correctoption correctchoice correctindex"
    " answerindex correctanswerindex correctoptionindex correctletter"
    " term terms word",
    "question": "question questiontext questions q frage pregunta pergunta domanda vraag otázka"
    " pytanie fråga spørsmål spørgsmål kysymys kérdés soru întrebare вопрос питання front"
    " statement yourquestion thequestion",
    "answer": "answer answertext answers a ans antwort réponse respuesta resposta risposta"
    " antwoord odpověď odpoveď odpowiedź svar vastaus válasz cevap răspuns ответ відповідь back"
    " youranswer theanswer tf truefalse trueorfalse",
    "value": "value cluevalue val points point pointvalue pts dollars dollarvalue amount score"
    " price worth money punkte wert valeur valor puntos pontos punti hodnota",
    "difficulty": "difficulty row",
    "level": "level categorylevel",
    "round": "round roundname roundnumber rnd runde",
    "date": "airdate date aired dateaired year",
    "show": "show shownumber showno game gameid gamenumber episode episodenumber",
    "note": "note comments comment categorycomments categorycomment categorynote",
    "accept": "accept accepted alsoaccept acceptedanswers alternatives alternateanswers aliases",
    "exact": "exact exactspelling exactmatch exactspellingrequired spellingcounts strictspelling"
    " isexact spelling strict",
    "media": "media image imageurl imagelink imagefile img picture photo audio audiourl audiofile"
    " sound video mediaurl",
    "wager": "dailydouble dd isdailydouble dailydoublevalue dailydoublewager wager",
    "type": "type questiontype",
}
ROLES = tuple(_NAMES)
TEXT_ROLES = ("clue", "question", "answer", "response")

_KNOWN = {
    name: (rank, role) for role, names in _NAMES.items() for rank, name in enumerate(names.split())
}
_OF_FLASH_CARDS = ("term", "terms", "word", "definition", "definitions", "meaning")
_OPTION = re.compile(r"(?:option|opt|choice|answer|ans|alternative)(?:[a-h]|[1-8])|[a-h]")
_OPTIONS = re.compile(r"(?:answer|multiple|possible|all)?(?:options|choices|answers)")
_WRONG = re.compile(
    r"(?:(?:incorrect|wrong|fake|false|bad|other)(?:answer|option|choice|response)s?"
    r"|incorrect|wrong|distract[eo]rs?|decoys?)[a-h1-8]?"
)


@lru_cache(maxsize=1024)
def plain(header: str) -> str:
    """A header without case, spaces, marks or advice. "Question #" is not "Question"."""
    words = header[:200].casefold().replace("#", "number")
    return re.sub(r"\(.*\)| [-\u2013] (?:max|choose|up to)\b.*|[\W_]", "", words, flags=re.S)


def offers(header: str) -> Literal["one", "list", "wrong", ""]:
    """What a column holds of a clue's choices: one of them, them all, or only wrong ones."""
    name = plain(header)
    if _WRONG.fullmatch(name):
        return "wrong"
    return "one" if _OPTION.fullmatch(name) else "list" if _OPTIONS.fullmatch(name) else ""


def offering(headers: Sequence[str]) -> dict[int, str]:
    """The columns that hold choices, and what each `offers`. A letter is one only beside "B"."""
    names = [plain(header) for header in headers]
    kinds = {n: offers(name) for n, name in enumerate(names) if len(name) > 1 or "b" in names}
    return {column: kind for column, kind in kinds.items() if kind}


def role_of(header: str) -> str:
    return _KNOWN.get(plain(header), (0, ""))[1]


def named_columns(headers: Sequence[str]) -> dict[str, int]:
    known = [(*_KNOWN[plain(h)], column) for column, h in enumerate(headers) if plain(h) in _KNOWN]
    if "b" in map(plain, headers):  # Then "A" is a choice, and not short for the answer.
        known = [each for each in known if plain(headers[each[2]]) != "a"]
    if any(role == "question" for _, role, _ in known):  # Then a "Term" is part of a school year.
        known = [each for each in known if plain(headers[each[2]]) not in _OF_FLASH_CARDS]
    if any(role == "response" for _, role, _ in known):  # Then "Answers" are the choices.
        known = [each for each in known if plain(headers[each[2]]) != "answers"]
    return {role: column for _, role, column in sorted(known, reverse=True)}


@lru_cache(maxsize=64)
def text_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    """The keys that hold a clue or a response, with the likelier clue first."""
    named = named_columns(keys)
    return tuple(keys[named[role]] for role in TEXT_ROLES if role in named)


def is_header(cells: Sequence[str]) -> bool:
    roles = named_columns(cells).keys()
    if "question" in roles and len(offering(cells)) > 1:
        return True
    return len(roles & {"category", "value", *TEXT_ROLES}) >= 2
