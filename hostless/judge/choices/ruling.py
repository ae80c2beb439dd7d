"""Ruling on a clue that has choices.

An answer is first matched to a choice, with no regard to which is right. So a wrong choice gets no
credit for being like the right one, and being asked for more gives nothing away.
"""

import re
from collections.abc import Sequence
from itertools import chain

from rapidfuzz import fuzz, process

from hostless.clues import Clue
from hostless.judge.answers.padding import bare_answer
from hostless.judge.answers.ruling import rule_on_words
from hostless.judge.choices.letters import by_letter, is_true_or_false, letter_named
from hostless.judge.circumstances import Circumstances
from hostless.judge.english.words import ARTICLES, bare, split
from hostless.judge.talk import Room, without_echo
from hostless.judge.verdict import Judgement, Verdict, Via
from hostless.structs import replace

_AROUND_A_LETTER = frozenset({"option", "letter", "choice", "answer", "capital", "is", "the"})
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5, "last": -1}
_PLACE = re.compile(rf"(?:the )?({'|'.join(_PLACES)}) (?:one|option|choice|answer)")
_ALSO = {"true": ("T", "yes"), "false": ("F", "no", "untrue")}
_MOST_JUDGED = 6
"""The judge is asked once for each choice, so of a longer list only the likeliest are tried."""


def rule_among_choices(clue: Clue, said: str, how: Circumstances) -> Judgement:
    via, room = how.via, how.room
    if choice := _pointed_at(clue.choices, said, room):
        return _rule_on(clue, [choice])
    words, lettered = _without_a_letter(clue.choices, said)
    meant = _in_words(clue, words, replace(how, alternatives=()))
    if meant and lettered:  # In "B, London" the two must agree.
        meant = [lettered] if lettered in meant else [lettered, *meant]
    answered = bool(bare_answer(said))
    if not meant and answered and via is not Via.TYPED:
        guesses = {*filter(None, (_pointed_at(clue.choices, a, room) for a in how.alternatives))}
        meant = list(guesses) if len(guesses) == 1 else []
    if meant:
        return _rule_on(clue, meant, may_prompt=not how.earlier)
    alone = replace(how, alternatives=(), earlier="")
    silence = rule_on_words(Clue(clue.text, clue.choices[0]), said, alone)
    if silence.verdict is Verdict.NONE:
        return silence
    # Whoever does not pass means one of the choices, and so was misheard.
    verdict = Verdict.AGAIN if answered and via is Via.VOICE else Verdict.WRONG
    return Judgement(verdict, "That is not one of the choices.")


def _rule_on(clue: Clue, meant: Sequence[str], may_prompt: bool = False) -> Judgement:
    if len(meant) > 1:
        verdict = Verdict.PROMPT if may_prompt else Verdict.WRONG
        return Judgement(verdict, "That could be more than one of the choices.")
    verdict = Verdict.CORRECT if meant[0] == clue.response else Verdict.WRONG
    return Judgement(verdict, f"That is the choice \u201c{meant[0]}\u201d.")


def _pointed_at(choices: Sequence[str], said: str, room: Room) -> str | None:
    """The one choice that is given exactly as written, or by its letter or its place."""
    for written in (str.strip, str.casefold):
        for text in (said, bare_answer(said)):
            if len(same := [c for c in choices if written(c) == written(text)]) == 1:
                return same[0]
    unmeant = _AROUND_A_LETTER.union(chain(*map(split, room.names)))
    for heard in (said, " ".join(without_echo(split(said), room))):
        words = split(bare_answer(heard) or heard)
        if (place := _PLACE.fullmatch(" ".join(words))) and _PLACES[place[1]] < len(choices):
            return choices[_PLACES[place[1]]]
        named = {letter_named(w) for w in words if letter_named(w) or w not in unmeant}
        if len(named) == 1 and (choice := by_letter(choices).get(named.pop() or "")):
            return choice
    return None


def _without_a_letter(choices: Sequence[str], said: str) -> tuple[str, str | None]:
    """Part the words from a letter before or after them, and give that letter's choice.

    There is no letter in "a dog", nor in "the Red Sea" where that is a choice.
    """
    parts = bare_answer(said).removeprefix("option ").split()
    ordinary = ARTICLES.union(chain(*map(split, choices)))
    for at in (0, len(parts) - 1) if len(parts) > 1 else ():
        word = " ".join(split(parts[at]))
        if word not in ordinary and (choice := by_letter(choices).get(letter_named(word) or "")):
            return " ".join(parts[:at] + parts[at + 1 :]), choice
    return said, None


def _in_words(clue: Clue, said: str, how: Circumstances) -> list[str]:
    """The choices that words could mean."""
    words = _plain(bare_answer(said))
    holding = [choice for choice in clue.choices if words and words <= _plain(choice)]
    if len(holding) > 1:
        return [choice for choice in holding if words == _plain(choice)] or holding
    nearest = process.extract(said, clue.choices, scorer=fuzz.WRatio, limit=_MOST_JUDGED)
    verdicts = {c: rule_on_words(_as_if_right(clue, c), said, how).verdict for c, _, _ in nearest}
    right, partly = (
        [choice for choice, verdict in verdicts.items() if verdict is wanted]
        for wanted in (Verdict.CORRECT, Verdict.PROMPT)
    )
    # Any part that is one choice's alone will do, but 2 is no part of 2.5.
    return right or partly or (holding if all(map(str.isalpha, words)) else [])


def _plain(text: str) -> set[str]:
    """A text's words, with letters as themselves, so that "vitamin see" is "Vitamin C"."""
    return {letter_named(word) or word for word in bare(split(text))}


def _as_if_right(clue: Clue, choice: str) -> Clue:
    """The clue that the judge is given: one choice is its response, and the others are rejected."""
    others = tuple(other for other in clue.choices if other != choice)
    if choice != clue.response:
        clue = Clue(clue.text, choice, choices=clue.choices)
    also = _ALSO[choice.lower()] if is_true_or_false(clue.choices) else ()
    accept = tuple(form for form in (*clue.accept, *also) if form not in others)
    return replace(clue, accept=accept, reject=(*clue.reject, *others))
