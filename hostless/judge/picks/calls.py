"""A spoken pick becomes a cell of the board, a column to highlight, or nothing."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from hostless.judge.english.words import HESITATIONS, Words, split
from hostless.judge.picks.hearing import PLAIN, Hearing, hear
from hostless.judge.picks.phrasing import asks, peel, second_thoughts
from hostless.judge.picks.titles import Title, read_title
from hostless.judge.picks.values import Mention

_LONGEST_PICK = 24
"""The most words in a pick."""
_MOST_ALTERNATIVES = 4
_CLEAR_LEAD = 0.08
_FIT_AND_LEAD = 0.55
"""The least sum of fit and lead: the poorer a fit, the further ahead it must be."""


class Call(Struct, frozen=True):
    """What a pick named. A column without a row is waiting for its value."""

    column: int | None
    row: int | None


_UNSURE = Call(None, None)


class _Board(Struct, frozen=True):
    titles: Sequence[Title]
    values: Sequence[int]
    multiplier: int
    open_cells: Collection[tuple[int, int]]
    last_column: int | None

    @property
    def open_columns(self) -> set[int]:
        return {column for column, _ in self.open_cells}

    @property
    def shown(self) -> list[int]:
        return [face * self.multiplier for face in self.values]


def judge_pick(
    said: str,
    *,
    titles: Sequence[str],
    values: Sequence[int],
    open_cells: Collection[tuple[int, int]],
    last_column: int | None = None,
    multiplier: int = 1,
    alternatives: Sequence[str] = (),
) -> Call:
    """Find the open cell that was called, and never guess between two.

    `values` are face values by row; the face or the multiplied value may be said. A value alone,
    or "same category", means `last_column`. `alternatives` are the recogniser's other transcripts.
    """
    board = _Board([*map(read_title, titles)], values, multiplier, open_cells, last_column)
    first = _listen(said, board)
    if first is None or first.remark:
        return _UNSURE
    call = _call(first, board)
    # This holds for a closed cell too: a second guess must not open its neighbour instead.
    if first.best >= PLAIN and first.value and not first.value.misheard:
        return call
    others = (_listen(text, board) for text in alternatives[:_MOST_ALTERNATIVES])
    return _agreed([first, *filter(None, others)], board)


def _listen(text: str, board: _Board) -> Hearing | None:
    words = tuple(word for word in split(text) if word not in HESITATIONS)
    if not (0 < len(words) <= _LONGEST_PICK and board.titles):
        return None
    columns = board.open_columns
    implied = columns.pop() if len(columns) == 1 else board.last_column
    corrected = second_thoughts(words, [title.words for title in board.titles])
    if corrected and not corrected[0] and asks(words):
        # "No, make it 300" corrects an earlier breath.
        return _hear(corrected[1], board, implied)
    return (corrected and _correct(*corrected, board, implied)) or _hear(words, board, implied)


def _correct(before: Words, after: Words, board: _Board, implied: int | None) -> Hearing | None:
    """Apply a player's corrections. A new value alone keeps the category that came before it."""
    retracted = _hear(before, board, implied)
    hearing = _hear(after, board, _column(retracted, board))
    if _column(hearing, board) is None:
        # Taken back, with nothing clear in its place.
        return replace(hearing, remark=True) if retracted.best >= PLAIN else None
    # After other talk, as in "I have no history", it was no correction.
    meant = hearing.best >= PLAIN and not peel(before)[-1]
    return hearing if meant or _column(retracted, board) is not None else None


def _hear(words: Words, board: _Board, implied: int | None) -> Hearing:
    return hear(words, board.titles, {*board.values, *board.shown}, implied)


def _agreed(hearings: list[Hearing], board: _Board) -> Call:
    """What the transcripts name between them, so long as none names anything else."""
    calls = [(_call(hearing, board), hearing.value) for hearing in hearings]
    columns = {call.column for call, _ in calls} - {None}
    if len(columns) != 1:
        return _UNSURE
    [column] = columns
    rows = {call.row for call, value in calls if value and call.column == column}
    # A value heard beside a garbled title cannot pick, but it can disagree.
    if column is not None and rows:
        rows |= {_row(value, column, board) for _, value in calls if value}
    return Call(column, rows.pop() if len(rows) == 1 else None)


def _call(hearing: Hearing, board: _Board) -> Call:
    column = _column(hearing, board)
    if column is None:
        return _UNSURE
    return Call(column, _row(hearing.value, column, board) if hearing.value else None)


def _column(hearing: Hearing, board: _Board) -> int | None:
    """The open column that is clearly the best fit."""
    if hearing.remark or hearing.best < hearing.needed:
        return None
    lead = max(_CLEAR_LEAD, _FIT_AND_LEAD - hearing.best)
    close = {at for at, fit in enumerate(hearing.fits) if fit > hearing.best - lead}
    # A used-up column still competes, or its name would slide to a similar one.
    if hearing.best >= PLAIN:
        close &= board.open_columns
    if len(close) != 1:
        return None
    [column] = close
    return column if column in board.open_columns and hearing.fits[column] == hearing.best else None


def _row(value: Mention, column: int, board: _Board) -> int | None:
    """Find an amount's row. If it is one row's value on show and another's at face, the first."""
    rows = [row for at, row in board.open_cells if at == column]
    if value.amounts:
        readings = (
            [row for row in rows if prices[row] == amount]
            for amount in value.amounts
            for prices in (board.shown, board.values)
        )
        rows = next(filter(None, readings), [])
    return rows[0] if len(rows) == 1 else None
