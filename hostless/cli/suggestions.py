"""Forms that rooms and consoles have suggested, by reversing a ruling."""

import asyncio
import hashlib
from collections import Counter
from pathlib import Path

from msgspec import Struct

from hostless.errors import UserError
from hostless.judge import bare_answer
from hostless.library import FormList, Library
from hostless.show.facts import Fact
from hostless.show.reversals import Reversal, reversals
from hostless.store import Store


class Suggestion(Struct, frozen=True):
    id: str
    category: str
    clue: str
    response: str
    heard: str
    form: str
    """What would be adopted. Empty if Mike heard nothing."""
    suggests: FormList
    times: int
    adopted: bool


def suggestions(data: Path) -> list[Suggestion]:
    """The most often reversed first."""
    groups: dict[str, Reversal] = {}
    times: Counter[str] = Counter()
    for match in asyncio.run(_reversed_clues(data)):
        for reversal in reversals(match):
            name = _name(reversal)
            groups.setdefault(name, reversal)
            times[name] += 1
    library = Library.open(data)
    return [_suggestion(name, groups[name], count, library) for name, count in times.most_common()]


def find(data: Path, name: str) -> Suggestion:
    for suggestion in suggestions(data):
        if suggestion.id == name.lower():
            return suggestion
    raise UserError(f"There is no suggestion {name!r}. `hostless clues suggestions` lists them.")


async def _reversed_clues(data: Path) -> list[list[Fact]]:
    store = Store(data)
    if not store.exists:
        return []
    await store.open()
    try:
        return await store.reversed_clues()
    finally:
        await store.close()


def _name(reversal: Reversal) -> str:
    """The same from one listing to the next, whatever has been played between."""
    parts = (reversal.text, reversal.response, _form(reversal).casefold(), reversal.correct)
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def _form(reversal: Reversal) -> str:
    return " ".join(bare_answer(reversal.heard).replace("…", " ").split())


def _suggestion(name: str, reversal: Reversal, times: int, library: Library) -> Suggestion:
    form, clue = _form(reversal), library.find(reversal.text, reversal.response)
    listed = () if clue is None else clue.accept if reversal.correct else clue.reject
    return Suggestion(
        id=name,
        category=reversal.title,
        clue=reversal.text,
        response=reversal.response,
        heard=reversal.heard,
        form=form,
        suggests="accept" if reversal.correct else "reject",
        times=times,
        adopted=form.casefold() in map(str.casefold, listed),
    )
