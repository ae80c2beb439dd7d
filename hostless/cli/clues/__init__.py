"""`hostless clues`: the library from the command line."""

from typing import Annotated

import typer

from hostless import folders
from hostless.cli.clues import files
from hostless.cli.options import DataFolder, JsonFlag
from hostless.errors import UserError

app = typer.Typer(help="Look after the clue library.", no_args_is_help=True)
app.command()(files.check)
app.command("import")(files.import_)
app.command()(files.export)
app.command()(files.packs)
app.command()(files.remove)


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


@app.command()
def suggestions(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """List the rulings that a room or a console reversed, as forms that a pack could adopt."""
    import msgspec

    from hostless.cli.clues.suggestions import suggestions

    found = suggestions(data or folders.default_data())
    if as_json:
        typer.echo(msgspec.json.encode({"suggestions": found}).decode())
        return
    for each in found:
        # Quoted, so that what a player typed cannot drive the terminal.
        form = f"{each.suggests} {each.form!r}" if each.form else "no words were heard"
        times = "once" if each.times == 1 else f"{each.times} times"
        typer.echo(f"{each.id}  {form} ({times}{', adopted' if each.adopted else ''})")
        typer.echo(f"          {each.category}: {each.clue}\n          Response: {each.response}\n")
    advice = "Adopt one with: hostless clues adopt ID" if found else "No ruling has been reversed."
    typer.echo(advice, err=True)


@app.command()
def adopt(
    name: Annotated[str, typer.Argument(metavar="ID", help="From `hostless clues suggestions`.")],
    accept: Annotated[
        bool | None,
        typer.Option("--accept/--reject", help="Which list.", show_default="as the room decided"),
    ] = None,
    form: Annotated[
        str | None, typer.Option(help="The words to add.", show_default="those heard")
    ] = None,
    data: DataFolder = None,
) -> None:
    """Add a suggestion to its clue, as an accepted or a rejected form."""
    from hostless import library
    from hostless.cli.clues.suggestions import find

    data = data or folders.default_data()
    suggestion = find(data, name)
    words = (suggestion.form if form is None else form).strip()
    if not words:
        raise UserError("No words were heard. Give the form to add with --form.")
    into: library.FormList = (
        suggestion.suggests if accept is None else "accept" if accept else "reject"
    )
    for path in library.adopt(data, suggestion.clue, suggestion.response, words, into):
        typer.echo(f"{path} will now {into} {words!r}.")
