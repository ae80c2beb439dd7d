"""`hostless leagues`: reading and organising leagues, whether or not a server is running."""

import typer

from hostless.cli.leagues import organising, reading
from hostless.cli.options import DataFolder, JsonFlag

app = typer.Typer(help="Read and organise leagues.")


@app.callback(invoke_without_command=True)
def leagues(context: typer.Context, data: DataFolder = None, as_json: JsonFlag = False) -> None:
    if command := context.invoked_subcommand:
        # So that `leagues --data DIR remove` never falls back on the default folder.
        context.default_map = {command: {"data": data, "as_json": as_json}}
    else:
        reading.list_leagues(data, as_json)


app.command("list")(reading.list_leagues)
for _command in (reading.show, reading.person, reading.export, *organising.COMMANDS):
    app.command()(_command)
