"""The `hostless` command."""

import io
import sys

import typer

from hostless.cli import backup, clues, leagues, matches, owner, say, serve, sim, trying
from hostless.errors import UserError, import_failure

_app = typer.Typer(
    help="A quiz-show server that hosts the whole evening by itself.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_app.command()(serve.serve)
_app.command()(owner.owner)
_app.command()(backup.backup)
_app.command()(say.say)
_app.command()(sim.sim)
_app.add_typer(trying.app, name="try")
_app.add_typer(clues.app, name="clues")
_app.add_typer(matches.app, name="matches")
_app.add_typer(leagues.app, name="leagues")


def main() -> None:
    # Windows gives redirected output a code page that lacks most of the world's letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        _app(prog_name="hostless")
    except UserError as error:
        sys.exit(f"hostless: {error}")
    except ImportError as error:
        sys.exit(f"hostless: {import_failure(error)}")
