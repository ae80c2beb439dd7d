"""The reference page for the `hostless` command, from its own help and output.md."""

import html
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from hostless import cli

from .markdown import page, table


def build() -> str:
    return page(
        "# Commands",
        "After `./tools/run` has been run once, the command is `.venv/bin/hostless`. Results go to"
        " standard output, and everything else to standard error.",
        *_subcommands(typer.main.get_command(cli._app), "hostless", "##"),
        Path(__file__).with_name("output.md").read_text(encoding="utf-8").strip(),
    )


def _subcommands(group: Any, path: str, level: str) -> Iterator[str]:
    for name, command in getattr(group, "commands", {}).items():
        words, context = f"{path} {name}", typer.Context(command)
        yield f"{level} {words}"
        yield html.escape(command.help, quote=False)
        yield "    " + " ".join([words, *command.collect_usage_pieces(context)])
        if records := [r for each in command.params if (r := each.get_help_record(context))]:
            rows = ((f"`{usage}`", html.escape(about, quote=False)) for usage, about in records)
            yield table(("Argument or option", "Meaning"), rows)
        yield from _subcommands(command, words, level + "#")
