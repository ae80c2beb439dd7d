"""`hostless serve`."""

from typing import Annotated

import typer

from hostless import folders
from hostless.cli.options import DataFolder


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps it to this machine.")
    ] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataFolder = None,
) -> None:
    """Start the server and print the address to open."""
    from hostless.server import run

    run(host, port, data or folders.default_data())
