"""What a console can send about names: letting them in, turning them away and mending them."""

from typing import Annotated

from msgspec import Meta

from hostless.protocol.message import Message, PlayerId

_Name = Annotated[str, Meta(max_length=100)]


class LetIn(Message, frozen=True, tag="let_in"):
    """Seat one of `applicants`."""

    player: PlayerId
    name: _Name | None = None
    """In place of the name that they gave. Their profession and place are then left out."""


class TurnAway(Message, frozen=True, tag="turn_away"):
    """Refuse one of `applicants`, who is `unseated` and asked for another name."""

    player: PlayerId


class Rename(Message, frozen=True, tag="rename"):
    """Mend a seated person's name, or how it is said. In a league, the organiser renames."""

    player: PlayerId
    name: _Name
    respelling: _Name = ""


NamingMessage = LetIn | TurnAway | Rename
