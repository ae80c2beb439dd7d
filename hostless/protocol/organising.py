"""Making a league and running it: the bodies of its organiser's routes."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from hostless.protocol.section import Section

_Id = Annotated[str, Meta(max_length=100)]
_Text = Annotated[str, Meta(max_length=1000)]
_Best = Annotated[int, Meta(ge=0, le=1000)]


def photo_address(league: str, name: str) -> str:
    return f"/api/leagues/{league}/photos/{name}.jpg"


class NewLeague(Struct, forbid_unknown_fields=True):
    name: _Text
    """Once tidied, 1 to 60 characters."""


class MadeLeague(Section):
    code: str
    key: str
    """The organiser's key."""


class OrganisedPerson(Section):
    id: str
    name: str
    photo: str | None = None
    """The photo's address."""
    unconfirmed: bool = False
    """The browser that last played as them cannot change their profile. See `confirm`."""


class Organised(Section):
    """What a league's organiser is shown."""

    name: str
    people: list[OrganisedPerson]
    rates_juniors: bool = False
    """Matches with a junior in them are rated."""


class LeagueChange(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """A change that an organiser makes."""


class RenamePerson(LeagueChange, frozen=True, tag="rename"):
    """Rename a person, and forget how the old name was pronounced."""

    person: _Id
    name: _Text


class MergePeople(LeagueChange, frozen=True, tag="merge"):
    """Give `person`'s matches and browsers to `into`, and take them off the roster."""

    person: _Id
    into: _Id


class RemovePerson(LeagueChange, frozen=True, tag="remove"):
    """Erase a person's name and photo, from their matches too. This cannot be undone."""

    person: _Id


class RemovePhoto(LeagueChange, frozen=True, tag="remove_photo"):
    person: _Id


class ConfirmPerson(LeagueChange, frozen=True, tag="confirm"):
    """Let the browser that last played as this person change their profile, and no other."""

    person: _Id


class StartSeason(LeagueChange, frozen=True, tag="start_season"):
    """Start a season, which takes the matches that end from now on."""

    name: _Text = ""
    best: _Best | None = None
    """How many of each person's nights count. With null or 0, all do."""


class SetSeason(LeagueChange, frozen=True, tag="set_season"):
    season: _Id | Annotated[int, Meta(ge=0, le=1_000_000)]
    """Its id, which is its number from 1."""
    name: _Text | UnsetType = UNSET
    best: _Best | UnsetType | None = UNSET
    """As in `start_season`."""


class SetLeague(LeagueChange, frozen=True, tag="set_league"):
    name: _Text | UnsetType = UNSET
    rates_juniors: bool | UnsetType = UNSET


class AddMatch(LeagueChange, frozen=True, tag="add_match"):
    """Add a finished match that is in no league. Its players are matched to people by name."""

    link: _Text
    """Its standings link, or its id."""
    key: _Text = ""
    """Its room's console key, or the console's link. Only the server's owner needs none."""


class VoidMatch(LeagueChange, frozen=True, tag="void"):
    match: _Id


class RestoreMatch(LeagueChange, frozen=True, tag="restore"):
    match: _Id


Change = (
    RenamePerson
    | MergePeople
    | RemovePerson
    | RemovePhoto
    | ConfirmPerson
    | StartSeason
    | SetSeason
    | SetLeague
    | AddMatch
    | VoidMatch
    | RestoreMatch
)
