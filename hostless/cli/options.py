"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"
    TEXT = "text"


DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="Where matches, clips and your own clues are kept.",
        show_default="your user data folder",
    ),
]
ForceFlag = Annotated[bool, typer.Option("--force", help="Replace the file if it is there.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
YesFlag = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
FormatOption = Annotated[
    Format | None,
    typer.Option("--format", case_sensitive=False, show_default="as --out ends, or json"),
]
PublicUrl = Annotated[
    str | None, typer.Option(help="The server's address, for a link at the end of the text.")
]
OutOption = Annotated[Path | None, typer.Option(metavar="FILE", show_default="standard output")]
