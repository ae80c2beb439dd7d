"""`hostless sim`."""

import re
import time
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from hostless.cli.options import ForceFlag, JsonFlag
from hostless.cli.output import OutputFile
from hostless.errors import UserError
from hostless.games import GAMES

if TYPE_CHECKING:
    from hostless.sim import Report, Trial
    from hostless.sim.match import Outcome

_WORDS = {
    "on": True,
    "true": True,
    "off": False,
    "false": False,
    "automatic": None,
    "null": None,
    "none": None,
}
_THOUSANDS = re.compile(r"\d{1,3}(,\d{3})+")
_LONGEST_BAR = 40
_USUAL_PLAYERS = ", ".join(f"{game.usual_players} in {name}" for name, game in GAMES.items())
_PRESETS = "; ".join(f"{name}: {', '.join(game.presets)}" for name, game in GAMES.items())


class Skill(StrEnum):
    ROOKIE = auto()
    REGULAR = auto()
    CHAMPION = auto()


def sim(
    game: Annotated[str, typer.Option(help=f"{' or '.join(GAMES)}.")] = "rumble",
    players: Annotated[int | None, typer.Option(metavar="N", show_default=_USUAL_PLAYERS)] = None,
    matches: Annotated[int, typer.Option(metavar="M", min=1, max=1_000_000)] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same counts.")] = 1,
    preset: Annotated[str | None, typer.Option(help=f"{_PRESETS}.")] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change a setting. Can be repeated."),
    ] = None,
    skill: Annotated[
        Skill | None,
        typer.Option(case_sensitive=False, help="Give every robot this skill, instead of a mix."),
    ] = None,
    as_json: JsonFlag = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the result, as .png or .svg.")
    ] = None,
    force: ForceFlag = False,
) -> None:
    """Play robots through the rules, to see how long matches last and who wins them."""
    from hostless.robots.skill import ABILITIES
    from hostless.show.settings import read_settings
    from hostless.sim import Trial, summarise

    if (game := game.lower()) not in GAMES:
        raise UserError(f"Hostless has no game called {game!r}. Use {' or '.join(GAMES)}.")
    presets = list(GAMES[game].presets)
    if (preset := (preset or presets[0]).lower()) not in presets:
        raise UserError(f"With --game {game}, the presets are {', '.join(presets)}.")
    players = GAMES[game].usual_players if players is None else players
    kind = plot.suffix.lower()[1:] if plot else ""
    if plot and kind not in ("png", "svg"):
        raise UserError(f"{plot}: the file's name must end in .png or .svg")
    picture = OutputFile(plot, force=force) if plot else None
    settings = read_settings(preset, dict(map(_change, changes or ())))
    players = settings.contestants_among(players)  # One robot stands for each team.
    trial = Trial(settings, players, seed, tuple(s for s in ABILITIES if skill in (None, s)))

    started = time.perf_counter()
    outcomes = _play(trial, matches)
    report, seconds = summarise(trial, outcomes), round(time.perf_counter() - started, 2)

    robots = f"{players} robot{'s' * (players > 1)}"
    title = ", ".join(
        [preset.replace("-", " ").capitalize(), *(changes or ()), robots, f"seed {seed}"]
    )
    if as_json:
        print(msgspec.json.encode(msgspec.to_builtins(report) | {"seconds": seconds}).decode())
    else:
        print(title, *_in_words(trial, report, seconds), sep="\n")
    if picture:
        from hostless.sim.plot import draw

        figure = draw(f"{title}: {matches:,} matches", trial, report, outcomes)
        with picture.open() as file:
            figure.savefig(file, format=kind)


def _change(text: str) -> tuple[str, object]:
    """A value that cannot be read is left as text, for the settings to refuse by name."""
    name, equals, value = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise UserError(f"--set takes NAME=VALUE, such as stake=2000, and not {text!r}.")
    name = name.replace("-", "_")
    for number in (int, float):
        with suppress(ValueError):
            return name, number(value.replace(",", "") if _THOUSANDS.fullmatch(value) else value)
    return name, _WORDS.get(value, value)


def _play(trial: "Trial", matches: int) -> list["Outcome"]:
    from rich.console import Console
    from rich.progress import track

    from hostless.sim import play_all

    return list(track(play_all(trial, matches), "Playing", matches, console=Console(stderr=True)))


def _in_words(trial: "Trial", report: "Report", seconds: float) -> list[str]:
    lines = [f"{report.finished:,} of {report.matches:,} matches finished, in {seconds:.1f} s."]
    if report.finished < report.matches:
        lines.append(f"The rest were given up at {trial.most_clues:,} clues, and count as that.")
    lines += [
        "",
        "Length (the median, and the middle 80%)",
        f"  {report.clues_median:,} clues ({report.clues_low:,} to {report.clues_high:,})",
        f"  {report.minutes_median:,.0f} minutes"
        f" ({report.minutes_low:,.0f} to {report.minutes_high:,.0f})",
    ]
    if trial.players == 1:
        return lines
    lines += [
        "",
        f"Wins by {trial.draw_name}",
        *_bars({str(number): wins for number, wins in enumerate(report.wins_by_draw, 1)}),
        "",
        "Wins by skill",
        *_bars(report.wins_by_skill),
    ]
    return [*lines, "", *_fairness(report)] if trial.has_entrances else lines


def _fairness(report: "Report") -> list[str]:
    thirds = report.thirds
    lines = [
        f"The last third of the draw won {thirds.last:,}, and the first third {thirds.first:,}."
    ]
    if thirds.ratio is not None:
        interval = f"95% interval {thirds.low:.2f} to {thirds.high:.2f}"
        lines.append(f"That is {thirds.ratio:.2f} times as many ({interval}).")
    return lines


def _bars(wins: dict[str, int]) -> list[str]:
    width, most = max(map(len, wins)), max(1, *wins.values())
    return [
        f"  {label:>{width}} {count:>7,} {'#' * round(_LONGEST_BAR * count / most)}".rstrip()
        for label, count in wins.items()
    ]
