"""What `hostless clues import` prints."""

import typer

from hostless.cli.clues.preview import counted
from hostless.library.importing.adding import Report
from hostless.library.keeping.versions import Changes

_SKIPS_SHOWN = 10
_CHANGES_SHOWN = 20


def print_report(report: Report) -> None:
    counts, skipped = counted(report.categories, report.finals), f"{report.skipped_count:,} skipped"
    if report.replaced:
        typer.echo(f"{report.name}: replaced {named(report.replaced)} with {counts}; {skipped}.")
        print_changes(report.replaced)
    else:
        known = f"{report.known:,} already in the library"
        typer.echo(f"{report.name}: added {counts}; {known}; {skipped}.")
    for count, what in (
        (report.forms, "Forms merged into the library's clues"),
        (report.made_exact, "Categories that now ask for exact spelling"),
        (report.dated, "Categories and finals that gained their episode"),
    ):
        if count:
            typer.echo(f"  {what}: {count:,}.")
    if report.undealt:
        typer.echo(
            f"  Clues that are played only in a whole board or episode: {report.undealt:,}."
            " Other matches are dealt fives, and no clue that lacks its picture or sound."
        )
    shown = _SKIPS_SHOWN + report.unmerged  # `check` knows nothing of those.
    for each in report.skipped[:shown]:
        typer.echo(f"  Skipped {each.where}: {each.why}", err=True)
    if report.skipped_count > shown:
        typer.echo("  `hostless clues check` lists the rest.", err=True)


def print_offer(report: Report, changes: Changes) -> None:
    typer.echo(f"  It looks like a new version of {named(changes)}, which was not replaced.")
    print_changes(changes)
    then = "".join(f", and remove {pack}" for pack in report.packs)
    typer.echo(f"  To replace it, import this file with --replace {changes.pack}{then}.")


def print_changes(changes: Changes) -> None:
    counts = {name: getattr(changes, name) for name in ("changed", "added", "removed", "unchanged")}
    lines = [f"Clues: {', '.join(f'{count:,} {name}' for name, count in counts.items())}."]
    lines += ["The categories are in another order."] * changes.reordered
    for each in changes.first[:_CHANGES_SHOWN]:
        lines.append(f"{each.kind.capitalize()} in {each.category}: {each.text} -> {each.response}")
        lines += [f"  {d.field}: was {d.before!r}, now {d.after!r}" for d in each.differences]
    if (more := changes.changed + changes.added + changes.removed - _CHANGES_SHOWN) > 0:
        lines.append(f"And {more:,} more.")
    typer.echo("\n".join(f"  {line}" for line in lines))


def named(changes: Changes) -> str:
    return f"{changes.title!r} ({changes.pack})"
