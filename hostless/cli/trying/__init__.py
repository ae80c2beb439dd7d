"""`hostless try`: put cases through the code that a live match uses."""

from pathlib import Path
from typing import Annotated

import typer

from hostless import folders
from hostless.cli.options import DataFolder
from hostless.cli.trying.jsonl import answer_each_line

app = typer.Typer(
    help="Read cases as JSON Lines and print a line of JSON for each.", no_args_is_help=True
)

_File = Annotated[Path, typer.Argument(help="A JSON Lines file, or - for standard input.")]


@app.command()
def answers(file: _File) -> None:
    """Rule on what was said for a clue."""
    from hostless.cli.trying.cases import AnswerCase

    answer_each_line(file, AnswerCase)


@app.command()
def picks(file: _File) -> None:
    """Find the cell that a spoken pick means."""
    from hostless.cli.trying.cases import PickCase

    answer_each_line(file, PickCase)


@app.command()
def readings(file: _File, data: DataFolder = None) -> None:
    """Give the words that the voice is sent for a text."""
    from hostless.cli.trying.cases import reading_case

    answer_each_line(file, reading_case(data or folders.default_data()))


@app.command()
def matches(file: _File) -> None:
    """Play a scripted Rumble and give the ring after each clue."""
    from hostless.cli.trying.match_case import MatchCase

    answer_each_line(file, MatchCase)
