"""The league commands that make an organiser's changes. They need no key."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import UNSET

from hostless.cli.leagues.arguments import LeagueName, PersonName, SeasonName, json_line
from hostless.cli.options import DataFolder, JsonFlag, YesFlag
from hostless.errors import UserError
from hostless.protocol import organising as o

if TYPE_CHECKING:
    from hostless.leagues import League

_Match = Annotated[
    str, typer.Argument(metavar="MATCH", help="Its id, the start of its id, or its room code.")
]
_Best = Annotated[
    int | None,
    typer.Option(min=0, max=1000, metavar="N", help="Count each person's best N nights; 0 is all."),
]


def create(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    code_letters: Annotated[
        str | None, typer.Option(help="The server's own `--code-letters`, if it has any.")
    ] = None,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a league, and print its code and its organiser's key."""
    from hostless.cli.leagues import stored
    from hostless.room import keys
    from hostless.room.rooms import new_league_code
    from hostless.server.policy import read_letters

    code, key = new_league_code(read_letters(code_letters)), keys.new_key()
    digest, now = keys.digest(key), time.time() * 1000
    stored.run(data, lambda store: store.create_league(name, code, digest, now))
    _print_links(code, key, as_json)


def new_key(name: LeagueName, data: DataFolder = None, as_json: JsonFlag = False) -> None:
    """Give a league a new organiser's key, and print it. The old one stops working."""
    from hostless.cli.leagues import stored
    from hostless.room import keys

    code, key = stored.named(data, name).code, keys.new_key()
    stored.run(data, lambda store: store.set_league_key(code, keys.digest(key)))
    _print_links(code, key, as_json)


def delete(
    name: LeagueName, yes: YesFlag = False, data: DataFolder = None, as_json: JsonFlag = False
) -> None:
    """Delete a league for good, with its roster and seasons. Its matches stay, in no league."""
    from hostless.cli.leagues import stored

    league = stored.named(data, name)
    what = f"{league.name} ({league.code})"
    if not yes:
        typer.confirm(f"Delete {what}? This cannot be undone.", abort=True, err=True)
    stored.run(data, lambda store: store.delete_league(league.code))
    typer.echo((json_line({"deleted": league.code}) if as_json else f"Deleted {what}.").encode())


def rename(
    name: LeagueName,
    who: PersonName,
    new_name: Annotated[str, typer.Argument(metavar="NAME")],
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a person another name."""
    from hostless.cli.leagues import stored

    person = stored.person(league := stored.find(data, name), who)
    _change(data, league, o.RenamePerson(person.id, new_name), f"Renamed {person.name}.", as_json)


def merge(
    name: LeagueName,
    who: PersonName,
    into: Annotated[str, typer.Argument(metavar="INTO", help="The person who stays.")],
    yes: YesFlag = False,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Give one person's matches to another, and take the first off the roster for good."""
    from hostless.cli.leagues import stored

    league = stored.find(data, name)
    person, kept = stored.person(league, who), stored.person(league, into)
    what = f"{person.name} into {kept.name}"
    if not yes:
        typer.confirm(f"Merge {what}? This cannot be undone.", abort=True, err=True)
    _change(data, league, o.MergePeople(person.id, kept.id), f"Merged {what}.", as_json)


def remove(
    name: LeagueName,
    who: PersonName,
    yes: YesFlag = False,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Erase a person's name and photo for good, from their matches too."""
    from hostless.cli.archive import Archive
    from hostless.cli.leagues import stored

    person = stored.person(league := stored.find(data, name), who)
    if not yes:
        typer.confirm(f"Erase {person.name}? This cannot be undone.", abort=True, err=True)
    try:
        _change(data, league, o.RemovePerson(person.id), f"Erased {person.name}.", as_json)
    finally:
        Archive(data).delete_clips()


def add(
    name: LeagueName, match: _Match, data: DataFolder = None, as_json: JsonFlag = False
) -> None:
    """Add a finished match. Its players are matched to the roster by name, or join it."""
    from hostless.cli.archive import Archive
    from hostless.cli.leagues import stored

    league = stored.find(data, name)
    link = match if "/" in match else Archive(data).find(match).id
    _change(data, league, o.AddMatch(link), f"Added the match to {league.name}.", as_json)


def void(
    name: LeagueName, match: _Match, data: DataFolder = None, as_json: JsonFlag = False
) -> None:
    """Make a match count for nothing. Its standings stay."""
    from hostless.cli.leagues import stored

    found = stored.night(league := stored.find(data, name), match).match
    _change(data, league, o.VoidMatch(found), f"Voided match {found}.", as_json)


def restore(
    name: LeagueName, match: _Match, data: DataFolder = None, as_json: JsonFlag = False
) -> None:
    """Make a voided match count again."""
    from hostless.cli.leagues import stored

    found = stored.night(league := stored.find(data, name), match).match
    _change(data, league, o.RestoreMatch(found), f"Restored match {found}.", as_json)


def start_season(
    name: LeagueName,
    title: Annotated[str, typer.Option("--name", show_default="Season N")] = "",
    best: _Best = None,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Start a season, which takes the matches that end from now on."""
    from hostless.cli.leagues import stored

    league = stored.find(data, name)
    done = f"Started season {len(league.seasons) + 1}."
    _change(data, league, o.StartSeason(title, best), done, as_json)


def set_season(
    name: LeagueName,
    season: SeasonName = None,
    title: Annotated[str | None, typer.Option("--name", help="A new name.")] = None,
    best: _Best = None,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Change a season's name, or how many nights count."""
    from hostless.cli.leagues import stored

    if title is None and best is None:
        raise UserError("Give --name or --best.")
    found = stored.season(league := stored.find(data, name), season).id
    change = o.SetSeason(found, UNSET if title is None else title, UNSET if best is None else best)
    _change(data, league, change, f"Changed season {found}.", as_json)


def set_league(
    name: LeagueName,
    title: Annotated[str | None, typer.Option("--name", help="A new name.")] = None,
    juniors: Annotated[
        bool | None,
        typer.Option("--rate-juniors/--no-rate-juniors", help="Rate matches that have a junior."),
    ] = None,
    data: DataFolder = None,
    as_json: JsonFlag = False,
) -> None:
    """Change a league's name, or whether matches with juniors are rated."""
    from hostless.cli.leagues import stored

    if title is None and juniors is None:
        raise UserError("Give --name, --rate-juniors or --no-rate-juniors.")
    league = stored.find(data, name)
    change = o.SetLeague(UNSET if title is None else title, UNSET if juniors is None else juniors)
    _change(data, league, change, f"Changed {league.name}.", as_json)


COMMANDS = (
    *(create, rename, merge, remove, add, void, restore),
    *(start_season, set_season, set_league, new_key, delete),
)


def _print_links(code: str, key: str, as_json: bool) -> None:
    page = f"/leagues/{code}"
    links = f"Its page: {page}\nThe organiser's link, shown only now: {page}?organise=1#{key}"
    typer.echo(json_line(o.MadeLeague(code, key)) if as_json else links)


def _change(
    data: Path | None, league: "League", change: o.Change, done: str, as_json: bool
) -> None:
    from hostless.cli.leagues import stored

    stored.change(data, league, change)
    typer.echo((json_line({"code": league.code, "change": change}) if as_json else done).encode())
