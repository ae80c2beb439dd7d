"""Which column is which, from the headers and from what stands under them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from hostless.layout import ROWS
from hostless.library.importing import cells
from hostless.library.importing.headers import TEXT_ROLES, named_columns, plain
from hostless.library.importing.layouts.choice import Choice, chosen_columns, letter, listed
from hostless.library.importing.reading import Unreadable

Column = Sequence[str]
"""A sample of a column's cells, cleaned, with the empty ones."""

_POINTING = re.compile(r"\b(this|these|he|she|it|its|his|her)\b|_{3}", re.I)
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
    taken = {*found.values(), *texts.values()}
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
    if "difficulty" not in found and (not headed or len(texts) < 2):
        assign("value", _is_ladder)
    if "category" in found and not any(sample[found["category"]]) and "category" not in chosen:
        del found["category"]
    if "round" in found and not mostly(sample[found["round"]], cells.round_of):
        found.setdefault("category", found["round"])  # A pub quiz names its rounds.
    assign("category", lambda c: _repeats(c) and mostly(c, _is_words))
    if "date" in found.keys() - chosen and "category" in found:
        dates, titles = sample[found["date"]], sample[found["category"]]
        if "air" not in headers[found["date"]].casefold() and _is_of_each_clue(dates, titles):
            del found["date"]
    spare = [n for n in spare if not _repeats(sample[n]) and not _counts_up(sample[n])]
    return found | _texts(found, texts, spare, headers, sample)


def _texts(
    found: dict[str, int],
    named: dict[str, int],
    spare: list[int],
    headers: list[str],
    sample: Sequence[Column],
) -> dict[str, int]:
    def unsure(cause: str) -> Unreadable:
        return Unreadable(f"{cause}. Its columns are {listed(headers)}", headers)

    if not named and not found and not _are_pairs([sample[n] for n in spare]):
        raise unsure("has no header that names its columns, and no categories or values")
    missing = [role for role in ("clue", "response") if role not in found]
    candidates = list(named.values())
    if len(candidates) < len(missing):
        candidates = (
            [*spare, *candidates]
            if named.keys() & {"answer", "response"}
            else [*candidates, *spare]
        )
        if len(candidates) > len(missing):
            raise unsure(f"several columns could hold the {' or the '.join(missing)}")
    if len(candidates) < len(missing):
        raise unsure("needs a column of clues and a column of responses")
    if len(missing) < 2:
        return {role: candidates[0 if role == "clue" else -1] for role in missing}
    first, second = candidates[0], candidates[-1]
    plainly_named = bool(named.keys() & {"clue", "response"})
    ordered = clue_comes_first(sample[first], sample[second], presumed=plainly_named)
    if ordered is None:
        raise unsure(
            f"columns {letter(first)} and {letter(second)} are alike, so either could be the clue"
        )
    return {"clue": first, "response": second} if ordered else {"clue": second, "response": first}


def clue_comes_first(first: Column, second: Column, *, presumed: bool) -> bool | None:
    """Whether `first` holds the clues, which are longer or ask something. None if unsure."""
    one, other = _length(first), _length(second)
    if presumed:
        signs = [c for c in second if _POINTING.search(c) or c.endswith("?")]
        return not (other > 2 * one and (other > 30 or len(signs) > len(second) / 5))
    if mostly(first, _asks) != mostly(second, _asks):
        return mostly(first, _asks)
    if max(one, other) > _CLEARLY_LONGER * min(one, other):
        return one > other
    if mostly(first, cells.is_phrased) != mostly(second, cells.is_phrased):
        # "What is Mars?" is the response to a statement, but "What is H2O?" can be a clue.
        phrased_first = mostly(first, cells.is_phrased)
        return phrased_first != mostly(second if phrased_first else first, _POINTING.search)
    return None


def mostly(column: Column, test: Callable[[str], object]) -> bool:
    filled = [cell for cell in column if cell]
    return sum(bool(test(cell)) for cell in filled) > 0.6 * len(filled)


def _says_whether(header: str, column: Column) -> bool:
    """Whether a column asks for exact spelling. One headed "Spelling" may hold the responses."""
    if plain(header).startswith("exact") and _repeats(column):
        return True
    return not any(column) or mostly(column, lambda cell: cells.flag(cell) is not None)


def _are_pairs(columns: Sequence[Column]) -> bool:
    """Whether the columns are like flash cards: sentences, each with something beside it."""
    return (
        len(columns) == 2
        and all(len(column) >= ROWS and all(column) for column in columns)
        and any(mostly(column, lambda cell: cell.count(" ") >= 2) for column in columns)
    )


def _is_of_each_clue(dates: Column, titles: Column) -> bool:
    """Whether the dates vary within a category, which would make every clue a game of its own."""
    games = Counter(pair for pair in zip(titles, dates, strict=True) if all(pair))
    return _repeats(titles) and all(titles) and max(games.values(), default=0) < ROWS


def _length(column: Column) -> float:
    return fmean([len(cells.unphrase(cell, always=True)) for cell in column if cell] or [0])


def _asks(cell: str) -> bool:
    return cell.endswith("?") and not cells.is_phrased(cell)


def _is_words(cell: str) -> bool:
    return (
        any(map(str.isalpha, cell))
        and cell.casefold() not in ("true", "false", "yes", "no", "multiple", "boolean")
        and not cells.is_date(cell)
    )


def _repeats(column: Column) -> bool:
    """Whether a column's values repeat, or are given once for several rows."""
    return len({cell for cell in column if cell}) <= len(column) / 2


def _counts_up(column: Column) -> bool:
    numbers = [cells.number(cell) for cell in column[1:]]
    return len(numbers) > 2 and numbers == [(numbers[0] or 0) + n for n in range(len(numbers))]


def _is_ladder(column: Column) -> bool:
    numbers = {cells.number(cell) for cell in column}
    return len(numbers) > 2 and (
        mostly(column, lambda cell: (cells.number(cell) or 1) % 10 == 0)
        or numbers - {None} == {1, 2, 3, 4, 5}
    )
