"""What every game's settings have, and how a setting is declared."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Meta, Struct

from hostless.errors import Refused
from hostless.games.lineup import Lineup, Place, Shape
from hostless.layout import ANY_ROUND, COLUMNS

FEWEST_TEAMS, MOST_TEAMS = 2, 8
MOST_SEATS_IN_TEAMS = 48
_TOP_ROW_VALUE = 100


def setting(label: str, about: str, low: float | None = None, high: float | None = None) -> Meta:
    """A setting's label, meaning and range, given once for the checks, the pages and the docs."""
    return Meta(title=label, description=about, ge=low, le=high)


class LengthSetting(Struct, frozen=True):
    """A setting that changes how long a match takes."""

    name: str
    values: tuple[float, ...]
    """Values worth trying, from the one for the shortest match to the one for the longest."""


class TeamPlay(Struct, frozen=True):
    """How seats are grouped. That is the show's business: to the rules a team is one contestant."""

    teams: int = 0
    chosen: bool = False
    turns: bool = False


class GameSettings(Struct, frozen=True, tag_field="rules"):
    """The base of a game's settings, whose tag is the game's name.

    Each field is a switch, a number or a `Literal` of words, with a default:
    `goal: Annotated[int, setting("Goal", "The score that wins.", 100, 9000)] = 2000`.
    """

    fewest_players: ClassVar[int] = 1
    most_players: ClassVar[int] = 12
    wrong_count: ClassVar[str] = "This game needs more players. Invite a friend or add a robot."

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def mode(self) -> str:
        """What this variant of the game is called in the standings and on the pages."""
        return "Standard"

    @property
    def team_play(self) -> TeamPlay:
        return TeamPlay()

    @property
    def most_seats(self) -> int:
        return MOST_SEATS_IN_TEAMS if self.team_play.teams else self.most_players

    def lineup(self, brought: Sequence[Place] = (), only: bool = False) -> Lineup:
        """Where the host's categories go, and unless `only` is set, the library's after them.

        By default they come up one after another, whatever their rounds, priced by row.
        """
        own = [Place(ANY_ROUND, place.shape.priced(_TOP_ROW_VALUE), place.own) for place in brought]
        if only:
            return Lineup.of(own)
        filler = Place(ANY_ROUND, Shape().priced(_TOP_ROW_VALUE))
        return Lineup.of(own + [filler] * (COLUMNS - len(own)), filler)

    @property
    def reserve(self) -> tuple[int, ...]:
        """The rounds of the library's categories to keep ready, for new columns and stand-ins."""
        return (ANY_ROUND,) * (COLUMNS + 2)

    @property
    def public_times(self) -> bool:
        """Whether everyone sees the times in a race."""
        return True

    @property
    def has_extras(self) -> bool:
        return False

    def contradiction(self) -> tuple[str, str] | None:
        """Two settings of which the first is greater, and must not be."""
        return None

    def check_enough(self, contestants: int) -> None:
        if contestants < self.fewest_players:
            raise Refused("illegal", self.wrong_count)
