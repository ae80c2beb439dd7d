"""The games, and the registry through which each is reached. Pure: no clock, I/O or clue text.

A match's state is one immutable value. `need` says what it is waiting for, and `apply` moves it on:

    state, events = begin(PRESETS["arcade"], ["ann", "bo", "cy"], seed="secret")
    state, events = apply(state, Choose(column=0, row=3))
    need(state)  # Race(eligible=("cy", "ann", "bo"))
    state, events = apply(state, Take("bo"))

For anything else, `of(state)` gives its `Game`. That class's docstring says how to add one.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Union

from hostless.games.classic.game import ClassicGame
from hostless.games.game import Game, GameState
from hostless.games.lineup import Lineup
from hostless.games.moves import Move
from hostless.games.needs import Need
from hostless.games.rumble.game import RumbleGame
from hostless.games.settings import GameSettings
from hostless.protocol.events import Event

_REGISTRY: tuple[Game[Any, Any], ...] = (RumbleGame(), ClassicGame())

GAMES = {game.name: game for game in _REGISTRY}
PRESETS: dict[str, GameSettings] = {
    name: settings for game in _REGISTRY for name, settings in game.presets.items()
}
_BY_TYPE = {kind: game for game in _REGISTRY for kind in (game.state_type, game.settings_type)}

# mypy is shown only what all games share. msgspec needs each game's own types, to decode them.
if TYPE_CHECKING:
    State = GameState
    Settings = GameSettings
else:
    State = Union[*(game.state_type for game in _REGISTRY)]
    Settings = Union[*(game.settings_type for game in _REGISTRY)]


def of(value: State | Settings) -> Game[Any, Any]:
    """The game that a state or some settings belong to."""
    return _BY_TYPE[type(value)]


def begin(
    settings: Settings, contestants: Sequence[str], seed: str, lineup: Lineup | None = None
) -> tuple[State, list[Event]]:
    """Start a match, on the library's categories unless it is given a lineup."""
    settings.check_enough(len(contestants))
    return of(settings).begin(settings, contestants, seed, lineup or settings.lineup())


def need(state: State) -> Need:
    return of(state).need(state)


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    return of(state).apply(state, move)


def scores(state: State) -> dict[str, int]:
    return of(state).scores(state)
