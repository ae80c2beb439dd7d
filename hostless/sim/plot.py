"""A report as a picture."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from hostless.sim.match import Outcome, Trial
from hostless.sim.report import Report

_BLUE, _ORANGE, _GREY = "#2f6db5", "#d9822b", "#a9b1ba"


def draw(title: str, trial: Trial, report: Report, outcomes: Sequence[Outcome]) -> Figure:
    figure = Figure(figsize=(10, 7), dpi=120, layout="constrained")
    figure.suptitle(title, fontweight="bold", wrap=True, parse_math=False)
    panels = figure.subplot_mosaic("DDD;LLS")
    _draws(panels["D"], trial, report)
    _lengths(panels["L"], report, outcomes)
    _skills(panels["S"], report)
    for axes in panels.values():
        axes.spines[["top", "right"]].set_visible(False)
        axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
    return figure


def _draws(axes: Axes, trial: Trial, report: Report) -> None:
    wins, thirds = report.wins_by_draw, report.thirds
    numbers, size = range(1, len(wins) + 1), thirds.size
    axes.bar(numbers, wins, color=_GREY)
    if trial.has_entrances:
        axes.bar(numbers[:size], wins[:size], color=_BLUE, label=f"First third: {thirds.first:,}")
        axes.bar(numbers[-size:], wins[-size:], color=_ORANGE, label=f"Last third: {thirds.last:,}")
    fair = report.finished / len(wins)
    luck = 2 * math.sqrt(fair * (1 - 1 / len(wins)))
    axes.axhline(fair, color="black", linewidth=1, linestyle="--", label="A fair draw")
    band = "Luck alone, 19 times in 20"
    axes.axhspan(fair - luck, fair + luck, color="#ececec", zorder=0, label=band)
    axes.set(
        title="Wins by draw number",
        xlabel=trial.draw_name.capitalize(),
        ylabel="Wins",
        xticks=numbers,
    )
    axes.set_ylim(0, 1.2 * max(*wins, fair + luck, 1))
    axes.legend(loc="upper left", ncols=4, frameon=False)


def _lengths(axes: Axes, report: Report, outcomes: Sequence[Outcome]) -> None:
    axes.hist([outcome.minutes for outcome in outcomes], bins=30, color=_GREY)
    axes.axvline(report.minutes_median, color="black", linewidth=1)
    median = f"{report.minutes_median:,.0f} minutes, {report.clues_median:,} clues"
    axes.set(title=f"Length (median {median})", xlabel="Minutes", ylabel="Matches")


def _skills(axes: Axes, report: Report) -> None:
    wins = report.wins_by_skill
    axes.bar_label(axes.bar(list(wins), list(wins.values()), color=_GREY))
    axes.margins(y=0.1)
    axes.set(title="Wins by skill", ylabel="Wins")
