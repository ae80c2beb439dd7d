"""`hostless clues`: bringing files of clues in, and taking them out."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from hostless import folders
from hostless.cli.options import DataFolder, JsonFlag
from hostless.errors import UserError

Columns = Annotated[
    str | None,
    typer.Option(
        help="Which column is which, by header, letter or number: category=A,clue=B,response=C.",
        show_default="found from the file",
    ),
]

_SKIPS_SHOWN = 10


def check(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, Excel, JSON or a pack.")],
    columns: Columns = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what a file would add to the library, and what would be skipped."""
    from hostless.cli.clues import preview
    from hostless.cli.clues.progress import progress_bar
    from hostless.library.importing import read_file

    with progress_bar("Reading") as progress:
        reading = read_file(file, columns=columns, progress=progress)
    (preview.print_json if as_json else preview.print_text)(reading)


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
) -> None:
    """Add files of clues to the library: all of them or, if one fails, none."""
    from hostless.cli.clues.preview import counted
    from hostless.cli.clues.progress import progress_bar
    from hostless.library.importing.adding import import_files

    if hasattr(os, "nice"):
        os.nice(10)  # A match on this machine comes first.
    with progress_bar("Importing") as progress:
        reports = import_files(
            data or folders.default_data(),
            [(file, str(file)) for file in files],
            columns=columns,
            archive=archive,
            progress=progress,
        )
    for report in reports:
        typer.echo(
            f"{report.name}: added {counted(report.categories, report.finals)};"
            f" {report.known:,} already in the library; {report.skipped_count:,} skipped."
        )
        for each in report.skipped[:_SKIPS_SHOWN]:
            typer.echo(f"  Skipped {each.where}: {each.why}", err=True)
        if report.skipped_count > _SKIPS_SHOWN:
            typer.echo("  `hostless clues check` lists the rest.", err=True)


def export(
    file: Annotated[
        Path | None, typer.Argument(help="The pack to write.", show_default="standard output")
    ] = None,
    pack: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="From `hostless clues packs`.", show_default="all"),
    ] = None,
    data: DataFolder = None,
) -> None:
    """Write the library, or some of its packs, as one pack that imports back the same."""
    from hostless.library import Library
    from hostless.library.packs.export import export

    with (
        closing(Library.open(data or folders.default_data())) as library,
        closing(export(library, pack or ())) as parts,
    ):
        if file is None:
            sys.stdout.buffer.writelines(part.encode() for part in parts)
            return
        if file.is_dir():
            raise UserError(f"Cannot write {file}: it is a folder.")
        # An earlier export stays whole until this one is.
        draft = file.with_name(f".{file.name}.part")
        try:
            with draft.open("wb") as out:
                out.writelines(part.encode() for part in parts)
            draft.replace(file)
        except OSError as error:
            raise UserError(f"Cannot write {file}: {error.strerror}.") from None
        finally:
            if os.path.lexists(draft):
                draft.unlink()
    typer.echo(f"Wrote {file}.", err=True)


def packs(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """List the library's packs."""
    import msgspec

    from hostless.cli.clues.preview import counted
    from hostless.library import Library

    summaries = Library.open(data or folders.default_data()).packs()
    if as_json:
        typer.echo(msgspec.json.encode({"packs": summaries}).decode())
        return
    width = max((len(each.label.id) for each in summaries), default=0)
    for each in summaries:
        about = [counted(each.stats.categories, each.stats.finals)]
        about += ["archive"] if each.label.archive else []
        about += [" to ".join(map(str, dict.fromkeys(each.years)))] if each.years else []
        typer.echo(f"{each.label.id:<{width}}  {each.label.title} ({', '.join(about)})")


def remove(
    pack: Annotated[str, typer.Argument(metavar="ID", help="From `hostless clues packs`.")],
    data: DataFolder = None,
) -> None:
    """Take an imported pack out of the library."""
    from hostless.library.imported import changing

    with changing(data or folders.default_data()) as library:
        library.remove(pack)
    typer.echo(f"Removed {pack}.", err=True)
