"""The league commands that change nothing."""

from collections.abc import Iterable
from pathlib import Path

import typer

from hostless.cli.leagues.arguments import LeagueName, PersonName, SeasonName, json_line
from hostless.cli.options import (
    DataFolder,
    ForceFlag,
    Format,
    FormatOption,
    JsonFlag,
    OutOption,
    PublicUrl,
)
from hostless.cli.output import Export
from hostless.protocol import section
from hostless.protocol.leagues import LeaguePage, Ratings


def list_leagues(data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """List the leagues, the oldest first."""
    from hostless.cli.leagues import printing, stored

    found = [{"code": league.code, "name": league.name} for league in stored.listed(data)]
    if as_json:
        typer.echo(json_line({"leagues": found}))
    elif found:
        _print(printing.columns("CODE NAME", (list(league.values()) for league in found)))
    else:
        typer.echo("No leagues are stored.", err=True)


def show(
    name: LeagueName, season: SeasonName = None, data: DataFolder = None, as_json: JsonFlag = False
) -> None:
    """Print a season's table and nights, with the ratings and records."""
    from hostless.cli.leagues import printing

    page, ratings = _read(data, name, season)
    _print([_whole(page, ratings)] if as_json else printing.league(page, ratings))


def person(
    name: LeagueName, who: PersonName, data: DataFolder = None, as_json: JsonFlag = False
) -> None:
    """Print one person's history, head-to-heads and bests."""
    from hostless import leagues
    from hostless.cli.leagues import printing, stored

    league = stored.find(data, name)
    page = leagues.person_page(league, stored.person(league, who).id)
    rating = next((r for r in leagues.ratings(league).people if r.person == page.person.id), None)
    whole = section.as_json(page) | {"rating": rating}
    _print([json_line(whole)] if as_json else printing.person(page, rating))


def export(
    name: LeagueName,
    season: SeasonName = None,
    form: FormatOption = None,
    out: OutOption = None,
    public_url: PublicUrl = None,
    force: ForceFlag = False,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Write out a season: everything as JSON, or its table as CSV or text for a group chat."""
    from hostless import leagues

    wanted = Export(form, out, as_json=as_json, force=force, data=data)
    page, ratings = _read(data, name, season, public_url)
    if wanted.form == Format.CSV:
        wanted.write(leagues.as_csv(page, ratings))
    else:
        text = page.text if wanted.form == Format.TEXT else _whole(page, ratings)
        wanted.write(f"{text}\n".encode())


def _read(
    data: Path | None, name: str, season: str | None, origin: str | None = None
) -> tuple[LeaguePage, Ratings]:
    from hostless import leagues
    from hostless.cli.leagues import stored

    league = stored.find(data, name)
    page = leagues.league_page(league, stored.season(league, season).id, origin)
    return page, leagues.ratings(league)


def _whole(page: LeaguePage, ratings: Ratings) -> str:
    return json_line({"format": 1, **section.as_json(page), "ratings": ratings})


def _print(lines: Iterable[str]) -> None:
    """Print bytes, since a text pipe on Windows would refuse most names."""
    typer.echo("\n".join(lines).encode())
