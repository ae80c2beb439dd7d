"""What the voices may soon have to say, so that it can be rendered before anyone waits for it."""

from collections.abc import Iterable

from hostless import games
from hostless.clues import Category
from hostless.games.board import Board
from hostless.layout import COLUMNS, ROWS
from hostless.protocol.events import Event
from hostless.show.speaking import lot, reading
from hostless.show.speaking.commentary import calls, introductions, pending, rules_to_give
from hostless.show.speaking.cues import QUICK, heading, next_line
from hostless.show.speaking.script import Line, Respelled, Script
from hostless.show.state import Show
from hostless.show.state.stages import Lobby, Over

_RESERVE_AHEAD = 3
_FEW_LEFT = 2
_STOCKED = {"correct": 3, "pick_again": 4, "wrong": 3}
"""How many wordings devices fetch ahead for the commonest events: enough to last a few clues."""


def lines_ahead(show: Show, script: Script) -> list[list[Line]]:
    """The lines to render, in tiers, which a busy server takes in order over all of its rooms.

    The first is what play would wait for, and the second what it soon would. The rest can be made
    on demand, behind another line or with little delay.
    """
    if isinstance(show.stage, Over) or show.empty or (show.human and show.human_next):
        return []
    game, deck = show.game, show.deck
    dealt = game.board.dealt if game else len(show.lineup.in_round(1)) or COLUMNS
    first = [category for number, category in deck.placed.items() if number < dealt]
    later = [category for number, category in deck.placed.items() if number >= dealt]
    if game:
        cells = [(deck.placed[c.category], row) for c in game.board.columns for row in c.open]
        foreseen = games.of(game).foreseen(game)
        contestants = (*game.ring, *(event.player for event in foreseen if event.player))
        seat_ids = show.members(*contestants)
    else:
        cells, foreseen, contestants, seat_ids = _cells(first), [], (), tuple(show.seats)
    cells.sort(key=lambda cell: cell[1])  # Rooms tend to work down from the top.
    reserve = () if deck.own.only else deck.reserve
    coming = later or reserve[:1]

    def called(events: list[Event]) -> list[Line]:
        return [next_line(show, script, k, **fields) for k, fields in calls(show, script, events)]

    def named(event: str, ids: Iterable[str] = seat_ids) -> list[Line]:
        return [next_line(show, script, event, name=show.called(each)) for each in ids]

    def titled(event: str, categories: Iterable[Category]) -> list[Line]:
        return [next_line(show, script, event, **heading(category)) for category in categories]

    def reads(cells: list[tuple[Category, int]]) -> list[Line]:
        said = (line for c, row in cells for line in reading.lines(c.by_row[row], c.respellings))
        return [next_line(show, script, event, **fields) for event, fields in said]

    def responses(cells: list[tuple[Category, int]]) -> list[Line]:
        texts = (Respelled.of(c.by_row[row].response, c.respellings) for c, row in cells)
        return [next_line(show, script, "response", response=text) for text in texts]

    opening = [] if game else [*rules_to_give(show), "bell", "new_board"]
    needed = called(pending(show)) + [next_line(show, script, event) for event in opening]
    if not game:
        needed += [next_line(show, script, key, **fields) for key, fields in introductions(show)]
    needed += named("buzz") if game else titled("category", first)
    needed += quick_lines(show, script, stocks=0) + reads(cells)
    new_board = any(category.round for category in later)
    next_up = titled("category" if new_board else "new_category", coming) + reads(_cells(coming))
    soon = called(foreseen) + quick_lines(show, script)
    if game and new_board and len(game.board.open_cells) <= _FEW_LEFT * ROWS:
        soon += next_up
    elif game and not new_board and (ending := _columns_ending(game.board)):
        soon += next_up + reads(_cells(reserve[1:ending]))
    names = named("hand_over", contestants) if game else named("greeting") + named("buzz")
    fixed = [line for key in script.parts if (line := lot.line(show, script, key)).is_fixed]
    rest = [names, responses(cells), next_up, quick_lines(show, script, stocks=2) + fixed]
    rest.append(reads(_cells(reserve[:_RESERVE_AHEAD])))
    return [[], needed, *rest] if isinstance(show.stage, Lobby) else [needed, soon, *rest]


def quick_lines(show: Show, script: Script, stocks: int = 1) -> list[Line]:
    """The lines that play waits on, as the lot will give them, whatever the moment.

    A stock is what a device fetches ahead. With none, this is only the very next of each.
    """
    lines = (
        lot.line(show, script, key, later)
        for event in QUICK
        for key in script.keys_of(show.settings.rules.game, event)
        for later in range(max(1, stocks * _STOCKED.get(event, 1)))
    )
    return [line for line in dict.fromkeys(lines) if line.is_fixed]


def _columns_ending(board: Board) -> int:
    return min(sum(0 < len(column.open) <= _FEW_LEFT for column in board.columns), _RESERVE_AHEAD)


def _cells(categories: Iterable[Category]) -> list[tuple[Category, int]]:
    return [(category, row) for category in categories for row in category.by_row]
