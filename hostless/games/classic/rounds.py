"""From one round to the next, and to the end."""

from hostless.games.board import Board, Column, LiveClue
from hostless.games.chance import chance
from hostless.games.classic.settings import ClassicSettings
from hostless.games.classic.state import Classic
from hostless.layout import COLUMNS, FINAL_ROUND, ROWS
from hostless.protocol.events import NEW_ROUND, Event
from hostless.structs import replace

Step = tuple[Classic, list[Event]]

# A Daily Double is worth a wager only on a harder clue, so the top row hides none.
_DOUBLE_ROWS = range(1, ROWS)


def board_for(settings: ClassicSettings, number: int) -> Board:
    values = tuple(settings.first_value * number * (row + 1) for row in range(ROWS))
    return Board.deal(values, first=(number - 1) * COLUMNS)


def lowest(game: Classic) -> str:
    ring = game.ring
    tied = [p for p, score in ring.items() if score == min(ring.values())]
    return chance(game.seed, "lowest", game.clues).choice(tied)


def close(game: Classic) -> Step:
    """End a round whose board is finished, or whose time is up."""
    if game.round == game.settings.rounds:
        return _open_final(game)
    game, events = spotlight(game, tuple(game.ring) if game.settings.anecdotes else ())
    return game, [Event("round_over", number=1), *events]


def spotlight(game: Classic, contestants: tuple[str, ...]) -> Step:
    """Set who is still to have the spotlight. Once nobody is, open the next round."""
    game = replace(game, spotlit=contestants)
    return (game, []) if contestants else _open_board(game)


def finish(game: Classic) -> Classic:
    ring = {p: score for p, score in game.ring.items() if not game.contestants[p].late}
    winners = tuple(p for p, score in ring.items() if score == max(ring.values()))
    return replace(game, live=None, wagers=None, spotlit=(), winners=winners)


def _open_board(game: Classic) -> Step:
    number = game.round + 1
    luck = chance(game.seed, "daily doubles", number)
    columns = luck.sample(range(COLUMNS), game.settings.daily_doubles * number)
    opened = replace(
        game,
        round=number,
        board=board_for(game.settings, number),
        doubles=tuple((column, luck.choice(_DOUBLE_ROWS)) for column in columns),
        holder=game.holder if number == 1 else lowest(game),
    )
    return opened, [Event(NEW_ROUND, number=number)]


def _open_final(game: Classic) -> Step:
    if max(game.ring.values()) <= 0:
        return finish(game), [Event("no_final")]
    board = Board((0,), (Column(game.board.dealt, open=(0,)),))
    opened = replace(game, round=FINAL_ROUND, board=board, doubles=(), live=LiveClue(0, 0))
    return opened, [Event("final")]
