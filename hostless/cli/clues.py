"""`hostless clues`: the library from the command line."""

import typer

from hostless import folders
from hostless.cli.options import DataFolder, JsonFlag

app = typer.Typer(no_args_is_help=True)


# Without a callback, Typer would fold a lone command into its group.
@app.callback()
def clues() -> None:
    """Look after the clue library."""


@app.command()
def stats(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """Count the categories, clues and finals that this server can play."""
    import msgspec

    from hostless.library import Library

    counts = Library.open(data or folders.default_data()).stats()
    if as_json:
        typer.echo(msgspec.json.encode(counts).decode())
    else:
        for name, count in msgspec.structs.asdict(counts).items():
            typer.echo(f"{name.capitalize():<11}{count:>8,}")
