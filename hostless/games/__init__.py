"""The games. Pure: no clock, no I/O and no clue text.

A game is one immutable value. `need` says what it is waiting for, and `apply` makes a move:

    game, events = begin(PRESETS["arcade"], ["ann", "bo", "cy"], seed="secret")
    game, events = apply(game, Choose(column=0, row=3))
    need(game)  # Race(eligible=("cy", "ann", "bo"))
    game, events = apply(game, Take("bo"))

Every game has `settings`, a `board`, the `live` clue, a count of the `clues` settled, and a `ring`:
the scores of those who are playing now. The rest is its own, and is reached through this module.
"""

from collections.abc import Sequence

from hostless.games.classic import play as classic
from hostless.games.classic import results as classic_results
from hostless.games.classic import settings as classic_settings
from hostless.games.classic.settings import ClassicSettings
from hostless.games.classic.state import Classic
from hostless.games.events import Event
from hostless.games.moves import Move
from hostless.games.needs import Need
from hostless.games.offer import Offer
from hostless.games.rumble import play as rumble
from hostless.games.rumble import results as rumble_results
from hostless.games.rumble import settings as rumble_settings
from hostless.games.rumble.extras import declaring
from hostless.games.rumble.settings import RumbleSettings
from hostless.games.rumble.state import Rumble

Game = Rumble | Classic
Settings = RumbleSettings | ClassicSettings
Result = rumble_results.Result | classic_results.Result

PRESETS: dict[str, Settings] = {**rumble_settings.PRESETS, **classic_settings.PRESETS}
"""Each game's first is its default."""


def begin(settings: Settings, players: Sequence[str], seed: str) -> tuple[Game, list[Event]]:
    if isinstance(settings, RumbleSettings):
        return rumble.begin(settings, players, seed)
    return classic.begin(settings, players, seed)


def need(game: Game) -> Need:
    return rumble.need(game) if isinstance(game, Rumble) else classic.need(game)


def apply(game: Game, move: Move) -> tuple[Game, list[Event]]:
    """The game after a move, and what the move brought about. Raises `Refused` if it is illegal."""
    return rumble.apply(game, move) if isinstance(game, Rumble) else classic.apply(game, move)


def scores(game: Game) -> dict[str, int]:
    """As the room should see them, for everyone who has played."""
    return rumble.scores(game) if isinstance(game, Rumble) else classic.scores(game)


def fallen(then: Game, now: Game) -> dict[str, int]:
    """The last score of each who has left the ring between two moments, even to come back."""
    if isinstance(then, Rumble) and isinstance(now, Rumble):
        return rumble.fallen(then, now)
    return {player: scores(now)[player] for player in then.ring if player not in now.ring}


def foreseen(game: Game) -> list[Event]:
    """What is sure to be called soon, so that the voices can get ready. It may be a secret."""
    return rumble.foreseen(game) if isinstance(game, Rumble) else classic.foreseen(game)


def offers(game: Game, player: str) -> dict[str, Offer]:
    return declaring.offers(game, player) if isinstance(game, Rumble) else {}


def results(game: Game) -> Sequence[Result]:
    """Best first."""
    if isinstance(game, Rumble):
        return rumble_results.results(game)
    return classic_results.results(game)
