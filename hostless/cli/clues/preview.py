"""The output of `hostless clues check`, which never holds a whole file, and the progress bar."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile

import msgspec
import typer

from hostless.clues import Category, Clue
from hostless.library.importing import Reading, Skipped
from hostless.library.importing.reading import NothingToPlay

_CAUSES = 3
_FINAL = 3
"""The round that the JSON gives a final."""


def counted(categories: int, finals: int) -> str:
    return (
        f"{categories:,} {'category' if categories == 1 else 'categories'}"
        f" and {finals:,} {'final' if finals == 1 else 'finals'}"
    )


def _items(reading: Reading, name: str) -> Iterator[Category | Skipped]:
    """Yield all that was read, and then fail if none of it can be played."""
    first: list[Skipped] = []
    playable = False
    for item in reading:
        if isinstance(item, Category):
            playable = True
        elif len(first) < _CAUSES:
            first.append(item)
        yield item
    if not playable:
        raise NothingToPlay(name, first)


def print_text(reading: Reading, name: str) -> None:
    categories = finals = skipped = 0
    for item in _items(reading, name):
        if isinstance(item, Skipped):
            skipped += 1
            typer.echo(f"Skipped {item.where}: {item.why}\n")
            continue
        finals += item.is_final
        categories += not item.is_final
        played_in = "final" if item.is_final else item.round and f"round {item.round}"
        spelling = item.exact and "exact spelling"
        level = item.level != "standard" and item.level
        details = (played_in, level, item.year, spelling, item.note)
        about = ", ".join(str(each) for each in details if each)
        clues = "".join(f"  {line(clue)}\n" for clue in item.clues)
        typer.echo(f"{item.title}{f' ({about})' if about else ''}\n{clues}")
    typer.echo(f"{reading.title}: {counted(categories, finals)}; {skipped:,} skipped.")


def line(clue: Clue) -> str:
    """A clue, its response, and whatever is special about it."""
    marks = (
        "Daily Double" * clue.daily_double,
        " / ".join(clue.choices),
        clue.media and clue.media.kind,
        "its picture or sound is missing" * clue.lacks_media,
    )
    return f"{clue.text} -> {clue.response}" + "".join(f" [{mark}]" for mark in marks if mark)


def print_json(reading: Reading, name: str) -> None:
    """Print a reading as JSON, once all is read, so that a fault never leaves half a document."""
    with ExitStack() as stack:
        lists = {
            kind: stack.enter_context(SpooledTemporaryFile(1_000_000))
            for kind in ("categories", "finals", "lacking_media", "skipped")
        }
        for item in _items(reading, name):
            if isinstance(item, Skipped):
                into, shown = lists["skipped"], msgspec.to_builtins(item)
            else:
                into, shown = lists[_kind(item)], _shown(item)
            into.write((b"," if into.tell() else b"") + msgspec.json.encode(shown))
        out = sys.stdout.buffer
        out.write(b'{"title":' + msgspec.json.encode(reading.title))
        for kind, written in lists.items():
            out.write(f',"{kind}":['.encode())
            written.seek(0)
            shutil.copyfileobj(written, out)
            out.write(b"]")
        out.write(b"}\n")


def _kind(category: Category) -> str:
    """Which list a category goes in. One that has none of its pictures is kept, but not dealt."""
    if all(clue.lacks_media for clue in category.clues):
        return "lacking_media"
    return "finals" if category.is_final else "categories"


def _shown(category: Category) -> object:
    shown = msgspec.to_builtins(category) | ({"round": _FINAL} if category.is_final else {})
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
