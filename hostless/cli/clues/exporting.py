"""Writing what `hostless clues export` asks for."""

import sys
from contextlib import closing, nullcontext
from pathlib import Path

import typer

from hostless.cli.output import OutputFile
from hostless.errors import UserError
from hostless.library import Library
from hostless.library.packs.export import export
from hostless.media import MediaStore, media_of
from hostless.media.zips import write_zip


def write(library: Library, packs: list[str], output: OutputFile | None, data: Path) -> None:
    """Write packs as one, and as a zip with their pictures and sounds if the file is so named."""
    with closing(export(library, packs)) as parts:
        chosen = packs or [each.label.id for each in library.packs()]
        media = media_of(category for pack in chosen for category in library.categories(pack))
        as_zip = output is not None and output.path.suffix.lower() == ".zip"
        if media and not as_zip:
            raise UserError(
                "Those clues have pictures or sounds, which only a zip can hold. "
                "Name a file that ends in .zip."
            )
        encoded = (part.encode() for part in parts)
        with output.open() if output else nullcontext(sys.stdout.buffer) as out:
            if not as_zip:
                out.writelines(encoded)
            elif lost := write_zip(out, "clues.toml", encoded, media, MediaStore(data)):
                typer.echo(f"Pictures and sounds that {data} has lost: {len(lost):,}.", err=True)
