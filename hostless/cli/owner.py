"""`hostless owner`."""

import typer

from hostless import folders
from hostless.cli.options import DataFolder


def owner(data: DataFolder = None) -> None:
    """Print the link that gives a browser the owner key, for your library and your own packs."""
    from hostless.server.owner import links

    for where, link in links(data or folders.default_data()).items():
        typer.echo(f"{where}: {link}")
    typer.echo("Keep it to yourself: it shows every response.", err=True)
