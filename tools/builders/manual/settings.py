"""The reference page for the settings of every game and of the host."""

from collections.abc import Iterator, Mapping
from typing import Any

from hostless.show.settings import describe_games, describe_settings, read_settings

from .markdown import number, page, table


def build() -> str:
    return page(
        "# Settings",
        "A host chooses these at set-up, where they go by their labels. The protocol and"
        " `hostless sim --set` use their names. [Playing](../play.md) explains the rules that they"
        " change. Where a value is `none`, the game works it out or sets no limit.",
        *_sections(),
    )


def _sections() -> Iterator[str]:
    for name, game in describe_games().items():
        presets = {preset: read_settings(preset, {}).by_name() for preset in game["presets"]}
        yield f"## The `{name}` game"
        yield (
            f"This game is for {game['fewest_players']} to {game['most_players']} players"
            + (f", or {game['most_in_teams']} in teams." if "most_in_teams" in game else ".")
            + " Each preset has a column, and the first is the default."
        )
        yield _table(name, {f"`{preset}`": values for preset, values in presets.items()})
    yield "## The host, in every game"
    yield _table(None, {"Default": next(iter(presets.values()))})


def _table(game: str | None, columns: Mapping[str, Mapping[str, Any]]) -> str:
    rows = (
        (
            f"`{setting['name']}`",
            setting["label"],
            setting["about"],
            _range(setting),
            *(_value(values[setting["name"]]) for values in columns.values()),
        )
        for setting in describe_settings()
        if setting.get("game") == game
    )
    return table(("Name", "Label", "Meaning", "Range", *columns), rows)


def _range(setting: Mapping[str, Any]) -> str:
    if "min" in setting:
        return f"{number(setting['min'])} to {number(setting['max'])}"
    return ", ".join(setting.get("choices", ()))


def _value(value: float | str | None) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else number(value)
