"""A spoken pick becomes a cell of the board, a column to highlight, or nothing."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from hostless.judge.numbers import digits, in_digits
from hostless.judge.titles import fit
from hostless.judge.values import Mention, mentions
from hostless.judge.words import HESITATIONS, Words, peel, phrases, split

_LONGEST_PICK = 30
"""Words."""
_SURE_WITH_VALUE = 68
_SURE_ALONE = 80
"""Higher, because without a value there is less to tell a pick from table talk."""
_CLEAR_LEAD = 10

_MANNERS = "please, mike, mic, might, thanks, thank you, dollars, bucks, again, then, now, ok, okay"
_OPENINGS = phrases(
    f"""{_MANNERS}, ill, i will, well, we will, id like, i would like, i want, lets, let us,
    can i have, can i get, could i have, can we, give me, gimme, how about, im going with,
    take, ill have, go, do, try, pick, stay with, stick with, back to, with, to, in, on, from,
    under, for, and, so, oh, yeah, alright, all right, the, category"""
)
_CLOSINGS = phrases(f"{_MANNERS}, for, four, 4, at, in, a, the, category")
_SAME_COLUMN = phrases("same, same one, same again, same column, same topic, keep going")


class Call(Struct, frozen=True):
    """What a pick named. A column without a row is waiting for its value."""

    column: int | None
    row: int | None


_UNSURE = Call(None, None)


def judge_pick(
    said: str,
    *,
    titles: Sequence[str],
    values: Sequence[int],
    open_cells: Collection[tuple[int, int]],
    last_column: int | None = None,
    multiplier: int = 1,
) -> Call:
    """Find the open cell that was called, and never guess between two.

    `values` are face values by row; the face or the multiplied value may be said. A value alone,
    or "same category", means `last_column`.
    """
    words = tuple(word for word in split(said) if word not in HESITATIONS)
    if not 0 < len(words) <= _LONGEST_PICK:
        return _UNSURE
    names = [split(title) for title in titles]
    open_columns = {column for column, _ in open_cells}
    implied = next(iter(open_columns)) if len(open_columns) == 1 else last_column

    # The reading that explains the words best says which of them were the value.
    readings = [
        (_fits(mention, names, implied), mention)
        for mention in (Mention((), (), words), *mentions(words, values, multiplier))
    ]
    fits, mention = max(readings, key=lambda r: (max(r[0], default=0), -len(r[1].rest)))
    column = _column(fits, open_columns, _SURE_WITH_VALUE if mention.rows else _SURE_ALONE)
    return _UNSURE if column is None else Call(column, _row(mention, column, open_cells))


def _fits(mention: Mention, names: list[Words], implied: int | None) -> list[float]:
    """How well the words around the value name each column."""
    stages = peel(mention.rest, _OPENINGS, _CLOSINGS)
    bare = stages[-1]
    means_implied = bare in _SAME_COLUMN or bool(mention.rows and not bare)
    if means_implied:
        # Only a title said in full, such as "OK GO", outweighs what is otherwise padding.
        named = [100.0 * (name in stages) for name in names]
        return named if any(named) else [100.0 * (at == implied) for at in range(len(names))]
    return [
        0 if _has_stray_number(bare, name) else max(fit(stage, name) for stage in {*stages})
        for name in names
    ]


def _has_stray_number(words: Words, name: Words) -> bool:
    """It may be a second value, or the start of a larger one: "twenty" five hundred."""
    in_title = digits(in_digits(name))
    return any(w.isdecimal() and len(w) > 1 and w not in in_title for w in in_digits(words))


def _column(fits: list[float], open_columns: set[int], needed: float) -> int | None:
    """The open column that is clearly the best fit."""
    best = max(fits, default=0)
    # A used-up column still competes, or its name would slide to a similar one.
    if best < needed or all(fits[at] < best for at in open_columns if at < len(fits)):
        return None
    close = [at for at, score in enumerate(fits) if score > best - _CLEAR_LEAD]
    close = [at for at in close if at in open_columns]
    return close[0] if len(close) == 1 else None


def _row(mention: Mention, column: int, open_cells: Collection[tuple[int, int]]) -> int | None:
    for rows in (mention.rows, mention.fallback):
        if still_open := [row for row in rows if (column, row) in open_cells]:
            return still_open[0] if len(still_open) == 1 else None
    return None
