"""Short ways to set up a Rumble and play a clue in it. Players are letters, in draw order."""

from msgspec.structs import replace

from hostless import games
from hostless.games.moves import Choose, Miss, Stump, Take
from hostless.games.rumble.game import ring_the_bell
from hostless.games.rumble.settings import RumbleSettings


def rumble(players="ABC", scores=None, **settings):
    """A Tournament with no bonuses unless they are asked for, so that the sums stay plain."""
    plain = {"comeback": False, "survival_bonus": 0, "column_bonus": 0, "entry_interval": 100}
    game, _ = ring_the_bell(RumbleSettings(**plain | settings), list(players))
    return with_scores(game, **scores or {})


def with_scores(game, **scores):
    return replace(game, ring=game.ring | scores)


def clue(game, taker=None, missed="", value=100, column=None):
    """The game after a clue of this face value, and its events."""
    row = value // 100 - 1
    if column is None:
        column = next(c for c, r in game.board.open_cells if r == row)
    for move in (Choose(column, row), *map(Miss, missed)):
        game, _ = games.apply(game, move)
    return games.apply(game, Take(taker) if taker else Stump())


def idle(game, clues):
    """Let clues pass, and put the scores back after each, so that only the clocks move."""
    events = []
    for _ in range(clues):
        column, row = game.board.open_cells[0]
        before = game.ring
        rich = replace(game, ring=dict.fromkeys(before, 10**6))
        game, more = clue(rich, value=100 * (row + 1), column=column)
        game = replace(game, ring=game.ring | {p: min(s, game.ring[p]) for p, s in before.items()})
        events += more
    return game, events


def kinds(events):
    return [event.kind for event in events]
