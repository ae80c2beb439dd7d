"""Finding giveaways: responses that appear in their own category's title, note or clues."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from hostless.clues import Category
from hostless.judge.answers.response import forms, read
from hostless.judge.english.words import ARTICLES, Words, without

Place = Literal["title", "note"] | int
"""Where a giveaway appears. A number is the row of a clue's text."""


class Giveaway(Struct, frozen=True):
    row: int
    """The row of the clue that is spoiled."""
    form: str
    """The clue's response or one of its accepted forms, as written."""
    place: Place


def given_away(category: Category) -> list[Giveaway]:
    """Find responses given away as whole words, ignoring case, accents, articles and plurals."""
    read_out = {place: _plain(read(text)) for place, text in _read_out(category)}
    return [
        Giveaway(row, form, place)
        for row, clue in enumerate(category.clues)
        for form in dict.fromkeys((clue.response, *clue.accept))
        for ways in [_ways_to_say(form)]
        for place, text in read_out.items()
        if any(way in text for way in ways)
    ]


def _read_out(category: Category) -> Iterator[tuple[Place, str]]:
    yield "title", category.title
    yield "note", category.note
    yield from enumerate(clue.text for clue in category.clues)


def _ways_to_say(written: str) -> set[str]:
    """A form's wordings as the judge reads them, so "Carroll" gives away "(Lewis) Carroll"."""
    ways = (_plain(words) for form in forms(written) for words in (form.words, form.full))
    return {way for way in ways if way.strip()}


def _plain(words: Words) -> str:
    stems = (word.removesuffix("s") or word for word in without(words, ARTICLES))
    return f" {' '.join(stems)} "
