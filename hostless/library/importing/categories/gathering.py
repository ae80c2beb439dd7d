"""One title's entries made into categories of five, or finals, within the pack format's limits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from hostless.clues import Category, Clue
from hostless.layout import ANY_ROUND, FINAL_ROUND, ROWS
from hostless.library.importing import cells
from hostless.library.importing.categories import notes
from hostless.library.importing.reading import Entry, Skipped
from hostless.library.packs.pack import MAX_CLUE, MAX_NOTE, MAX_RESPONSE, MAX_TITLE

FIVE = ROWS

_PRESENTER = re.compile(
    r"\((?:I'm |Hi, I'm |[^()]*\b(?:presents|reads|delivers|gives|reports)\b)[^()]*\) (?=.{20})"
)
_TRAILING_ASIDE = re.compile(r" ?[(\[][^()\[\]]*[)\]]$")
_BOARD = {cells.THIRD_ROUND: 2, cells.LATER_ROUND: ANY_ROUND}


def fit(entry: Entry) -> None:
    """Trim what is not part of the clue, and mark an entry that is still too long."""
    if presenter := _PRESENTER.match(entry.text):
        entry.text = entry.text[presenter.end() :]
    if len(entry.response) > MAX_RESPONSE:
        entry.response = _TRAILING_ASIDE.sub("", entry.response) or entry.response
    if entry.note:
        entry.note = notes.spoken(entry.note)
    if not entry.title:
        entry.flaw = entry.flaw or "it has no category"
    for name, text, limit in (
        ("clue", entry.text, MAX_CLUE),
        ("response", entry.response, MAX_RESPONSE),
        ("category", entry.title, MAX_NOTE),
    ):
        if len(text) > limit and not entry.flaw:
            entry.flaw = f"its {name} is over the limit of {limit} characters"


def categories(
    entries: Iterable[Entry], *, ordered: bool, exact: bool
) -> Iterator[Category | Skipped]:
    group: list[Entry] = []
    made = flawed = 0
    for entry in entries:
        if entry.flaw:
            flawed += 1
            yield Skipped(_place(entry), entry.flaw)
        elif entry.round == FINAL_ROUND:
            yield _category([entry], FINAL_ROUND, exact)
        else:
            group.append(entry)
        if len(group) == FIVE:
            played_in = _BOARD.get(entry.round, entry.round)
            yield _category(group if ordered else easiest_first(group), played_in, exact)
            group, made = [], made + 1
    if not group:
        return
    if made:
        for entry in group:
            yield Skipped(_place(entry), "it is left over after the category was split into fives")
    elif len(group) + flawed <= 2 and all(e.round in _BOARD and not e.value for e in group):
        yield from (_category([entry], FINAL_ROUND, exact) for entry in group)
    else:
        why = (
            f"the category is incomplete: it has {len(group)} playable of the {FIVE} clues it needs"
        )
        yield Skipped(_place(group[0]), why)


def _category(group: Sequence[Entry], played_in: int, exact: bool) -> Category:
    first = group[0]
    title = cells.shorten(first.title, MAX_TITLE)
    # A remark that differs from clue to clue is about those clues, and may give them away.
    remarks = {entry.note for entry in group} - {""}
    note = remarks.pop() if len(remarks) == 1 else ""
    if note and notes.gives_away(note, (entry.response for entry in group)):
        note = ""
    if title != first.title:
        note = first.title
    clues = tuple(Clue(entry.text, entry.response, entry.accept) for entry in group)
    return Category(title, clues, note, round=played_in, year=first.year, exact=exact)


def _place(entry: Entry) -> str:
    return (
        f"{entry.where} ({cells.shorten(entry.title, MAX_TITLE)})" if entry.title else entry.where
    )


def easiest_first(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Sort five clues, given in the file's order. One may show a wager in place of its value."""
    values = [entry.value or 0 for entry in entries]
    steps = sorted({value / rung for value in values if value for rung in (1, 2)})
    for step in steps:
        misplaced = [entry for n, entry in enumerate(entries, 1) if entry.value != step * n]
        if len(misplaced) <= 1 and not any(_displaces(entry, misplaced) for entry in entries):
            return entries
    # Elsewhere an odd value is only an uneven ladder, such as 100, 200, 300, 500, 1000.
    if entries[0].year or not all(values):
        for step in steps:
            if ladder := _with_one_wager(entries, step):
                return ladder
    return sorted(
        entries, key=lambda e: (e.value or inf, inf if e.difficulty is None else e.difficulty)
    )


def _displaces(entry: Entry, misplaced: Sequence[Entry]) -> bool:
    """Whether an entry is marked as the wager, and has the value of one that is not."""
    return entry.wager and any(
        not other.wager and other.value == entry.value for other in misplaced
    )


def _with_one_wager(entries: Sequence[Entry], step: float) -> list[Entry] | None:
    rungs: dict[float, Entry | None] = {step * n: None for n in range(1, len(entries) + 1)}
    odd = []
    for entry in sorted(entries, key=lambda entry: entry.wager):
        if entry.value in rungs and rungs[entry.value] is None:
            rungs[entry.value] = entry
        else:
            odd.append(entry)
    return [entry or odd[0] for entry in rungs.values()] if len(odd) <= 1 else None
