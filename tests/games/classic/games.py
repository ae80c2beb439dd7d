"""Short ways to set up a classic game and play a clue in it. Players are letters."""

import pytest
from msgspec.structs import replace

from hostless import games
from hostless.games.moves import Choose, Miss, Stake, Stump, Take

BOARD_GAME, TELEVISION = "board-game", "television"
LETTERS = "ABCDEFGHIJKL"
either_preset = pytest.mark.parametrize("preset", [BOARD_GAME, TELEVISION])


def classic(preset=BOARD_GAME, players="ABC", seed="s", scores=None, **settings):
    """At the first pick, with no spotlights or Daily Doubles unless they are asked for."""
    plain = {"introductions": False, "anecdotes": False, "daily_doubles": 0}
    game, _ = games.begin(replace(games.PRESETS[preset], **plain | settings), list(players), seed)
    return with_scores(game, **scores or {})


def with_scores(game, **scores):
    for player, score in scores.items():
        game = game.with_contestant(player, replace(game.contestants[player], score=score))
    return game


def after(game, *moves):
    for move in moves:
        game, _ = games.apply(game, move)
    return game


def clue(game, taker=None, missed="", row=0):
    cell = next(c for c in game.board.open_cells if c[1] == row and c not in game.doubles)
    return after(game, Choose(*cell), *map(Miss, missed), Take(taker) if taker else Stump())


def finish_round(game):
    """Nobody wins or loses anything on the clues that are left."""
    for cell in game.board.open_cells:
        game = after(game, Choose(*cell))
        if game.on_a_double:
            picker, before = game.holder, game.ring
            game = with_scores(after(game, Stake({}), Take(picker)), **before)
        else:
            game = after(game, Stump())
    return game


def on_a_double(preset, score, second_round=False):
    """A has just picked one."""
    game = classic(preset, daily_doubles=1)
    game = finish_round(game) if second_round else game
    return after(with_scores(replace(game, holder="A"), A=score), Choose(*game.doubles[0]))


def final(preset=BOARD_GAME, **scores):
    return finish_round(classic(preset, "".join(scores), scores=scores, rounds=1))
