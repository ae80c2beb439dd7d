"""`hostless matches`: listing, exporting and deleting what the server has stored."""

import json
from datetime import datetime
from enum import StrEnum
from typing import Annotated

import msgspec
import typer

from hostless.cli.options import (
    DataFolder,
    ForceFlag,
    Format,
    FormatOption,
    JsonFlag,
    OutOption,
    PublicUrl,
    YesFlag,
)
from hostless.cli.output import Export
from hostless.errors import UserError

app = typer.Typer(help="List, export and delete stored matches.")

_NAMED = "Its id, the start of its id, or its room code."
_LINE = "{match:<12}  {code:<4}  {opened:<16}  {mode:<10}  {players:>7}  {clues:>5}  {winner}"


class _By(StrEnum):
    PUPIL = "pupil"
    CLUE = "clue"


@app.callback(invoke_without_command=True)
def matches(context: typer.Context, data: DataFolder = None, as_json: JsonFlag = False) -> None:
    if command := context.invoked_subcommand:
        # So that `matches --data DIR delete` never falls back on the default folder.
        context.default_map = {command: {"data": data, "as_json": as_json}}
    else:
        list_matches(data, as_json)


@app.command("list")
def list_matches(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """List the stored matches, the newest first."""
    from hostless.cli.archive import Archive, summary

    found = [summary(match) for match in Archive(data).matches()]
    if as_json:
        typer.echo(json.dumps({"matches": found}))
    elif not found:
        typer.echo("No matches are stored.", err=True)
    else:
        typer.echo(_LINE.format_map({name: name.upper() for name in found[0]}))
        for match in found:
            cells = {name: "-" if value is None else value for name, value in match.items()}
            cells["opened"] = f"{datetime.fromtimestamp(match['opened'] / 1000):%Y-%m-%d %H:%M}"
            teams = [team["name"] for team in match.get("teams", ()) if team["won"]]
            if winners := teams or match["winners"]:
                cells["winner"] = ", ".join(winners)
            elif not match["over"]:
                cells["winner"] = "(not over)"
            typer.echo(_LINE.format_map(cells).encode())


@app.command()
def export(
    name: Annotated[str, typer.Argument(metavar="MATCH", help=_NAMED)],
    form: FormatOption = None,
    out: OutOption = None,
    public_url: PublicUrl = None,
    force: ForceFlag = False,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Write out a finished match: everything as JSON, or its standings as CSV or text."""
    from hostless import views
    from hostless.cli.archive import Archive

    wanted = Export(form, out, as_json=as_json, force=force, data=data)
    archive = Archive(data)
    match = archive.find_finished(name)
    facts = archive.facts(match)
    standings = views.for_standings(match.code, match.id, facts)
    match wanted.form:
        case Format.CSV:
            content = views.as_csv(standings)
        case Format.TEXT:
            content = f"{views.as_text(standings, public_url)}\n".encode()
        case _:
            record = {"format": 1}
            for part in (standings, views.for_history(facts), {"facts": facts}):
                record |= msgspec.to_builtins(part)
            # All in ASCII, so that nothing that a player typed can drive the terminal.
            content = f"{json.dumps(record)}\n".encode()
    wanted.write(content)


@app.command()
def report(
    name: Annotated[str, typer.Argument(metavar="MATCH", help=_NAMED)],
    by: Annotated[_By, typer.Option(case_sensitive=False, help="What each row is of.")] = _By.PUPIL,
    out: OutOption = None,
    force: ForceFlag = False,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Write out who answered what in a finished match: as CSV by pupil or by clue, or as JSON."""
    from hostless import views
    from hostless.cli.archive import Archive

    as_json = as_json or (out is not None and out.suffix.lower() == ".json")
    wanted = Export(None if as_json else Format.CSV, out, as_json=as_json, force=force, data=data)
    archive = Archive(data)
    match = archive.find_finished(name)
    made = views.for_report(match.code, match.id, archive.facts(match))
    if as_json:
        wanted.write(f"{json.dumps(msgspec.to_builtins(made))}\n".encode())
    else:
        wanted.write(views.REPORT_SHEETS[by](made))


@app.command()
def delete(
    names: Annotated[list[str] | None, typer.Argument(metavar="[MATCH]...", help=_NAMED)] = None,
    before: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="All that were opened before this day."
        ),
    ] = None,
    yes: YesFlag = False,
    force: Annotated[
        bool, typer.Option("--force", help="Even if it is not over, or with --before in a league.")
    ] = False,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Delete matches for good, with their logs and photos. Their links stop working."""
    from hostless.cli.archive import Archive

    if bool(names) == bool(before):
        raise UserError("Name the matches to delete, or give --before, but not both.")
    archive = Archive(data)
    if before:
        # Windows has no timestamps before 1970.
        found = archive.matches(before=max(before, datetime(1971, 1, 1)).timestamp() * 1000)
        # Clearing out old matches is often a routine, and must not empty a league's history.
        if not force and (kept := archive.in_leagues(found)):
            found = [match for match in found if match.id not in kept]
            typer.echo(f"Kept {len(kept):,} in leagues. Add --force to delete them too.", err=True)
    else:
        found = [archive.find(name) for name in names or ()]
    rooms = {match.id: match.code for match in found if match.ended or force}
    for match in (match for match in found if match.id not in rooms):
        why = f"Match {match.id} is not over. End it first, or delete it with --force."
        if names:
            raise UserError(why)
        typer.echo(why, err=True)
    ids = list(rooms)
    what = f"match {ids[0]}" if len(ids) == 1 else f"{len(ids):,} matches"
    if ids:
        where = f", of room {rooms[ids[0]]}" if len(ids) == 1 else ""
        if not yes:
            typer.confirm(f"Delete {what}{where}?", abort=True, err=True)
        archive.delete(ids)
    deleted = ids[0] if names and len(names) == 1 else ids
    typer.echo(json.dumps({"deleted": deleted}) if as_json else f"Deleted {what}.")
