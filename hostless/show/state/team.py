"""A team: one contestant for several seats. Each seat says which team it is in."""

from msgspec import Struct

from hostless.games.settings import MOST_TEAMS

_COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "Silver")
DEFAULT_NAMES = {f"t{n + 1}": f"{_COLOURS[n]} Team" for n in range(MOST_TEAMS)}
"""By id. Each is singular, as a person's name is, so that every line of the script fits it."""


class Team(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    """What it has been named, if anything."""
    captain: str | None = None
    """The seat that wagers and writes for it now."""
    appointed: str | None = None
    """The seat that gets the role back after an absence: the first captain, or a console's pick."""
    stand_in_since: float | None = None
    """Since when another seat has had the role."""
    turn: str | None = None
    """The one seat that can buzz for it, if members take turns."""
    clues: int = 0
    """How many clues had settled when the turn was last looked at."""


class Answered(Struct, frozen=True, omit_defaults=True):
    """A member's own answers. The rules count only the team's."""

    correct: int = 0
    missed: int = 0
