"""One title's entries made into categories or finals, within the pack format's limits."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from hostless.clues import Category, Clue, Level
from hostless.layout import ANY_ROUND, FINAL_ROUND, MOST_ROWS
from hostless.library.importing import cells
from hostless.library.importing.categories import notes, rows
from hostless.library.importing.reading import Entry, Skipped
from hostless.library.packs.pack import MAX_CLUE, MAX_NOTE, MAX_RESPONSE, MAX_TITLE, MAX_VALUE
from hostless.media import media_named

_PRESENTER = re.compile(
    r"\((?:I'm |Hi, I'm |[^()]*\b(?:presents|reads|delivers|gives|reports)\b)[^()]*\) (?=.{20})"
)
_TRAILING_ASIDE = re.compile(r" ?[(\[][^()\[\]]*[)\]]$")
_NAMED_FINAL = re.compile(r"(.{3,30}?)(?:\s*[:(]|\s[-\u2013\u2014])\s*(.+?)\)?")
_TOO_LONG = "its {} is over the limit of {} characters"
_BATCH = 500
"""The most of one title's clues that are arranged together, which bounds the memory."""
_REMEMBERED = 100_000
"""How many of one title's clues a repeat is looked for among."""


class Group(NamedTuple):
    """The entries that share a game, a round and a title."""

    entries: Iterable[Entry]
    size: int
    exact: bool
    scattered: bool
    """Whether other entries come between them in the file."""
    board: Callable[[], rows.Board]
    ends_game: Callable[[Entry], bool]
    """Whether an entry is the only one in the last round of its game."""


def fit(entry: Entry) -> None:
    """Trim what is not part of the clue, and mark an entry that is still too long."""
    if entry.text.startswith("(") and (presenter := _PRESENTER.match(entry.text)):
        entry.text = entry.text[presenter.end() :]
    if len(entry.response) > MAX_RESPONSE:
        entry.response = _TRAILING_ASIDE.sub("", entry.response) or entry.response
    if entry.note:
        entry.note = notes.spoken(entry.note)
    if entry.flaw:
        return
    if not entry.title:
        entry.flaw = "it has no category"
    elif len(entry.text) > MAX_CLUE:
        entry.flaw = _TOO_LONG.format("clue", MAX_CLUE)
    elif len(entry.response) > MAX_RESPONSE:
        entry.flaw = _TOO_LONG.format("response", MAX_RESPONSE)
    elif len(entry.title) > MAX_NOTE:
        entry.flaw = _TOO_LONG.format("category", MAX_NOTE)


def categories(group: Group) -> Iterator[Category | Skipped]:
    entries = iter(group.entries)
    seen: dict[int, str] = {}
    while batch := list(islice(entries, _BATCH)):
        playable = []
        for entry in batch:
            words = hash((entry.text, entry.response, entry.choices, entry.media))
            if entry.flaw or words in seen:
                yield _skipped(entry, entry.flaw or f"it repeats {seen[words]}")
                continue
            playable.append(entry)
            if len(seen) < _REMEMBERED:
                seen[words] = entry.where
        if playable:
            yield from _arranged(playable, group)


def _arranged(entries: Sequence[Entry], group: Group) -> Iterator[Category]:
    first = entries[0]
    if title := _title_as_final(first, group):
        for entry in entries:
            entry.title, entry.value, entry.daily_double = title, None, False
            yield _category({0: entry}, FINAL_ROUND, group.exact, _level([entry]))
        return
    columns = rows.columns(entries, group.board)
    played_in = max(first.round, ANY_ROUND)
    # A title that comes back later in the file, with its values begun again, is in round 2.
    twice = len(columns) == 2 and len(entries) <= MOST_ROWS and not first.untitled
    level = _level(entries)
    for number, column in enumerate(columns, 1):
        its_round = played_in or number * (twice and group.scattered)
        yield _category(column, its_round, group.exact, level)


def _level(entries: Iterable[Entry]) -> Level:
    """The level that a title's rows agree on. Where they differ, they only rank its clues."""
    said = {entry.level for entry in entries if entry.level}
    return said.pop() if len(said) == 1 else "standard"


def _title_as_final(first: Entry, group: Group) -> str:
    """The title of a group of finals. Empty if the group is a category."""
    if first.round == FINAL_ROUND:
        return first.title
    if first.year and first.round > ANY_ROUND:  # The archive numbers its finals 3.
        return first.title if first.round >= 3 and group.size <= 2 and not first.value else ""
    if group.size > 1 or first.untitled:
        return ""
    label, title = first.title, first.title
    if named := _NAMED_FINAL.fullmatch(title):
        label, title = named.groups()
    if len(label) > 2 and cells.round_named(label) == FINAL_ROUND:
        return title
    last = first.round == cells.LATER_ROUND or group.ends_game(first)
    return first.title if last and not first.value else ""


def _category(column: Mapping[int, Entry], played_in: int, exact: bool, level: Level) -> Category:
    entries = list(column.values())
    first = entries[0]
    title = cells.shorten(first.title, MAX_TITLE)
    # A remark that differs from clue to clue is about those clues, and may give them away.
    remarks = {entry.note for entry in entries} - {""}
    note = remarks.pop() if len(remarks) == 1 else ""
    if note and notes.gives_away(note, (entry.response for entry in entries)):
        note = ""
    if title != first.title:
        note = first.title
    clues = tuple(
        Clue(
            entry.text,
            entry.response,
            entry.accept,
            choices=entry.choices,
            media=(media := media_named(entry.media) if entry.media else None),
            lacks_media=not media and (entry.lacks_media or bool(entry.media)),
            row=row if row and row - 1 not in column else None,
            value=min(max(round(entry.value), 1), MAX_VALUE) if entry.value else None,
            daily_double=entry.daily_double,
        )
        for row, entry in column.items()
    )
    return Category(
        title, clues, note, {}, played_in, first.year, exact, first.aired, first.show, level
    )


def _skipped(entry: Entry, why: str) -> Skipped:
    title = cells.shorten(entry.title, MAX_TITLE)
    where = f"{entry.where} ({title})" if title else entry.where
    return Skipped(where, why, title, entry.text, entry.response, entry.aired, entry.show)
