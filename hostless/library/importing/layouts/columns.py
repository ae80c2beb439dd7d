"""Which column is which, from the headers and from what stands under them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from hostless.layout import ROWS
from hostless.library.importing import cells
from hostless.library.importing.headers import TEXT_ROLES, is_header, named_columns, offering, plain
from hostless.library.importing.layouts.choice import (
    Choice,
    chosen_columns,
    chosen_options,
    is_declined,
    letter,
    listed,
)
from hostless.library.importing.reading import Unreadable

Column = Sequence[str]
"""A sample of a column's cells, cleaned, with the empty ones."""

NO_RIGHT_CHOICE = "does not say which of the choices is right"

_POINTING = re.compile(r"\b(this|these)\b|_{3}", re.I)
_ASKING = re.compile(r"""[?\uff1f]["'”)]?$""")
_CLEARLY_LONGER = 1.3


def find_columns(
    headers: list[str], sample: Sequence[Column], choice: Choice, *, headed: bool
) -> dict[str, int]:
    """Find each role's column. Without a header row, `headers` is the first row of clues."""
    chosen = chosen_columns(choice, headers)
    named = named_columns(headers) if headed else {}
    if "exact" in named and not _says_whether(headers[named["exact"]], sample[named["exact"]]):
        del named["exact"]
    found = {r: c for r, c in named.items() if c not in chosen.values() and r not in TEXT_ROLES}
    found |= chosen
    texts = {r: named[r] for r in TEXT_ROLES if r in named and named[r] not in chosen.values()}
    texts = {role: column for role, column in texts.items() if any(sample[column])}
    taken = {*found.values(), *texts.values(), *chosen_options(choice, headers)}
    options = offering(headers) if texts else {}
    taken.update(options)
    spare = [n for n, column in enumerate(sample) if n not in taken and any(column)]

    def assign(role: str, fits: Callable[[Column], bool]) -> None:
        if role not in found and (fitting := [n for n in spare if fits(sample[n])]):
            found[role] = fitting[0]
            spare.remove(fitting[0])

    if len(texts) + len(chosen.keys() & {"clue", "response"}) < 2:
        assign("date", lambda c: _repeats(c) and mostly(c, cells.is_date))
        assign("round", lambda c: _repeats(c) and mostly(c, cells.round_named))
        assign("round", lambda c: _repeats(c) and set(c) <= {"", "1", "2", "3"})
        assign("difficulty", lambda c: mostly(c, lambda x: x.casefold() in cells.DIFFICULTIES))
    # Responses can be round numbers too, so two columns are kept for the texts.
    has_room = len(spare) + len(texts) + len(chosen.keys() & {"clue", "response"}) > 2
    if (
        has_room
        and found.keys().isdisjoint(("difficulty", "level"))
        and (not headed or len(texts) < 2)
    ):
        assign("value", _is_ladder)
    if "category" in found and not any(sample[found["category"]]) and "category" not in chosen:
        del found["category"]
    rounds = sample[found["round"]] if "round" in found else []
    if any(rounds) and not mostly(rounds, cells.round_of):
        found.setdefault("category", found["round"])  # A pub quiz names its rounds.
    if "category" not in found:
        given = [*texts.values(), *(chosen[role] for role in TEXT_ROLES if role in chosen)]
        found |= _category(spare, sample, given, headed=headed)
    if "date" in found.keys() - chosen and "category" in found:
        dates, titles = sample[found["date"]], sample[found["category"]]
        if "air" not in headers[found["date"]].casefold() and _is_of_each_clue(dates, titles):
            del found["date"]
    spare = [n for n in spare if n not in found.values() and not _counts_up(sample[n])]
    # Responses can repeat too, as in a quiz that is all true-or-false.
    varied = [n for n in spare if not _repeats(sample[n])]
    if len(varied) + len(texts) < 2:
        varied = [n for n in spare if n in varied or not _is_sparse(sample[n])]
    if options and len(texts) < 2 and "response" not in found:
        raise unsure(NO_RIGHT_CHOICE, headers)
    found |= _texts(found, texts, varied, headers, sample)
    return {role: column for role, column in found.items() if not is_declined(choice, role)}


def _category(
    spare: list[int], sample: Sequence[Column], texts: list[int], *, headed: bool
) -> dict[str, int]:
    """Find titles that no header names. They come first, unlike wrong choices and remarks."""
    varied = [n for n in spare if not _repeats(sample[n]) and mostly(sample[n], _has_words)]
    start = min(texts or varied, default=0)
    places = [n for n in spare if n < start]
    last = sample[spare[-1]] if len(spare) == 3 and not headed else [""]
    if all(last) and len(set(last)) <= len(last) / 4:  # Such as a card's tag.
        places.append(spare[-1])
    titled = [n for n in places if _repeats(sample[n]) and _starts_runs(sample[n])]
    fitting = [n for test in (_is_words, cells.is_year) for n in titled if mostly(sample[n], test)]
    return {"category": fitting[0]} if fitting else {}


def unsure(cause: str, headers: list[str]) -> Unreadable:
    return Unreadable(f"{cause}. Its columns are {listed(headers)}", headers)


def _texts(
    found: dict[str, int],
    named: dict[str, int],
    spare: list[int],
    headers: list[str],
    sample: Sequence[Column],
) -> dict[str, int]:
    if not (named or found or is_header(headers) or _are_cards([sample[n] for n in spare])):
        raise unsure("has no header that names its columns, and no categories or values", headers)
    missing = [role for role in ("clue", "response") if role not in found]
    if len(named) > 2 and "question" in named and mostly(sample[named["question"]], _ASKING.search):
        named.pop("clue", None)  # It is a hint.
    candidates = list(named.values())
    if len(candidates) < len(missing):
        answers = named.keys() & {"answer", "response"}
        candidates = [*spare, *candidates] if answers else [*candidates, *spare]
    if len(candidates) > max(len(missing), min(len(named), 2)) and missing:
        raise unsure(f"several columns could hold the {' or the '.join(missing)}", headers)
    if len(candidates) < len(missing):
        raise unsure("needs a column of clues and a column of responses", headers)
    if len(missing) < 2:
        return {role: candidates[0 if role == "clue" else -1] for role in missing}
    first, second = candidates
    if named.keys() & {"clue", "response"} or (named and plain(headers[first]) == "front"):
        ordered: bool | None = True
    elif named:
        is_archive = "date" in found and "air" in headers[found["date"]].casefold()
        ordered = question_is_clue(
            sample[first], sample[second], answer_first=second < first, aired=is_archive
        )
    else:
        ordered = _unnamed_order(sample[first], sample[second], alone=not found)
    if ordered is None:
        columns = " and ".join(map(letter, sorted(candidates)))
        raise unsure(f"columns {columns} are alike, so either could be the clue", headers)
    return {"clue": first, "response": second} if ordered else {"clue": second, "response": first}


def question_is_clue(
    questions: Column, answers: Column, *, answer_first: bool, aired: bool = False
) -> bool | None:
    """Whether the "questions" are the clues. On television they are the responses. None if unsure.

    Length alone never overrules the names.
    """
    if mostly(questions, _asks) or _length(answers) <= _length(questions):
        return True
    points = _share(answers, _POINTING.search) - _share(questions, _POINTING.search)
    if not answer_first:
        return None if points > 0.5 else True
    is_televised = points >= 0.2 or mostly(questions, cells.is_phrased)
    return False if aired or (is_televised and not any(map(_asks, questions))) else None


def _unnamed_order(first: Column, second: Column, *, alone: bool) -> bool | None:
    """Whether `first` holds the clues, which ask or point to something. None if unsure."""
    points, asks = _POINTING.search, _ASKING.search
    for sign, margin in ((_asks, 0.3), (points, 0.5), (asks, 0.5), (points, 0.3)):
        lead = _share(first, sign) - _share(second, sign)
        # "What is Mars?" can be the response to a statement that comes before it.
        if abs(lead) > margin and (lead > 0 or not mostly(second, cells.is_phrased)):
            return lead > 0
    one, other = _length(first), _length(second)
    if one > _CLEARLY_LONGER * other:
        # Prose that was cut at its commas ends only in the second column.
        return None if mostly(second, is_ended) and not any(map(is_ended, first)) else True
    # Flash cards give a term, and then its definition.
    are_terms = alone and other > 2 * one and _share(first, is_ended) < 0.5
    return False if are_terms and mostly(second, _is_sentence) else None


def clue_comes_first(first: Column, second: Column, *, presumed: bool) -> bool | None:
    """Whether the first of a board's two blocks holds the clues. None if unsure."""
    if presumed:
        return question_is_clue(first, second, answer_first=False) is not None
    return _unnamed_order(first, second, alone=True)


def mostly(column: Column, test: Callable[[str], object]) -> bool:
    return _share(column, test) > 0.6


def _share(column: Column, test: Callable[[str], object]) -> float:
    return fmean([bool(test(cell)) for cell in column if cell] or [0])


def _says_whether(header: str, column: Column) -> bool:
    """Whether a column asks for exact spelling. One headed "Spelling" may hold the responses."""
    if plain(header).startswith("exact") and _repeats(column):
        return True
    return not any(column) or mostly(column, lambda cell: cells.flag(cell) is not None)


def _are_cards(columns: Sequence[Column]) -> bool:
    """Whether the columns are like flash cards: sentences, each with something beside it."""
    return len(columns) == 2 and any(
        mostly(column, _ASKING.search) or (len(column) >= 3 and mostly(column, _is_sentence))
        for column in columns
    )


def _is_of_each_clue(dates: Column, titles: Column) -> bool:
    """Whether the dates vary within a category, which would make every clue a game of its own."""
    games = Counter(pair for pair in zip(titles, dates, strict=True) if all(pair))
    return _repeats(titles) and all(titles) and max(games.values(), default=0) < ROWS


def _length(column: Column) -> float:
    return fmean([len(cells.unphrase(cell, always=True)) for cell in column if cell] or [0])


def _asks(cell: str) -> bool:
    return bool(_ASKING.search(cell)) and not cells.is_phrased(cell)


def is_ended(cell: str) -> bool:
    """Whether a cell is several words that end as a sentence does."""
    return " " in cell and cell.endswith((".", "?", "!"))


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") >= 2


def _has_words(cell: str) -> bool:
    return cells.number(cell) is None


def _is_words(cell: str) -> bool:
    return (
        any(map(str.isalpha, cell))
        and cell.casefold() not in ("true", "false", "yes", "no", "multiple", "boolean")
        and not cells.is_date(cell)
    )


def _repeats(column: Column) -> bool:
    """Whether a column's values repeat, or are given once for several rows."""
    return len({cell for cell in column if cell}) <= len(column) / 2


def _is_sparse(column: Column) -> bool:
    return sum(map(bool, column)) <= len(column) / 2


def _starts_runs(column: Column) -> bool:
    """Whether a column begins with a title and has another, as a stray cell does not."""
    return bool(column[0]) and sum(map(bool, column)) > 1


def _counts_up(column: Column) -> bool:
    numbers = [cells.number(cell) for cell in column[1:]]
    return len(numbers) > 2 and numbers == [(numbers[0] or 0) + n for n in range(len(numbers))]


def _is_ladder(column: Column) -> bool:
    numbers = {cells.number(cell) for cell in column}
    return len(numbers) > 2 and (
        mostly(column, lambda cell: (cells.number(cell) or 1) % 10 == 0)
        or numbers - {None} == {1, 2, 3, 4, 5}
    )
