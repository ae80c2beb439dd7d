"""How long a match will take, by simulation, and which setting keeps it from its target length."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from hostless import games
from hostless.games.settings import LengthSetting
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
    clues_needed: int
    """The median for a match that cannot run out of clues."""
    clues_high: int
    """Enough clues for nine matches in ten."""
    capped: bool = False
    """Some matches were given up, so the truth is longer."""
    target: int | None = None
    """The length that the match aims for, if it would miss that by more than a fifth."""
    obstacle: Obstacle | None = None
    """With `target`, unless no one setting brings the match any nearer."""


def estimate(trial: Trial) -> Estimate:
    rules, supplied = trial.settings.rules, replace(trial, only_brought=False)
    report = _sample(trial, _ENOUGH_CLUES)
    needs = _sample(supplied, _ENOUGH_CLUES) if trial.only_brought else report
    target = games.of(rules).target_minutes(rules)
    estimated = Estimate(
        minutes=_minutes(report),
        low=max(1, round(report.minutes_low)),
        high=max(1, round(report.minutes_high)),
        clues=report.clues_median,
        clues_needed=needs.clues_median,
        clues_high=needs.clues_high,
        capped=report.finished < report.matches,
    )
    # No setting is to blame for a match that is short of clues.
    runs_out = trial.only_brought and _clues_brought(trial) < needs.clues_median
    if target is None or runs_out or _fits(estimated.minutes, target):
        return estimated
    obstacle = _obstacle(supplied, target)
    helps = obstacle and abs(obstacle.minutes - target) < abs(estimated.minutes - target)
    return replace(estimated, target=target, obstacle=obstacle if helps else None)


def _obstacle(trial: Trial, target: int) -> Obstacle | None:
    """The first setting that can bring the match to its length alone, or else the nearest."""
    rules, tried = trial.settings.rules, []
    for setting in games.of(rules).length_settings(rules, trial.players):
        if nearest := _nearest(trial, target, setting):
            tried.append(nearest)
            if _fits(nearest.minutes, target):
                break
    if not tried:
        return None
    best = min(tried, key=lambda obstacle: abs(obstacle.minutes - target))
    # Measured again in full, so that it is the very figure that set-up shows after the change.
    report = _sample(_changed(trial, best.setting, best.value), _ENOUGH_CLUES)
    return replace(best, minutes=_minutes(report))


def _nearest(trial: Trial, target: int, setting: LengthSetting) -> Obstacle | None:
    """The new value of one setting that brings the match nearest to its target."""

    @cache
    def minutes(value: float) -> int:
        changed = _changed(trial, setting.name, value)
        return _minutes(_sample(changed, _ENOUGH_CLUES_TO_COMPARE))

    values = list(_other_values(trial, setting))
    if not values:
        return None
    above = bisect_left(values, target, key=minutes)
    best = min(values[max(0, above - 1) : above + 1], key=lambda v: abs(minutes(v) - target))
    return Obstacle(setting.name, best, minutes(best))


def _other_values(trial: Trial, setting: LengthSetting) -> Iterator[float]:
    for value in setting.values:
        changed = _changed(trial, setting.name, value)
        if changed != trial and not changed.settings.rules.contradiction():
            yield value


def _changed(trial: Trial, name: str, value: float) -> Trial:
    rules = replace(trial.settings.rules, **{name: value})
    return replace(trial, settings=replace(trial.settings, rules=rules))


def _clues_brought(trial: Trial) -> int:
    return sum(len(place.shape.rows) for place in trial.brought)


def _sample(trial: Trial, enough_clues: int) -> Report:
    trial = replace(trial, most_clues=_LONGEST_MATCH + _clues_brought(trial))
    outcomes: list[Outcome] = []
    while len(outcomes) < _MOST_MATCHES and sum(o.clues for o in outcomes) < enough_clues:
        outcomes.append(play(trial, len(outcomes)))
    return summarise(trial, outcomes)


def _minutes(report: Report) -> int:
    return max(1, round(report.minutes_median))


def _fits(minutes: int, target: int) -> bool:
    return abs(minutes - target) <= _TOLERANCE * target
