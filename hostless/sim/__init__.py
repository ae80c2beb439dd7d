"""Robots playing the real rules on a virtual clock; see docs/figures.md."""

from hostless.sim.estimate import Estimate
from hostless.sim.match import Trial
from hostless.sim.report import Report, summarise
from hostless.sim.running import play_all

__all__ = ["Estimate", "Report", "Trial", "play_all", "summarise"]
