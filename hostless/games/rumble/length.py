"""The settings that can keep a Rumble from its target length."""

from collections.abc import Iterator

from hostless.games.rumble import entrances
from hostless.games.rumble.settings import RumbleSettings
from hostless.games.settings import LengthSetting

_INTERVALS = (*range(1, 16), 18, 20, 25, 30, 35, 40, 50, 60, 80, 100)
_SHARES = tuple(twentieths / 20 for twentieths in range(2, 21))
_STAKES = (100, 300, 500, 1000, 1500, 2000, 3000, 5000, 7500, 10_000, 20_000, 50_000, 100_000)
_OVERTIME_CLUES = (1, 2, 3, 4, 6, 10, 15, 25, 50)


def settings_to_try(settings: RumbleSettings, players: int) -> Iterator[LengthSetting]:
    """Whichever setting decides the entry interval, and then those that decide the rest."""
    fitting = entrances.fitting_interval(settings, players)
    if settings.entry_interval is None:
        if fitting < settings.shortest_interval:
            yield LengthSetting("shortest_interval", _INTERVALS)
        elif fitting > settings.longest_interval:
            yield LengthSetting("longest_interval", _INTERVALS)
        else:
            yield LengthSetting("entrance_share", _SHARES)
    yield LengthSetting("entry_interval", _INTERVALS)
    if settings.revival:
        yield LengthSetting("revival", (False, True))
    yield LengthSetting("stake", _STAKES)
    if settings.overtime:
        yield LengthSetting("overtime_clues", _OVERTIME_CLUES)
        yield LengthSetting("overtime", (True, False))
