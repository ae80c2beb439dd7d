"""Forms that rooms and consoles have suggested, by reversing a ruling."""

import hashlib
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from hostless.clues import Category, Clue
from hostless.judge import bare_answer
from hostless.library.library import Library
from hostless.library.packs.adopt import FormList, is_a_wrong_choice, is_the_response
from hostless.show.facts import Fact, Reversal, reversals

_Wording = tuple[str, str]
"""A clue's text and response."""
_Found = tuple[Clue, Category]


class Suggestion(Struct, frozen=True):
    id: str
    category: str
    clue: str
    response: str
    heard: str
    form: str
    """The words that would be added. Empty if Mike heard nothing."""
    suggests: FormList
    times: int
    adopted: bool
    """Whether the form is already on the suggested list."""
    listed: FormList | None
    """Which of the clue's lists has the form now."""
    in_library: bool
    exact: bool
    """Whether a category with the clue asks for exact spelling, which accepting would loosen."""
    is_response: bool
    """Whether the form is the response itself, which no list can make wrong."""
    is_wrong_choice: bool
    """Whether the form names another of the clue's choices, which no list can make right."""


def suggestions(matches: Iterable[Iterable[Fact]], library: Library) -> list[Suggestion]:
    """List the suggestions, the most often reversed first.

    This reads the whole library, once, so do not give it one that matches are dealt from.
    """
    groups: dict[str, Reversal] = {}
    times: Counter[str] = Counter()
    for match in matches:
        for reversal in reversals(match):
            name = _name(reversal)
            groups.setdefault(name, reversal)
            times[name] += 1
    clues, exact = _find({(each.text, each.response) for each in groups.values()}, library)
    return [
        _suggestion(name, reversal, count, clues.get(wording), wording in exact)
        for name, count in times.most_common()
        for reversal in [groups[name]]
        for wording in [(reversal.text, reversal.response)]
    ]


def _find(wanted: set[_Wording], library: Library) -> tuple[dict[_Wording, _Found], set[_Wording]]:
    """Find these clues, and which of them are in a category that asks for exact spelling."""
    found: dict[_Wording, _Found] = {}
    exact: set[_Wording] = set()
    for category in library.categories() if wanted else ():
        for clue in category.clues:
            if (wording := (clue.text, clue.response)) in wanted:
                found.setdefault(wording, (clue, category))
                if category.exact:
                    exact.add(wording)
    return found, exact


def _name(reversal: Reversal) -> str:
    """A suggestion's id, which stays the same from one listing to the next."""
    parts = (reversal.text, reversal.response, form_of(reversal.heard).casefold(), reversal.correct)
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def form_of(heard: str) -> str:
    """The words of an answer that belong on a list: "what is, um, Lyon" gives "Lyon"."""
    return " ".join(bare_answer(heard).replace("…", " ").split())


def _suggestion(
    name: str, reversal: Reversal, times: int, found: _Found | None, exact: bool
) -> Suggestion:
    form = form_of(reversal.heard)
    suggests: FormList = "accept" if reversal.correct else "reject"
    listed = _listed(form, found[0]) if found else None
    is_response = bool(found and form and is_the_response(form, *found))
    is_wrong_choice = bool(found and form and is_a_wrong_choice(form, *found))
    if (is_response and listed == "reject") or (is_wrong_choice and listed == "accept"):
        listed = None
    return Suggestion(
        id=name,
        category=reversal.title,
        clue=reversal.text,
        response=reversal.response,
        heard=reversal.heard,
        form=form,
        suggests=suggests,
        times=times,
        adopted=listed == suggests,
        listed=listed,
        in_library=found is not None,
        exact=exact,
        is_response=is_response,
        is_wrong_choice=is_wrong_choice,
    )


def _listed(form: str, clue: Clue) -> FormList | None:
    if form.casefold() in map(str.casefold, clue.accept):
        return "accept"
    return "reject" if form.casefold() in map(str.casefold, clue.reject) else None
