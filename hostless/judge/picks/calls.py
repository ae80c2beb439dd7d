"""A spoken pick becomes a cell of the board, a column to highlight, or nothing."""

import re
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from hostless.judge.english.words import LONGEST_TEXT, Words, find, phrase_list, split
from hostless.judge.picks.hearing import PLAIN, Board, Hearing, hear
from hostless.judge.picks.phrasing import spoken_words, without_names
from hostless.judge.picks.titles import TALK, fit, read_title
from hostless.judge.picks.values import USUAL_AMOUNTS, Mention, mentions, parted
from hostless.judge.talk import QUIET, Room

_MOST_WORDS, _MOST_ALTERNATIVES = 32, 4
_CLEAR_LEAD, _LIKE_A_TITLE = 0.08, 0.7
_FIT_AND_LEAD = 0.55
"""The least sum of fit and lead: the poorer a fit, the further ahead it must be."""
_MARKERS = "|".join(map(" ".join, phrase_list("call_corrections")))
_CORRECTION = re.compile(rf"((?:\b(?:{_MARKERS})\b[ .]*)+)")


class Call(Struct, frozen=True):
    """What a pick named. A column without a row is waiting for its value."""

    column: int | None
    row: int | None


def judge_pick(
    said: str,
    *,
    titles: Sequence[str],
    values: Sequence[int],
    open_cells: Collection[tuple[int, int]],
    last_column: int | None = None,
    multiplier: int = 1,
    alternatives: Sequence[str] = (),
    room: Room = QUIET,
) -> Call:
    """Find the open cell that was called, and never guess between two.

    `values` are face values by row; the face or the multiplied value may be said. A value alone,
    or "same category", means `last_column`. `alternatives` are the recogniser's other transcripts.
    """
    prices = ([face * multiplier for face in values], values)
    amounts = USUAL_AMOUNTS.union(*prices)
    columns = {column for column, _ in open_cells}
    implied = columns.pop() if len(columns) == 1 else last_column
    board = Board([*map(read_title, titles)], prices, open_cells, implied, amounts)
    words, echo = spoken_words(said[:LONGEST_TEXT], room)
    first = _listen(words, echo, board, room)
    # This holds for a closed cell too: a second guess must not open its neighbour instead.
    is_plain = first and first.best >= PLAIN and first.value.is_clear
    is_talk = not first and (echo == len(words) or not TALK.isdisjoint(words[echo:]))
    others = (spoken_words(text[:LONGEST_TEXT], room) for text in alternatives[:_MOST_ALTERNATIVES])
    hearings = [] if is_plain or is_talk else [_listen(*other, board, room) for other in others]
    # A value heard beside a garbled title cannot pick, but it can disagree.
    stray = [] if first else [one for one in mentions(words[echo:], board.amounts) if one.is_clear]
    return _agreed([*filter(None, (first, *hearings))], stray, board)


def _listen(words: Words, echo: int, board: Board, room: Room) -> Hearing | None:
    """Hear the words after the echo, unless the call starts with them: "Paris for 300"."""
    if not (0 < len(words) <= _MOST_WORDS + echo and board.titles):
        return None
    # A name that is like a title stays, and is talk if another title is called.
    said = (name for name in map(split, room.names) if find(words, name))
    names = [name for name in said if all(fit(name, one) < _LIKE_A_TITLE for one in board.titles)]
    own = _corrected(parted(without_names(words[echo:], names), board.amounts), board)
    whole = _corrected(words, board) if echo else None
    if not (whole and whole.span.start == 0 and (whole.value.fit or whole.best == 1)):
        return own
    title = board.titles[whole.fits.index(whole.best)]
    is_another = whole.best >= PLAIN and set(title.words).isdisjoint(split(room.after))
    is_call = is_another or (whole.value.fit and whole.value.start >= echo)
    return whole if is_call and not (own and own.merit >= whole.merit) else own


def _corrected(words: Words, board: Board) -> Hearing | None:
    """Hear the last of a player's corrections. A new value alone keeps the category before it."""
    whole = hear(words, board)
    # The "no" of DR. NO corrects nothing.
    if whole and whole.best >= PLAIN and len(whole.span) == len(words):
        return whole
    kept, *rest = (tuple(part.split()) for part in _CORRECTION.split(" ".join(words)))
    for marker, part in zip(rest[::2], rest[1::2], strict=True):
        if (column := _column(hear(kept, board), board)) is None:
            kept += marker + part
        else:
            kept, board = part, replace(board, implied=column)
    return whole if kept == words else hear(kept, board)


def _agreed(hearings: list[Hearing], stray: list[Mention], board: Board) -> Call:
    """What the transcripts name between them, so long as none names anything else."""
    columns = {_column(hearing, board) for hearing in hearings} - {None}
    column = columns.pop() if len(columns) == 1 else None
    values = [hearing.value for hearing in hearings if hearing.value.fit]
    rows = {_row(value.amounts, column, board) for value in values + stray if values}
    return Call(column, rows.pop() if len(rows) == 1 else None)


def _column(hearing: Hearing | None, board: Board) -> int | None:
    """The open column that is clearly the best fit."""
    if hearing is None:
        return None
    open_columns = {column for column, _ in board.open_cells}
    lead = max(_CLEAR_LEAD, _FIT_AND_LEAD - hearing.best)
    close = {at for at, one in enumerate(hearing.fits) if one > hearing.best - lead}
    # A used-up column still competes, or its name would slide to a similar one.
    if hearing.best >= PLAIN:
        close &= open_columns
    column = close.pop() if len(close) == 1 else None
    return column if column in open_columns and hearing.fits[column] == hearing.best else None


def _row(amounts: Sequence[int], column: int | None, board: Board) -> int | None:
    """Find an amount's row. If it is one row's value on show and another's at face, the first."""
    rows = [row for at, row in board.open_cells if at == column]
    named = ([row for row in rows if at[row] == one] for one in amounts for at in board.prices)
    rows = next(filter(None, named), []) if amounts else rows
    return rows[0] if len(rows) == 1 else None
