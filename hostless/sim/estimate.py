"""How long a match will take, by simulation, and which setting keeps it from its target length."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from hostless import games
from hostless.games.settings import LengthSetting
from hostless.show.settings import Settings
from hostless.sim.match import Outcome, Trial, play
from hostless.sim.report import Report, summarise

_MOST_MATCHES = 100
_ENOUGH_CLUES = 6_000
_ENOUGH_CLUES_TO_COMPARE = 800
_LONGEST_MATCH = 2_000
_TOLERANCE = 0.2
"""A match fits its target length if it is within this share of it."""


class Obstacle(Struct, frozen=True):
    """A setting that keeps a match from its target length, and the value that comes nearest."""

    setting: str
    value: bool | float
    minutes: int
    """The length with that value."""


class Estimate(Struct, frozen=True, omit_defaults=True):
    minutes: int
    low: int
    high: int
    clues: int
    clues_high: int
    """Enough clues for nine matches in ten."""
    capped: bool = False
    """Some matches were given up, so the truth is longer."""
    target: int | None = None
    """The length that the match aims for, if it would miss that by more than a fifth."""
    obstacle: Obstacle | None = None
    """With `target`, unless no one setting brings the match any nearer."""


def estimate(settings: Settings, players: int) -> Estimate:
    report = _sample(settings, players, _ENOUGH_CLUES)
    target = games.of(settings.rules).target_minutes(settings.rules)
    estimated = Estimate(
        minutes=_minutes(report),
        low=max(1, round(report.minutes_low)),
        high=max(1, round(report.minutes_high)),
        clues=report.clues_median,
        clues_high=report.clues_high,
        capped=report.finished < report.matches,
    )
    if target is None or _fits(estimated.minutes, target):
        return estimated
    obstacle = _obstacle(settings, players, target)
    helps = obstacle and abs(obstacle.minutes - target) < abs(estimated.minutes - target)
    return replace(estimated, target=target, obstacle=obstacle if helps else None)


def _obstacle(settings: Settings, players: int, target: int) -> Obstacle | None:
    """The first setting that can bring the match to its length alone, or else the nearest."""
    tried = []
    for setting in games.of(settings.rules).length_settings(settings.rules, players):
        if nearest := _nearest(settings, players, target, setting):
            tried.append(nearest)
            if _fits(nearest.minutes, target):
                break
    if not tried:
        return None
    best = min(tried, key=lambda obstacle: abs(obstacle.minutes - target))
    # Measured again in full, so that it is the very figure that set-up shows after the change.
    report = _sample(_changed(settings, best.setting, best.value), players, _ENOUGH_CLUES)
    return replace(best, minutes=_minutes(report))


def _nearest(
    settings: Settings, players: int, target: int, setting: LengthSetting
) -> Obstacle | None:
    """The new value of one setting that brings the match nearest to its target."""

    @cache
    def minutes(value: float) -> int:
        changed = _changed(settings, setting.name, value)
        return _minutes(_sample(changed, players, _ENOUGH_CLUES_TO_COMPARE))

    values = list(_other_values(settings, setting))
    if not values:
        return None
    above = bisect_left(values, target, key=minutes)
    best = min(values[max(0, above - 1) : above + 1], key=lambda v: abs(minutes(v) - target))
    return Obstacle(setting.name, best, minutes(best))


def _other_values(settings: Settings, setting: LengthSetting) -> Iterator[float]:
    for value in setting.values:
        changed = _changed(settings, setting.name, value)
        if changed != settings and not changed.rules.contradiction():
            yield value


def _changed(settings: Settings, name: str, value: float) -> Settings:
    return replace(settings, rules=replace(settings.rules, **{name: value}))


def _sample(settings: Settings, players: int, enough_clues: int) -> Report:
    trial = Trial(settings, players, most_clues=_LONGEST_MATCH)
    outcomes: list[Outcome] = []
    while len(outcomes) < _MOST_MATCHES and sum(o.clues for o in outcomes) < enough_clues:
        outcomes.append(play(trial, len(outcomes)))
    return summarise(trial, outcomes)


def _minutes(report: Report) -> int:
    return max(1, round(report.minutes_median))


def _fits(minutes: int, target: int) -> bool:
    return abs(minutes - target) <= _TOLERANCE * target
