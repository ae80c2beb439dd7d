"""Choosing an event's wording: by lot, without repeats, from those that fit the moment."""

from collections.abc import Iterator
from functools import lru_cache

from hostless import games
from hostless.games.chance import chance
from hostless.show.speaking.script import Line, Script
from hostless.show.state import Show


def key_now(show: Show, script: Script, event: str) -> str:
    """The key of the lines that an event would have at this moment."""
    return script.key(show.settings.rules.game, event, _moments(show))


def line(show: Show, script: Script, key: str, later: int = 0, /, **fields: object) -> Line:
    """The wording that comes next for a key, or `later` turns after that."""
    count = show.times_said.get(key, 0) + later
    # The room's seed and not the match's, so that a rematch goes on with the same shuffle.
    return script.line(key, draw(show.seed, key, len(script.parts[key].templates), count), **fields)


def draw(seed: str, key: str, wordings: int, count: int) -> int:
    """Which wording is said after `count` others.

    All come in a shuffled order, then all in another. None comes twice running, unless it is alone.
    """
    if wordings < 3:
        return _shuffled(seed, key, wordings, 0)[count % wordings]
    shuffle, place = divmod(count, wordings)
    order = _shuffled(seed, key, wordings, shuffle)
    # Changing the first two round leaves the last alone, so no shuffle depends on more than one.
    if shuffle and place < 2 and order[0] == _shuffled(seed, key, wordings, shuffle - 1)[-1]:
        place = 1 - place
    return order[place]


@lru_cache(maxsize=8192)
def _shuffled(seed: str, key: str, wordings: int, shuffle: int) -> tuple[int, ...]:
    return tuple(chance(seed, "wording", key, shuffle).sample(range(wordings), wordings))


def _moments(show: Show) -> Iterator[str]:
    """What is special about this moment, the most telling first."""
    game, play = show.game, show.play
    if game and play and play.kind == "race":
        if any(not attempt.correct for attempt in play.attempts):
            yield "rebound"
        if game.live and game.board.is_dearest(game.live):
            yield "top_value"
    if game:
        yield from games.of(game).moments(game)
