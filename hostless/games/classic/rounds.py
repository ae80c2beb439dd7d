"""From one round to the next, and to the end."""

from hostless.games.board import Board, LiveClue
from hostless.games.chance import chance
from hostless.games.classic.state import Classic
from hostless.games.lineup import Lineup
from hostless.layout import FINAL_ROUND
from hostless.protocol.events import NEW_ROUND, Event
from hostless.structs import replace

Step = tuple[Classic, list[Event]]


def board_for(lineup: Lineup, number: int) -> Board:
    return Board.deal(lineup, lineup.in_round(number))


def lowest(game: Classic) -> str:
    ring = game.ring
    tied = [p for p, score in ring.items() if score == min(ring.values())]
    return chance(game.seed, "lowest", game.clues).choice(tied)


def close(game: Classic) -> Step:
    """End a round whose board is finished, or whose time is up."""
    if not game.lineup.in_round(game.round + 1):
        return _open_final(game)
    anecdotes = game.settings.anecdotes and game.round == 1
    after, events = spotlight(game, tuple(game.ring) if anecdotes else ())
    return after, [Event("round_over", number=game.round), *events]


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
    board = board_for(game.lineup, number)
    opened = replace(
        game,
        round=number,
        board=board,
        doubles=_doubles(game, board, number),
        holder=game.holder if number == 1 else lowest(game),
    )
    events = [Event(NEW_ROUND, number=number)]
    if number == 2 and board.face_values != [2 * value for value in game.board.face_values]:
        events.append(Event("own_values"))
    return opened, events


def _doubles(game: Classic, board: Board, number: int) -> tuple[tuple[int, int], ...]:
    """Where the host's quiz puts them or, if it marks none, by lot and one to a column."""
    lineup = game.lineup
    places = [place for column in board.columns if (place := lineup.place(column.category))]
    if any(s.doubles for s in lineup.shapes) and any(p.own is not None for p in places):
        return tuple((n, row) for n, place in enumerate(places) for row in place.shape.doubles)
    # A Daily Double is worth a wager only on a harder clue, so a column's first is the last resort.
    harder = {n: column.open[1:] for n, column in enumerate(board.columns) if column.open[1:]}
    rows = harder or {n: column.open for n, column in enumerate(board.columns)}
    luck = chance(game.seed, "daily doubles", number)
    wanted = game.settings.daily_doubles * min(number, 2)
    return tuple((n, luck.choice(rows[n])) for n in luck.sample(list(rows), min(wanted, len(rows))))


def _open_final(game: Classic) -> Step:
    if not game.lineup.in_round(FINAL_ROUND):
        return finish(game), []
    if max(game.ring.values()) <= 0:
        return finish(game), [Event("no_final")]
    board = board_for(game.lineup, FINAL_ROUND)
    opened = replace(game, round=FINAL_ROUND, board=board, doubles=(), live=LiveClue(0, 0))
    return opened, [Event("final")]
