"""How long a match will take, from a small number of simulated matches."""

from msgspec import Struct

from hostless.show.settings import Settings
from hostless.sim.match import Outcome, Trial, play
from hostless.sim.report import summarise

_MOST_MATCHES = 100
_ENOUGH_CLUES = 6_000
_LONGEST_MATCH = 2_000


class Estimate(Struct, frozen=True, omit_defaults=True):
    minutes: int
    low: int
    high: int
    clues: int
    capped: bool = False
    """Some matches were given up, so the truth is longer."""


def estimate(settings: Settings, players: int) -> Estimate:
    trial = Trial(settings, players, most_clues=_LONGEST_MATCH)
    outcomes: list[Outcome] = []
    while len(outcomes) < _MOST_MATCHES and sum(o.clues for o in outcomes) < _ENOUGH_CLUES:
        outcomes.append(play(trial, len(outcomes)))
    report = summarise(trial, outcomes)
    return Estimate(
        minutes=max(1, round(report.minutes_median)),
        low=max(1, round(report.minutes_low)),
        high=max(1, round(report.minutes_high)),
        clues=report.clues_median,
        capped=report.finished < report.matches,
    )
