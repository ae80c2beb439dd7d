"""What many matches add up to."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import quantiles

from msgspec import Struct

from hostless.sim.match import Outcome, Trial

_Z_95 = 1.96


class Thirds(Struct, frozen=True):
    """Wins by the first and the last third of the draw."""

    size: int
    first: int
    last: int
    ratio: float | None = None
    """Last over first, between the bounds of a 95% interval. None unless both have won."""
    low: float | None = None
    high: float | None = None


class Report(Struct, frozen=True):
    """Totals, with the middle 80% from `low` to `high`. A match given up counts as it stood."""

    matches: int
    finished: int
    clues_median: int
    clues_low: int
    clues_high: int
    minutes_median: float
    minutes_low: float
    minutes_high: float
    wins_by_draw: list[int]
    wins_by_skill: dict[str, int]
    thirds: Thirds


def summarise(trial: Trial, outcomes: Sequence[Outcome]) -> Report:
    winners = [outcome.winner for outcome in outcomes if outcome.winner]
    draws = Counter(winner.first_draw for winner in winners)
    skills = Counter(winner.skill for winner in winners)
    by_draw = [draws[number] for number in range(1, trial.players + 1)]
    clues_low, clues, clues_high = _spread([outcome.clues for outcome in outcomes])
    minutes_low, minutes, minutes_high = _spread([outcome.minutes for outcome in outcomes])
    return Report(
        matches=len(outcomes),
        finished=len(winners),
        clues_median=round(clues),
        clues_low=round(clues_low),
        clues_high=round(clues_high),
        minutes_median=round(minutes, 1),
        minutes_low=round(minutes_low, 1),
        minutes_high=round(minutes_high, 1),
        wins_by_draw=by_draw,
        wins_by_skill={skill: skills[skill] for skill in trial.skills},
        thirds=thirds(by_draw),
    )


def thirds(wins_by_draw: Sequence[int]) -> Thirds:
    size = max(1, round(len(wins_by_draw) / 3))
    first, last = sum(wins_by_draw[:size]), sum(wins_by_draw[-size:])
    if not (first and last):
        return Thirds(size, first, last)
    # The logarithm of a ratio of two counts is close to normal, with this standard error.
    ratio, doubt = last / first, math.exp(_Z_95 * math.sqrt(1 / first + 1 / last))
    return Thirds(size, first, last, *(round(x, 2) for x in (ratio, ratio / doubt, ratio * doubt)))


def _spread(values: Sequence[float]) -> tuple[float, float, float]:
    deciles = quantiles(values, n=10, method="inclusive") if len(values) > 1 else [values[0]] * 9
    return deciles[0], deciles[4], deciles[8]
