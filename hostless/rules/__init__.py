"""The games. Pure: no clock, no I/O and no clue text.

A game is one immutable value. `need` says what it is waiting for, and `apply` makes a move:

    game, events = begin(Settings(), ["ann", "bo", "cy"], seed="secret")
    game, events = apply(game, Choose(column=0, row=3))
    need(game)  # Race(eligible=("cy", "ann", "bo"))
    game, events = apply(game, Take("bo"))
"""

from hostless.rules.rumble.extras.declaring import offers
from hostless.rules.rumble.play import apply, begin, need, scores
from hostless.rules.rumble.results import Result, results
from hostless.rules.rumble.settings import PRESETS
from hostless.rules.rumble.settings import RumbleSettings as Settings
from hostless.rules.rumble.state import Rumble as Game

__all__ = [
    "PRESETS",
    "Game",
    "Result",
    "Settings",
    "apply",
    "begin",
    "need",
    "offers",
    "results",
    "scores",
]
