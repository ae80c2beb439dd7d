"""Finding where a table begins, and whether it has a header."""

import re
from statistics import mode

from hostless.library.importing import cells
from hostless.library.importing.headers import is_header, role_of, text_keys
from hostless.library.importing.layouts.boards.drawing import label
from hostless.library.importing.layouts.choice import (
    Choice,
    names_a_column,
)
from hostless.library.importing.layouts.columns import (
    is_ended,
)
from hostless.library.importing.layouts.listing.rows import filled
from hostless.library.importing.reading import Row


def find_start(sample: list[Row], choice: Choice) -> tuple[int, bool]:
    """Where the table begins, below any title, and whether it begins with a header."""
    headers = [
        number
        for number, row in enumerate(sample[:50])
        if is_header(row.cells) or (filled(row) > 1 and names_a_column(choice, row.cells))
    ]
    if headers:  # A title such as "Topic:, Films, Points:, 900" names no column of text.
        return min(headers, key=lambda n: not text_keys(tuple(sample[n].cells))), True
    usual = mode(map(filled, sample))
    start = next(n for n, row in enumerate(sample) if filled(row) >= usual)
    first, *rest = (row.cells for row in sample[start:])
    for n, row in enumerate(sample[: start + 1]):  # A header may leave its corner empty.
        is_full = n == start or filled(row) >= max(usual - 1, 2)
        if is_full and any(len(c) > 5 and role_of(c) in ("question", "answer") for c in row.cells):
            return n, True
    if "category" in choice and any(role_of(cell) == "category" for cell in first):
        return start, True
    if len(rest) < 3 or any(cells.number(cell) is not None for cell in first):
        return start, False
    # Headers that we do not know still show: words above numbers, or one word above questions.
    below = [(cell, ["".join(row[n : n + 1]) for row in rest]) for n, cell in enumerate(first)]
    return start, any(
        (name and all(cells.number(cell) is not None for cell in column))
        or (name.isalpha() and all(map(is_ended, column)))
        for name, column in below
    )


def stands_out(columns: list[list[str]], clue: int) -> bool:
    """Whether the first row is a few words above sentences, as a header in any language is."""
    if len(columns[clue]) < 4 or any(re.search(r"\d", column[0]) for column in columns):
        return False
    name, *clues = columns[clue]
    words = len(name.split())
    is_name = words <= 3 and name[-1:].isalpha()
    return is_name and all(is_ended(each) or (words == 1 < each.count(" ")) for each in clues)


def title_in_header(names: list[str], used: dict[str, int]) -> str:
    """The category that heads the clues, as in "Points, Rivers, Answer"."""
    clue, response = names[used["clue"]], label(names[used["response"]])
    if response.side != "response" or role_of(clue) or label(clue).is_bare:
        return ""
    return label(clue).rest if label(clue).side == "clue" else clue
