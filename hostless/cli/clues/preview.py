"""The output of `hostless clues check`, which never holds a whole file, and the progress bar."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile

import msgspec
import typer

from hostless.clues import Category
from hostless.library.importing import Reading, Skipped


def counted(categories: int, finals: int) -> str:
    return (
        f"{categories:,} {'category' if categories == 1 else 'categories'}"
        f" and {finals:,} {'final' if finals == 1 else 'finals'}"
    )


def print_text(reading: Reading) -> None:
    categories = finals = skipped = 0
    for item in reading:
        if isinstance(item, Skipped):
            skipped += 1
            typer.echo(f"Skipped {item.where}: {item.why}\n")
            continue
        finals += item.is_final
        categories += not item.is_final
        played_in = "final" if item.is_final else item.round and f"round {item.round}"
        spelling = item.exact and "exact spelling"
        about = ", ".join(str(each) for each in (played_in, item.year, spelling, item.note) if each)
        clues = "".join(f"  {clue.text} -> {clue.response}\n" for clue in item.clues)
        typer.echo(f"{item.title}{f' ({about})' if about else ''}\n{clues}")
    typer.echo(f"{reading.title}: {counted(categories, finals)}; {skipped:,} skipped.")


def print_json(reading: Reading) -> None:
    """Print a reading as JSON, once all is read, so that a fault never leaves half a document."""
    with ExitStack() as stack:
        lists = {
            name: stack.enter_context(SpooledTemporaryFile(1_000_000))
            for name in ("categories", "finals", "skipped")
        }
        for item in reading:
            if isinstance(item, Skipped):
                into, shown = lists["skipped"], msgspec.to_builtins(item)
            else:
                into, shown = lists["finals" if item.is_final else "categories"], _shown(item)
            into.write((b"," if into.tell() else b"") + msgspec.json.encode(shown))
        out = sys.stdout.buffer
        out.write(b'{"title":' + msgspec.json.encode(reading.title))
        for name, written in lists.items():
            out.write(f',"{name}":['.encode())
            written.seek(0)
            shutil.copyfileobj(written, out)
            out.write(b"]")
        out.write(b"}\n")


def _shown(category: Category) -> object:
    shown = msgspec.to_builtins(category)
    for clue in shown["clues"]:
        clue["answer"] = clue.pop("response")
    return shown


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    """Show a bar on a terminal, and yield the function to call with the share that is done."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)
