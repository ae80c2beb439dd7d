"""What the league commands share: their arguments, and how they print JSON."""

import json
from typing import Annotated

import msgspec
import typer

LeagueName = Annotated[str, typer.Argument(metavar="LEAGUE", help="Its code or its name.")]
PersonName = Annotated[str, typer.Argument(metavar="PERSON", help="Their name or their id.")]
SeasonName = Annotated[
    str | None, typer.Option("--season", help="Its number or name.", show_default="the latest")
]


def json_line(value: object) -> str:
    """All in ASCII, so that nothing that a player typed can drive the terminal."""
    return json.dumps(msgspec.to_builtins(value))
