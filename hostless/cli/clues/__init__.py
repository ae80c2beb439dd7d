"""`hostless clues`: the library from the command line."""

import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from hostless import folders
from hostless.cli.options import DataFolder, ForceFlag, JsonFlag
from hostless.cli.output import OutputFile
from hostless.errors import UserError

if TYPE_CHECKING:
    from hostless.library import Library
    from hostless.library.suggestions import Suggestion

Columns = Annotated[
    str | None,
    typer.Option(
        help="Which column is which, by header, letter or number: category=A,clue=B,response=C.",
        show_default="found from the file",
    ),
]
PackId = Annotated[str, typer.Argument(metavar="ID", help="From `hostless clues packs`.")]

app = typer.Typer(help="Look after the clue library.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, Excel, JSON or a pack.")],
    columns: Columns = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what a file would add to the library, and what would be skipped."""
    from hostless.cli.clues import preview
    from hostless.library.importing import read_file

    with preview.progress_bar("Reading") as progress:
        reading = read_file(file, columns=columns, progress=progress)
    (preview.print_json if as_json else preview.print_text)(reading, str(file))


@app.command()
def board(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, Excel, JSON or a pack.")],
    episode: Annotated[
        str | None,
        typer.Option(
            metavar="DATE",
            help="Which game of several: a date such as 2024-01-16, a show number, or all.",
        ),
    ] = None,
    columns: Columns = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what a match on this file alone would play, and what would be skipped."""
    from hostless.cli.clues import preview, quiz
    from hostless.library.quiz import SeveralEpisodes, read_quiz

    try:
        with preview.progress_bar("Reading") as progress:
            reading = read_quiz(file, columns=columns, episode=episode, progress=progress)
    except SeveralEpisodes as error:
        raise UserError(f"{error}. Choose one with --episode.") from None
    (quiz.print_json if as_json else quiz.print_text)(reading)


@app.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(help="CSV, TSV, Excel, JSON or packs.")],
    data: DataFolder = None,
    columns: Columns = None,
    archive: Annotated[
        bool | None,
        typer.Option(
            "--archive/--own",
            help="Count them as the televised archive, or as your own.",
            show_default="archive, if they have air dates",
        ),
    ] = None,
    open_to_guests: Annotated[
        bool, typer.Option("--open", help="Let guests see and play the packs that this adds.")
    ] = False,
    replace: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="Put one file in this imported pack's place, keeping adopted forms."
        ),
    ] = None,
) -> None:
    """Add files of clues to the library: all of them or, if one fails, none."""
    from hostless.cli.clues import preview, reports
    from hostless.library.importing.adding import Report, import_files

    def run(replace: str | None, *, may_ask: bool) -> list[Report]:
        with preview.progress_bar("Importing") as progress:
            return import_files(
                data or folders.default_data(),
                [(file, str(file)) for file in files],
                columns=columns,
                archive=archive,
                open_to_guests=open_to_guests,
                replace=replace,
                keep=lambda done: not (may_ask and done[0].resembles),
                progress=progress,
            )

    if hasattr(os, "nice"):
        os.nice(10)  # A match on this machine comes first.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it gives its space back.
    may_ask = len(files) == 1 and _at_a_terminal() and sys.stdout.isatty()
    done = run(replace, may_ask=may_ask)
    if may_ask and (changes := done[0].resembles):
        typer.echo(f"{files[0]} looks like a new version of {reports.named(changes)}.")
        reports.print_changes(changes)
        done = run(changes.pack if typer.confirm("Replace that pack?") else None, may_ask=False)
    for report in done:
        reports.print_report(report)
        if report.resembles and not may_ask:
            reports.print_offer(report, report.resembles)
    if open_to_guests and any(report.known for report in done):
        typer.echo("To open what was already in the library, use `hostless clues open`.", err=True)


@app.command()
def export(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="The pack to write, or a .zip, which also holds pictures and sounds.",
            show_default="standard output",
        ),
    ] = None,
    pack: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="From `hostless clues packs`.", show_default="all"),
    ] = None,
    force: ForceFlag = False,
    data: DataFolder = None,
) -> None:
    """Write the library, or some of its packs, as one pack that imports back the same."""
    from hostless.cli.clues import exporting

    output = OutputFile(file, force=force, data=data) if file else None
    with closing(_checked_library(data)) as library:
        exporting.write(library, pack or [], output, data or folders.default_data())
    if file:
        typer.echo(f"Wrote {file}.", err=True)


@app.command()
def packs(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """List the library's packs."""
    from hostless.cli.clues.preview import counted

    summaries = _checked_library(data).packs()
    if as_json:
        typer.echo(msgspec.json.encode({"packs": summaries}).decode())
        return
    width = max((len(each.label.id) for each in summaries), default=0)
    for each in summaries:
        about = [counted(each.stats.categories, each.stats.finals)]
        about += ["saved board"] if each.label.board else []
        about += ["archive"] if each.label.archive else []
        about += [" to ".join(map(str, dict.fromkeys(each.years)))] if each.years else []
        access = ", open to guests" if each.open else ", private"
        access = "" if each.label.origin == "shipped" else access
        typer.echo(f"{each.label.id:<{width}}  {each.label.title} ({', '.join(about)}){access}")


@app.command("open")
def open_(pack: PackId, data: DataFolder = None) -> None:
    """Let guests see and play one of your packs."""
    typer.echo(f"{_set_open(data, pack, True)!r} ({pack}) is open to guests.", err=True)


@app.command()
def close(pack: PackId, data: DataFolder = None) -> None:
    """Make one of your packs private again: it needs the owner key or the passphrase."""
    typer.echo(f"{_set_open(data, pack, False)!r} ({pack}) is private.", err=True)


def _set_open(data: Path | None, pack: str, is_open: bool) -> str:
    """Open or close a pack, and give its title."""
    from hostless.library import Library

    with closing(Library.open(data or folders.default_data())) as library:
        return library.set_open(pack, is_open).title


@app.command()
def remove(
    pack: PackId,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask at a terminal.")] = False,
    data: DataFolder = None,
) -> None:
    """Take an imported pack out of the library, with any forms adopted into it."""
    from hostless.cli.clues.preview import counted
    from hostless.library.imported import changing

    if not yes and _at_a_terminal():
        with closing(_checked_library(data)) as listed:
            found = [each for each in listed.packs() if each.label.id == pack]
        if found and found[0].label.origin == "imported":
            title, counts = found[0].label.title, found[0].stats
            about = f"{title!r} ({counted(counts.categories, counts.finals)})"
            typer.confirm(f"Remove {about}, with any forms adopted into it?", abort=True, err=True)
    with changing(data or folders.default_data()) as library:
        label = library.remove(pack)
    typer.echo(f"Removed {label.title!r} ({pack}).", err=True)


@app.command()
def stats(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """Count the categories, clues and finals that this server can play."""
    library = _checked_library(data)
    counts = msgspec.structs.asdict(library.stats())
    levels = {level: each.categories for level, each in library.levels().items()}
    if as_json:
        typer.echo(msgspec.json.encode(counts | {"levels": levels}).decode())
        return
    for name, count in counts.items():
        typer.echo(f"{name.capitalize():<11}{count:>8,}")
    typer.echo("Categories by level: " + ", ".join(f"{n:,} {level}" for level, n in levels.items()))


@app.command()
def suggestions(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """List the rulings that a room or a console reversed, as forms that a pack could adopt."""
    found = _suggestions(data or folders.default_data())
    if as_json:
        typer.echo(msgspec.json.encode({"suggestions": found}).decode())
        return
    for each in found:
        # Quoted, so that what a player typed cannot drive the terminal.
        change = f"{each.suggests} {each.form!r}" if each.form else "no words were heard"
        if each.is_wrong_choice if each.suggests == "accept" else each.is_response:
            change += ", which only correcting the clue can do"
        times = "once" if each.times == 1 else f"{each.times} times"
        typer.echo(f"{each.id}  {change} ({times}{', adopted' if each.adopted else ''})")
        response = each.response + " (exact spelling)" * each.exact
        typer.echo(f"          {each.category}: {each.clue}\n          Response: {response}\n")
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

    data = data or folders.default_data()
    suggestion = next((each for each in _suggestions(data) if each.id == name.lower()), None)
    if suggestion is None:
        raise UserError(
            f"There is no suggestion {name!r}. `hostless clues suggestions` lists them."
        )
    words = (suggestion.form if form is None else form).strip()
    if not words:
        raise UserError("No words were heard. Give the form to add with --form.")
    into: library.FormList = (
        suggestion.suggests if accept is None else "accept" if accept else "reject"
    )
    if suggestion.exact and into == "accept" and not accept:
        raise UserError(
            f"That clue asks for the exact spelling {suggestion.response!r}. "
            f"To count {words!r} as well, add --accept."
        )
    for path in library.adopt(data, suggestion.clue, suggestion.response, words, into):
        typer.echo(f"{path} will now {into} {words!r}.")


def _at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _checked_library(data: Path | None) -> "Library":
    """Open the library and search it for damage, whose remedy is logged to standard error."""
    from hostless.library import Library

    library = Library.open(data or folders.default_data())
    library.damage.search()
    return library


def _suggestions(data: Path) -> list["Suggestion"]:
    from hostless.library.suggestions import suggestions
    from hostless.store import Store

    store = Store(data)
    matches = store.run_once(Store.reversed_clues) if store.path.exists() else []
    with closing(_checked_library(data)) as library:
        return suggestions(matches, library)
