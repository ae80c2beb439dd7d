"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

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
